"""asset-manager slice"""

import argparse
from pathlib import Path

from PIL.Image import Image

from asset_manager import limits
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.manifest import CATEGORIES
from asset_manager.importing.reading import read_sheet
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.pack import Pack
from asset_manager.pixels.colours import parse_hex
from asset_manager.pixels.enlargement import shrunk
from asset_manager.readers.table import read_artwork
from asset_manager.slicing.automatic import cut_new_boxes
from asset_manager.slicing.boxes import found_boxes, grid_cells, unnamed_box
from asset_manager.slicing.cutting import Cut, cut_project
from asset_manager.slicing.finding import WIDEST_GAP
from asset_manager.slicing.grid import Grid
from asset_manager.slicing.project import is_project, read_project, sheet_beside
from asset_manager.slicing.record import Box, read_slicing, sheet_paths, with_slicing
from asset_manager.slicing.replacing import replace_sheet
from asset_manager.slicing.sheets import add_sheet, path_for
from asset_manager.slicing.tileset import guess_boxes
from asset_manager.storage.saving import save_pack
from ui.cli.common import library_with, output_pack, say, size_up_to


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sheet", metavar="SHEET", type=Path, help="an image, or a project file of the web tool")
    add("-o", "--output", metavar="PACK", type=Path, required=True, help="a new pack, or one to add to")
    add(
        "--grid",
        metavar="WxH",
        type=size_up_to(limits.SPRITE_SIDE, "16x32", "px"),
        help="cut by a grid instead of finding the sprites",
    )
    add("--margin", metavar="PX", type=_distance, default=0, help="before the grid's first cell")
    add("--spacing", metavar="PX", type=_distance, default=0, help="between the grid's cells")
    add(
        "--join",
        metavar="PX",
        type=int,
        choices=range(WIDEST_GAP + 1),
        help="parts this close are one sprite (default: guessed)",
    )
    add(
        "--background",
        metavar="RRGGBB",
        type=_colour,
        help="the colour behind the sprites (default: guessed)",
    )
    add("--scale-back", action="store_true", help="scale back art that is enlarged by a whole factor")
    add("--category", choices=CATEGORIES, help="of the new items (default: misc)")
    add(
        "--update",
        action="store_true",
        help="take the place of the pack's sheet of this name, and cut it again",
    )
    add("--image", metavar="FILE", type=Path, help="a project's sheet (default: the one named, beside it)")


def run(args: argparse.Namespace) -> int:
    if not args.grid and (args.margin or args.spacing):
        say("asset-manager slice: --margin and --spacing go with --grid")
        return 2
    before = output_pack(args.output)
    cut = _project(args, before) if is_project(args.sheet) else _sheet(args, before)
    save_pack(before, cut.change.pack)
    for item in cut.items:
        print(item.id)
    say(f"{before.root}: {cut}")
    return 0


def _project(args: argparse.Namespace, pack: Pack) -> Cut:
    with errors_named(args.sheet):
        project = read_project(args.sheet)
    image = args.image or sheet_beside(args.sheet, project)
    if image is None:
        raise AssetError(
            f"{args.sheet}: its sheet {project.sheet_name} is not beside it; name it with --image"
        )
    for note in project.notes:
        say(f"{args.sheet}: {note}")
    return cut_project(pack, project, image.stem, read_artwork(image).sheet)[0]


def _sheet(args: argparse.Namespace, pack: Pack) -> Cut:
    pack, path = _with_sheet(args, pack)
    if args.background:
        pack = with_slicing(pack, path, read_slicing(pack, path).with_background(args.background))

    def find(art: Image) -> list[Box]:
        if not args.grid:
            return guess_boxes(art) if args.join is None else found_boxes(art, gap=args.join)
        width, height = args.grid
        grid = Grid(width, height, args.margin, args.spacing)
        return [unnamed_box(cell, grid) for cell in grid_cells(art, grid)]

    with errors_named(args.sheet):
        return cut_new_boxes(Context(library_with(args, pack), pack), path, find, args.category)


def _with_sheet(args: argparse.Namespace, pack: Pack) -> tuple[Pack, str]:
    """The same sheet again goes on where it left off. Another of the same name gets its own place."""
    source = read_sheet(args.sheet)
    for note in source.notes:
        say(f"{args.sheet}: {note}")
    sheet, named = shrunk(source.sheet, source.factor if args.scale_back else 1), path_for(source.name)
    if args.update and named in pack.files:
        pack, _, warning = replace_sheet(pack, named, sheet)
        if warning:
            say(f"{args.sheet}: {warning}")
        return pack, named
    if source.factor > 1 and not args.scale_back:
        say(f"{args.sheet}: the art is enlarged {source.factor} times; --scale-back undoes that")
    if same := next((path for path in sheet_paths(pack) if pack.files[path].data == sheet.data), None):
        return pack, same
    if named in pack.files:
        say(f"{args.sheet}: the pack has another sheet of this name; --update would take its place")
    return add_sheet(pack, source.name, sheet)


def _distance(text: str) -> int:
    if not text.isdecimal() or int(text) > limits.SPRITE_SIDE:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of pixels from 0 to {limits.SPRITE_SIDE}")
    return int(text)


def _colour(text: str) -> tuple[int, ...]:
    try:
        return parse_hex(text)[:3]
    except AssetError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
