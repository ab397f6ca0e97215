"""asset-manager convert"""

import argparse
from pathlib import Path

from asset_manager.errors import AssetError
from asset_manager.png import encode_png
from asset_manager.readers.table import read_artwork
from asset_manager.storage.atomic import write_atomically
from ui.cli.common import positive, say


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("image", metavar="IMAGE", type=Path, help="an image, an Aseprite file or a sprite sheet's JSON")
    add("-o", "--output", metavar="OUT.png", type=Path, required=True)
    add("--frame", metavar="N", type=positive, help="counted from 1 (default: the first)")


def run(args: argparse.Namespace) -> int:
    artwork = read_artwork(args.image)
    number, count = args.frame or 1, len(artwork.frames)
    if number > count:
        raise AssetError(f"{args.image} has no frame {number}; its last is {count}")
    for note in artwork.notes:
        say(f"{args.image}: {note}")
    if count > 1 and not args.frame:
        say(f"{args.image}: this is the first of {count} frames; --frame picks another")
    write_atomically(args.output, encode_png(artwork.frames[number - 1].image))
    return 0
