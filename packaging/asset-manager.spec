# The stand-alone program, for PyInstaller. Build it with `make bundle`.
import shutil
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path[:0] = [SPECPATH, str(ROOT)]

from PyInstaller.building.utils import process_collected_binary

from console import WINDOW_PROGRAM
from notices import notices
from trimming import UNUSED_MODULES, is_from_linux, refuse_unused_imports, trimmed

from asset_manager import __version__

ICON = str(ROOT / "resources" / "app-icon.png")
NOTICES = Path(workpath, "LICENCES.txt")

sources = [path for package in ("asset_manager", "ui") for path in (ROOT / package).rglob("*.py")]
refuse_unused_imports(sources)
# Many modules are imported by name, which PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sources
    if path.stem != "__main__"
]
analysis = Analysis(
    ["start.py"],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    datas=[(str(ROOT / folder), f"asset_manager/{folder}") for folder in ("assets", "resources", "docs")],
    excludes=UNUSED_MODULES,
    # Leaves out docstrings and asserts.
    optimize=2,
)
binaries, datas = trimmed(analysis.binaries, analysis.datas)
NOTICES.write_text(
    notices([name for name, *_ in analysis.pure], [entry[1] for entry in binaries if is_from_linux(entry)]),
    encoding="utf-8",
)
archive = PYZ(analysis.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("asset-manager", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either opens a console or cannot print to one, so the window gets its own.
    programs.append(program(WINDOW_PROGRAM, console=False))
if sys.platform == "darwin":
    datas.append((NOTICES.name, str(NOTICES), "DATA"))
elif sys.platform == "linux":
    # Python's own libraries often carry debugging symbols. Stripping those of wheels can break them.
    binaries = [
        (place, source if "site-packages" in source else process_collected_binary(source, place, use_strip=True), kind)
        for place, source, kind in binaries
    ]
folder = COLLECT(*programs, binaries, datas, name="asset-manager", upx=False)

if sys.platform == "darwin":
    documents = {
        "CFBundleTypeName": "Pack, office or art",
        "CFBundleTypeRole": "Editor",
        # Offered under "Open With", without becoming the default for any kind of file.
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.folder", "public.json", "public.image", "public.zip-archive", "public.data"],
    }
    BUNDLE(
        folder,
        name="Asset Manager.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="app.asset-manager",
        info_plist={"CFBundleDocumentTypes": [documents], "NSPrincipalClass": "NSApplication"},
    )
else:
    shutil.copy(NOTICES, folder.name)
    if sys.platform == "linux":
        shutil.copy(ROOT / "resources" / "asset-manager.desktop", folder.name)
        shutil.copy(ICON, Path(folder.name, "asset-manager.png"))
