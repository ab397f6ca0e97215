"""What the stand-alone program leaves out."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its place in the bundle, its source and its kind."""

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    *("PIL.ImageCms", "PIL.ImageQt", "PIL.ImageTk"),
    # numpy loads these at first use. It uses numpy.ma itself.
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
    "pydantic.mypy",
    # Without OpenSSL, hashlib uses Python's own implementations.
    *("_hashlib", "_ssl", "ssl"),
    *("doctest", "pdb", "pydoc", "readline", "setuptools", "sqlite3", "tkinter", "unittest"),
    *("asyncio", "ftplib", "http", "multiprocessing", "smtplib", "urllib.request", "xmlrpc"),
    # zipfile and shutil do without these, and we read only zips that are deflated.
    *("bz2", "lzma", "tarfile"),
    # Other packages import these if they happen to be installed.
    *("hypothesis", "mypy", "pytest", "rich", "yaml"),
]
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)"
    r"|imageformats/(lib)?q(gif|jpeg|svg)"
    r"|iconengines/|styles/|platformthemes/libqxdgdesktopportal"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
# Linux provides the rest, which must match its drivers and font settings; ui/cli/qt_check.py names them.
_LINUX_LIBRARIES = re.compile(r"lib(ffi|mpdec|python|xcb-(cursor|icccm|image|keysyms|render-util|util))")


def refuse_unused_imports(sources: Iterable[Path]) -> None:
    """Stops the build if our code has come to need a module that is left out."""
    for source in sources:
        for name in _names_used(ast.parse(source.read_bytes())):
            if any(f"{name}.".startswith(f"{unused}.") for unused in UNUSED_MODULES):
                raise SystemExit(f"{source} uses {name}; take it out of UNUSED_MODULES.")


def _names_used(module: ast.Module) -> Iterator[str]:
    for node in ast.walk(module):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(package, names):
                yield from (f"{package}.{alias.name}" for alias in names)
            case ast.Attribute(ast.Name("np"), name):
                # numpy's parts need no import of their own.
                yield f"numpy.{name}"


def trimmed(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Drops the Qt plugins that we do not use, and then each library that only they needed."""
    wanted = [entry for entry in binaries if _is_wanted(entry)]
    kept = _with_dependencies([entry for entry in wanted if not _is_qt_library(entry)], wanted)
    gone = {_unit(entry) for entry in binaries} - {_unit(entry) for entry in kept}
    return kept, [
        entry for entry in datas if _unit(entry) not in gone and "translations" not in Path(entry[0]).parts
    ]


def is_from_linux(entry: Entry) -> bool:
    """Whether it is a library of the system that builds the bundle, rather than of a wheel."""
    place, _, kind = entry
    return sys.platform == "linux" and kind == "BINARY" and "/" not in place


def _is_wanted(entry: Entry) -> bool:
    place = Path(entry[0]).as_posix()
    if "/plugins/" in place:
        return bool(_QT_PLUGINS.match(place.partition("/plugins/")[2]))
    if place.lower().startswith(("api-ms-win-", "ucrtbase")):
        # Part of Windows 10 and later.
        return False
    return not is_from_linux(entry) or bool(_LINUX_LIBRARIES.match(place))


def _is_qt_library(entry: Entry) -> bool:
    return bool(re.match(r"(lib)?Qt6|Qt\w+\.framework|opengl32sw", _unit(entry)))


def _unit(entry: Entry) -> str:
    """The name of the file, or on macOS of the framework that it is part of."""
    place = Path(entry[0])
    return next((part for part in place.parts if part.endswith(".framework")), place.name)


def _with_dependencies(roots: Iterable[Entry], among: list[Entry]) -> list[Entry]:
    kept = list(roots)
    for _, source, _ in kept:
        names = {Path(name).name.lower() for name, _ in get_imports(source)}
        kept += [entry for entry in among if Path(entry[0]).name.lower() in names and entry not in kept]
    return kept
