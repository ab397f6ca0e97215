"""Art in folders of a pack that Pixel Agents never opens."""

import os
from collections.abc import Iterator
from pathlib import Path

from asset_manager.checks.problem import Problem
from asset_manager.furniture.item import MANIFEST
from asset_manager.packs.pack import FURNITURE, Pack

_READ = (FURNITURE, "characters", "pets")


def check_folders(pack: Pack) -> Iterator[Problem]:
    """Looks at the disk, since these folders are no part of the pack."""
    for name in next(os.walk(pack.assets), ("", [], []))[1]:
        yield from _within_assets(pack.assets, name)
    for name in _READ if pack.assets.name == "assets" else ():
        if next((pack.root / name).glob("**/*.png"), None):
            cause = f"The folder {name} lies beside assets, where Pixel Agents does not look."
            yield Problem("not-in-assets", cause, f"Move what it holds into assets/{name}.")


def check_links(pack: Pack) -> Iterator[Problem]:
    for item in pack.linked_items:
        cause = f"The folder {item.folder} is a symbolic link, which Pixel Agents skips."
        remedy = "Put the folder itself in its place, and open the pack again."
        yield Problem("folder-link", cause, remedy, f"{FURNITURE}/{item.folder}")


def _within_assets(assets: Path, name: str) -> Iterator[Problem]:
    meant = next((read for read in _READ if read.rstrip("s") == name.lower().strip().rstrip("s")), None)
    if meant and meant != name:
        where = " on Linux, where letter case counts" if name.lower() == meant else ""
        cause = f"Pixel Agents does not look into the folder {name}{where}."
        yield Problem("folder-name", cause, f"Name it {meant}.", name)
    elif not meant and os.path.isfile(assets / name / MANIFEST):
        cause = f"{name} lies directly in assets, where Pixel Agents does not look."
        remedy = f"Move it into {FURNITURE}, or if it is a pet into pets."
        yield Problem("manifest-misplaced", cause, remedy, f"{name}/{MANIFEST}")
