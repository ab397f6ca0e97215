"""asset-manager character"""

import argparse
from pathlib import Path

from asset_manager.art.characters import shown_sheet
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.png import encode_png
from asset_manager.storage.atomic import write_atomically
from ui.cli.common import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sheet", metavar="SHEET.png", type=Path)
    parser.add_argument("--hue", metavar="DEG", type=degrees, required=True, help="0 to 360")
    parser.add_argument("-o", "--output", metavar="OUT.png", type=Path, required=True)


def run(args: argparse.Namespace) -> int:
    sheet = Blob(path=str(args.sheet))
    if cause := sheet.image_error:
        raise AssetError(f"{args.sheet}: {cause}")
    shifted = shown_sheet(sheet, args.hue)
    if sheet.image.size != shifted.size:
        size = f"{sheet.image.width}x{sheet.image.height}"
        if args.output.exists() and args.output.samefile(args.sheet):
            raise AssetError(f"{args.sheet} is {size}, and would be cut to 112x96; write to another file")
        say(f"{args.sheet} is {size}: writing the top-left 112x96, which is all that Pixel Agents reads")
    write_atomically(args.output, encode_png(shifted))
    return 0


def degrees(text: str) -> float:
    if not 0 <= (hue := float(text)) <= 360:
        raise argparse.ArgumentTypeError(f"{text} is not within 0 to 360")
    return hue
