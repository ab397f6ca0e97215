"""The licence notices of everything in the stand-alone program."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

_HERE = Path(__file__).parent
_QT = """\
Qt and Qt for Python (PySide6, Shiboken6) are copyright The Qt Company Ltd. and other contributors, and
are used unchanged under the GNU Lesser General Public License, version 3, which follows. They are
separate files in this program's folder, which you may replace with your own builds.

Their source:  https://code.qt.io/cgit/qt/qt5.git/  and  https://code.qt.io/cgit/pyside/pyside-setup.git/
The notices of the code within Qt, such as ICU:  https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def notices(modules: Iterable[str], system_libraries: Iterable[str]) -> str:
    """Takes the names of the bundled modules, and the paths of the libraries that came from Linux."""
    sections = [
        ("Asset Manager", _read(_HERE.parent / "LICENSE")),
        (f"Python {sys.version.split()[0]}", _python_licence()),
        *_packages(modules),
        *_system_packages(system_libraries),
    ]
    return "\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in sections)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return _read(path)
    raise SystemExit("This Python has no LICENSE.txt, which the bundle must carry.")


def _packages(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"asset_manager", "ui", "PySide6", "shiboken6"}
    # Qt's wheels hold no licence texts. The LGPL is a supplement to the GPL, so it needs both.
    texts = [_read(_HERE / "licences" / name) for name in ("LGPL-3.0.txt", "GPL-3.0.txt")]
    yield f"Qt and Qt for Python {metadata.version('PySide6_Essentials')}", "\n".join([_QT, *texts])
    for name in sorted({name for top in tops for name in owners.get(top, [])} | {"pyinstaller"}):
        package = metadata.distribution(name)
        files = [f for f in package.files or [] if re.search(r"(?i)dist-info/.*(licen[cs]e|copying)", str(f))]
        if not files:
            raise SystemExit(f"{name} is in the bundle, but has no licence file.")
        yield f"{name} {package.version}", "\n\n".join(_read(Path(str(file.locate()))) for file in files)


def _system_packages(libraries: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Debian and Ubuntu keep each package's notice in a known place. Elsewhere they are only named."""
    for library in sorted(map(Path, libraries)):
        if library.name.startswith("libpython"):
            continue
        text = "This library comes from the system that built the program, under its own licence."
        if shutil.which("dpkg"):
            found = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
            notice = Path("/usr/share/doc", found.stdout.partition(":")[0], "copyright")
            text = _read(notice) if notice.is_file() else text
        yield library.name, text
