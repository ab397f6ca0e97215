"""Has the stand-alone program in dist/ do real work, with no Python on its path."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
_PROGRAMS = {"darwin": "Asset Manager.app/Contents/MacOS/asset-manager"}
PROGRAM = ROOT / "dist" / _PROGRAMS.get(sys.platform, "asset-manager/asset-manager")
_WINDOW_SECONDS = 10


def try_commands(folder: Path, environment: dict[str, str]) -> None:
    def run(*words: object) -> bytes:
        return subprocess.check_output([PROGRAM, *map(str, words)], env=environment, cwd=folder)

    run("render", ROOT / "assets/default-layout-1.json", "--agents", "all", "-o", "office.png")
    with Image.open(folder / "office.png") as office:
        assert len(office.getcolors(1 << 24)) > 20, "the office is blank"

    sheet = Image.new("RGBA", (64, 32))
    sheet.paste("red", (0, 0, 16, 16))
    sheet.paste("blue", (32, 0, 48, 32))
    sheet.save(folder / "sheet.png")
    for name in ("rough.png", "rough.jpg", "rough.gif", "rough.bmp", "rough.webp"):
        sheet.resize((300, 150), Image.Resampling.BILINEAR).convert("RGB").save(folder / name)
        run("convert", name, "--fit", "2x1", "-o", f"{name}.png")  # loads numpy
        with Image.open(folder / f"{name}.png") as fitted:
            assert fitted.width == 32, f"{name} was not fitted"

    run("slice", "sheet.png", "-o", "pack")
    run("check", "pack")
    base, with_pack = (json.loads(run("catalog", "--json", *more)) for more in ((), ("--pack", "pack")))
    assert len(with_pack["entries"]) == len(base["entries"]) + 2, "the sheet did not become two items"

    # These need the styles, parts, Extras and font that lie in `resources`.
    run("new-office", "-o", "team.json", "--agents", 8, "--team", "Web", "--extras")
    run("new-character", "-o", "pack")
    run("export", "pack", "-o", "pack.zip")
    run("check", "pack", "team.json", "--extras")


def try_consoles(folder: Path, environment: dict[str, str]) -> None:
    """A program's header tells Windows whether to give it a console."""
    import pefile  # comes with PyInstaller on Windows

    for name, kind in (("asset-manager.exe", "CUI"), ("Asset Manager.exe", "GUI")):
        program = PROGRAM.with_name(name)
        with pefile.PE(program, fast_load=True) as file:
            subsystem = pefile.SUBSYSTEM_TYPE[file.OPTIONAL_HEADER.Subsystem]
        assert subsystem == f"IMAGE_SUBSYSTEM_WINDOWS_{kind}", f"{name} is {subsystem}"
        # Without a console, a fault waits in a message box.
        subprocess.run([program, "check", "pack"], env=environment, cwd=folder, check=True, timeout=120)


def try_window(folder: Path, environment: dict[str, str]) -> None:
    """A fault during the start ends the program or prints a traceback."""
    environment = environment | {"QT_QPA_PLATFORM": "offscreen"}
    errors = folder / "errors.txt"
    with errors.open("wb") as file:
        window = subprocess.Popen([PROGRAM, "pack"], env=environment, cwd=folder, stderr=file)
    time.sleep(_WINDOW_SECONDS)
    is_running = window.poll() is None
    window.kill()
    window.wait()
    printed = errors.read_text(errors="replace")
    assert is_running and "Traceback" not in printed, f"the window failed: {printed}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        homes = dict.fromkeys(("ASSET_MANAGER_HOME", "HOME", "USERPROFILE"), scratch)
        isolated = {**os.environ, **homes, "PATH": ""}
        try_commands(Path(scratch), isolated)
        if sys.platform == "win32":
            try_consoles(Path(scratch), isolated)
        try_window(Path(scratch), isolated)
    print(f"{PROGRAM} works.")
