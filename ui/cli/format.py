"""asset-manager format"""

import argparse
from pathlib import Path

from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.item import MANIFEST
from asset_manager.jsontext import dump_json, parse_json
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.readers.reader import Content
from asset_manager.readers.table import refuse_other_kinds
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.reading import find_assets
from ui.cli.common import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="+", help="a pack, a manifest or a layout")


def run(args: argparse.Namespace) -> int:
    status = 0
    for path in [file for given in args.paths for file in _files(given)]:
        try:
            refuse_other_kinds(path, Content.MANIFEST if path.name == MANIFEST else Content.OFFICE)
            before = read_bytes(path)
            after = (
                dump_json(parse_json(before)) if path.name == MANIFEST else dump_layout(load_layout(before))
            )
            # Pixel Agents ends its files without a line break, which is no reason to rewrite one.
            if after.rstrip() != before.rstrip():
                write_atomically(path, after)
                say(f"formatted {path}")
        except (AssetError, OSError) as error:
            say(cause_of(error) if isinstance(error, OSError) else f"{path}: left as it is: {error}")
            status = 1
    return status


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if (path / MANIFEST).is_file():
        return [path / MANIFEST]
    assets = find_assets(path)
    patterns = (f"furniture/*/{MANIFEST}", f"pets/*/{MANIFEST}", "default-layout*.json")
    return [file for pattern in patterns for file in sorted(assets.glob(pattern))]
