"""What several commands share."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

from asset_manager import limits
from asset_manager.api import open_library
from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError, errors_named
from asset_manager.layout.file import parse_layout, upgraded
from asset_manager.layout.model import Layout
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.readers.reader import Content
from asset_manager.readers.table import refuse_other_kinds
from asset_manager.storage.extras import with_extras_for
from asset_manager.storage.reading import find_assets, read_pack


def say(message: str) -> None:
    print(message, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def size_up_to(most: int, example: str, unit: str) -> Callable[[str], tuple[int, int]]:
    def size(text: str) -> tuple[int, int]:
        sides = re.split(r"[xX×]", text)
        if len(sides) > 2 or not all(side.isdecimal() and 1 <= int(side) <= most for side in sides):
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a size such as {example}, of 1 to {most} {unit}"
            )
        return int(sides[0]), int(sides[-1])

    return size


def add_fit(parser: argparse.ArgumentParser) -> None:
    size = size_up_to(limits.FOOTPRINT_SIDE, "1x2", "tiles")
    parser.add_argument("--fit", metavar="COLSxROWS", type=size, help="scale the art down to this many tiles")


def library_of(args: argparse.Namespace) -> Library:
    """Loads the art that the flags name, and says what had to be left out."""
    library = open_library(args.base, args.pack, extras=args.extras)
    for pack in library.all_packs:
        for item in pack.items.values():
            if item.cause:
                say(f"{pack.assets / 'furniture' / item.folder}: left out: {item.cause}")
    return library


def library_with(args: argparse.Namespace, pack: Pack) -> Library:
    """The art that the flags name, with `pack` last."""
    return open_library(args.base, args.pack, extras=args.extras).with_pack(pack)


def output_pack(output: Path) -> Pack:
    """The pack that `-o` names, which is empty if it is new."""
    if output.is_file():
        raise AssetError(f"{output} is a file; a pack is a folder")
    try:
        assets = find_assets(output)
    except AssetError:
        assets = output if output.name == "assets" else output / "assets"
    return read_pack(assets)


def refuse_to_overwrite(source: Path, output: Path) -> None:
    """For a command whose result cannot take the place of its source."""
    if output.exists() and source.exists() and output.samefile(source):
        raise AssetError(f"{source} would be lost; write to another file")


def office_of(path: Path, library: Library) -> tuple[Layout, Library]:
    """Reads a layout, adds Extras if it names one, and says what had to be worked around."""
    with errors_named(path):
        refuse_other_kinds(path, Content.OFFICE)
        found = parse_layout(read_bytes(path))
    layout = upgraded(found)
    if layout is not found:
        say(f"{path}: an old layout, read as Pixel Agents upgrades it")
    library = with_extras_for(layout, library)
    if unknown := sorted(
        {placed.type for placed in layout.furniture if not library.catalog.get(placed.type)}
    ):
        say(f"{path}: unknown furniture is left out (is a --pack missing?): {', '.join(unknown)}")
    return layout, library
