"""Adding, merging, splitting and erasing within boxes."""

import itertools
from collections.abc import Collection, Iterable, Sequence

from PIL.Image import Image

from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded, id_from_name
from asset_manager.packs.used_names import IsTaken
from asset_manager.pixels.geometry import Rect, around
from asset_manager.pixels.masks import visible_mask
from asset_manager.slicing.finding import Neighbours, find_sprites, snapped_to_tiles
from asset_manager.slicing.grid import Grid
from asset_manager.slicing.record import MOST_BOXES, Box, Pixel

Boxes = tuple[Box, ...]
_UNPLACED = {"x": 0, "y": 0, "width": 1, "height": 1}


def unnamed_box(rect: Rect, grid: Grid | None = None, *, pad: bool = False) -> Box:
    """It leaves out the gaps of the `grid`, if that has any."""
    gaps = tuple(grid[:4]) if grid and grid.spacing else None
    return Box.from_json(_UNPLACED).at(rect).with_(pad=pad or None, gaps=gaps)


def grid_cells(art: Image, grid: Grid) -> list[Rect]:
    """The cells in which something is drawn, row by row."""
    mask = visible_mask(art)
    lefts, tops = (
        range(grid.margin, extent if grid.partial else extent - side + 1, side + grid.spacing)
        for extent, side in zip(art.size, grid[:2], strict=True)
    )
    cells: list[Rect] = []
    for top in tops:
        drawn = bytes(mask.crop((0, top, art.width, top + grid.height)).getprojection()[0])
        cells += (
            Rect(left, top, left + grid.width, top + grid.height)
            for left in lefts
            if 1 in drawn[left : left + grid.width]
        )
        if len(cells) > MOST_BOXES:
            raise AssetError(f"That makes more than {MOST_BOXES:,} boxes; choose larger cells.")
    return cells


def found_boxes(art: Image, *, gap: int | None = None, snap: bool = True) -> list[Box]:
    """With `snap`, each sprite keeps its place on the sheet's tiles, or is filled out to tiles of its own."""
    sprites = find_sprites(art, gap)
    if len(sprites) > MOST_BOXES:
        raise AssetError(f"That makes {len(sprites):,} boxes; a sheet holds at most {MOST_BOXES:,}.")
    tiles = snapped_to_tiles(sprites) if snap else sprites
    return [unnamed_box(rect or sprite, pad=not rect) for sprite, rect in zip(sprites, tiles, strict=True)]


def not_yet_boxed(boxes: Boxes, candidates: Iterable[Box]) -> list[Box]:
    """Those that overlap no box, so that finding again adds only what is new."""
    rects = [box.rect for box in boxes]
    near = Neighbours(rects)
    return [new for new in candidates if all(new.rect.gap_to(rects[i]) >= 0 for i in near.of(new.rect, 0))]


def with_added(boxes: Boxes, added: Iterable[Box], title: str, is_taken: IsTaken) -> Boxes:
    """Appends boxes as items of their own, named `title` and the next free number."""
    new, stem, used = list(added), id_from_name(title), {folded(box.id) for box in boxes}
    # Leading zeros keep them in the sheet's order wherever names are sorted.
    digits = len(str(len(boxes) + len(new)))
    numbers = (f"{number:0{digits}}" for number in itertools.count(len(boxes) + 1))
    free = (n for n in numbers if folded(f"{stem}_{n}") not in used and not is_taken(f"{stem}_{n}"))
    fresh = dict.fromkeys(("own_id", "orientation", "state", "frame", "sprite", "digest", "discard"))
    named = (
        box.with_(id=f"{stem}_{n}", name=f"{title} {n}", **fresh) for box, n in zip(new, free, strict=False)
    )
    return (*boxes, *named)


def with_changed(boxes: Boxes, changes: dict[int, Box]) -> Boxes:
    return tuple(changes.get(index, box) for index, box in enumerate(boxes))


def without(boxes: Boxes, chosen: Collection[int]) -> Boxes:
    gone = set(chosen)
    return tuple(box for index, box in enumerate(boxes) if index not in gone)


def merged(boxes: Boxes, chosen: Collection[int]) -> Boxes:
    """The first grows around the others. Those cut before stay as discarded, so that their sprites go."""
    if len(chosen) < 2:
        raise AssetError("Select two or more boxes to merge.")
    first, *others = sorted(chosen)
    erased = tuple(dict.fromkeys(pixel for index in sorted(chosen) for pixel in boxes[index].erased))
    whole = boxes[first].at(around(boxes[index].rect for index in chosen)).with_(erased=erased or None)
    discarded = {index: boxes[index].with_(discard=True) for index in others}
    changed = with_changed(boxes, {first: whole, **discarded})
    return without(changed, [index for index in others if not boxes[index].was_cut])


def joined(boxes: Boxes, rect: Rect, grid: Grid, title: str, is_taken: IsTaken) -> tuple[Boxes, int]:
    """One box for these cells and for every box that reaches into them, and its index."""
    touched = [index for index, box in enumerate(boxes) if not box.discard and box.rect.gap_to(rect) < 0]
    if not touched:
        return with_added(boxes, [unnamed_box(rect, grid)], title, is_taken), len(boxes)
    first = touched[0]
    boxes = merged(boxes, touched) if touched[1:] else boxes
    whole = boxes[first].at(around((boxes[first].rect, rect))).with_(gaps=unnamed_box(rect, grid).gaps)
    return with_changed(boxes, {first: whole}), first


def halves(rect: Rect, at: int, *, level: bool) -> list[Rect]:
    """Parted at a column of the sheet, or if `level` at a row. A line outside it leaves it whole."""
    if level:
        return [rect._replace(bottom=at), rect._replace(top=at)] if rect.top < at < rect.bottom else [rect]
    return [rect._replace(right=at), rect._replace(left=at)] if rect.left < at < rect.right else [rect]


def equal_parts(rect: Rect, columns: int, rows: int) -> list[Rect]:
    if rect.width % columns or rect.height % rows:
        raise AssetError(f"{rect.width}x{rect.height} does not divide into {columns} by {rows} equal parts.")
    width, height = rect.width // columns, rect.height // rows
    first = Rect(rect.left, rect.top, rect.left + width, rect.top + height)
    return [first.moved(column * width, row * height) for row in range(rows) for column in range(columns)]


def split(boxes: Boxes, index: int, parts: Sequence[Rect], title: str, is_taken: IsTaken) -> Boxes:
    """The box shrinks to the first part, and the others are appended."""
    if len(parts) < 2:
        raise AssetError("A box is split along a line within it.")
    box = boxes[index]
    return with_added(with_changed(boxes, {index: box.at(parts[0])}), map(box.at, parts[1:]), title, is_taken)


def with_erased(box: Box, pixels: Iterable[Pixel], *, restore: bool = False) -> Box:
    inside = dict.fromkeys(pixel for pixel in pixels if box.rect.contains(*pixel))
    erased = (p for p in box.erased if p not in inside) if restore else dict.fromkeys((*box.erased, *inside))
    return box.with_(erased=tuple(erased) or None)
