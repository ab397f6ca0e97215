"""asset-manager slice"""

import argparse
import re
from pathlib import Path

from asset_manager import limits
from asset_manager.api import open_library
from asset_manager.errors import AssetError
from asset_manager.furniture.manifest import CATEGORIES
from asset_manager.importing.pictures import read_frames
from asset_manager.importing.sources import read_sheet
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.packs.used_names import taken_in
from asset_manager.pixels.colours import parse_hex
from asset_manager.pixels.enlargement import shrunk
from asset_manager.slicing.boxes import Grid, found_boxes, grid_cells, not_yet_boxed, unnamed_box, with_added
from asset_manager.slicing.cutting import Cut, cut_project, cut_sheet
from asset_manager.slicing.finding import WIDEST_GAP
from asset_manager.slicing.project import read_project, sheet_beside
from asset_manager.slicing.record import read_slicing, sheet_paths, with_slicing
from asset_manager.slicing.replacing import replace_sheet
from asset_manager.slicing.sheets import add_sheet, path_for, sheet_art, sheet_title
from asset_manager.storage.reading import find_assets, read_pack
from asset_manager.storage.saving import save_pack
from ui.cli.common import say


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sheet", metavar="SHEET", type=Path, help="an image, or a project file of the web tool")
    add("-o", "--output", metavar="PACK", type=Path, required=True, help="a new pack, or one to add to")
    add("--grid", metavar="WxH", type=_size, help="cut by a grid instead of finding the sprites")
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
    output: Path = args.output
    if output.is_file():
        raise AssetError(f"{output} is a file; a pack is a folder")
    before = read_pack(_assets_of(output))
    cut = _project(args, before) if args.sheet.suffix.lower() == ".json" else _sheet(args, before)
    save_pack(before, cut.change.pack)
    for item in cut.items:
        print(item.id)
    say(f"{before.root}: {cut}")
    return 0


def _assets_of(output: Path) -> Path:
    try:
        return find_assets(output)
    except AssetError:
        return output if output.name == "assets" else output / "assets"


def _project(args: argparse.Namespace, pack: Pack) -> Cut:
    try:
        project = read_project(args.sheet)
    except AssetError as error:
        raise AssetError(f"{args.sheet}: {error}") from error
    image = args.image or sheet_beside(args.sheet, project)
    if image is None:
        raise AssetError(
            f"{args.sheet}: its sheet {project.sheet_name} is not beside it; name it with --image"
        )
    for note in project.notes:
        say(f"{args.sheet}: {note}")
    return cut_project(pack, project, image.stem, read_frames(image)[0])[0]


def _sheet(args: argparse.Namespace, pack: Pack) -> Cut:
    pack, path = _with_sheet(args, pack)
    others = open_library(args.base, args.pack, extras=args.extras)
    library = Library(others.base, [*(p for p in others.packs if p.assets != pack.assets), pack])
    slicing = read_slicing(pack, path)
    slicing = slicing.with_background(args.background or slicing.background_colour)
    art = sheet_art(pack.files[path], slicing.background_colour)
    if args.grid:
        width, height = args.grid
        found = [
            unnamed_box(cell) for cell in grid_cells(art, Grid(width, height, args.margin, args.spacing))
        ]
    else:
        found = found_boxes(art, gap=args.join)
    if not found:
        raise AssetError(f"{args.sheet}: nothing is drawn on the sheet")
    added = (box.with_(category=args.category) for box in not_yet_boxed(slicing.boxes, found))
    boxes = with_added(slicing.boxes, added, sheet_title(path), taken_in(library))
    return cut_sheet(Context(library, with_slicing(pack, path, slicing.with_boxes(boxes))), path)


def _with_sheet(args: argparse.Namespace, pack: Pack) -> tuple[Pack, str]:
    """The same sheet again goes on where it left off. Another of the same name gets its own place."""
    source = read_sheet(args.sheet)
    sheet, named = shrunk(source.frames[0], source.factor if args.scale_back else 1), path_for(source.name)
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


def _size(text: str) -> tuple[int, int]:
    sides = re.split(r"[xX×]", text)
    if len(sides) > 2 or not all(side.isdecimal() and 1 <= int(side) <= limits.SPRITE_SIDE for side in sides):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 16x32, of 1 to {limits.SPRITE_SIDE} px"
        )
    return int(sides[0]), int(sides[-1])


def _distance(text: str) -> int:
    if not text.isdecimal() or int(text) > limits.SPRITE_SIDE:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of pixels from 0 to {limits.SPRITE_SIDE}")
    return int(text)


def _colour(text: str) -> tuple[int, ...]:
    try:
        return parse_hex(text)[:3]
    except AssetError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
