"""Help with placing: a chair that turns to its desk, and a row of copies."""

from collections.abc import Sequence

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import VOID, WALL, Layout, Tile, empty_layout
from asset_manager.office.edits.clipboard import Paste
from asset_manager.office.edits.grid import TOO_LARGE, Region, ground_region, occupied_tiles, shifted
from asset_manager.office.edits.ground import stamp
from asset_manager.office.edits.lines import Line
from asset_manager.office.placement import Floorplan, solid_tiles
from asset_manager.office.seats import facing_of


def facing_desk(plan: Floorplan, catalog: Catalog, chair: Entry, at: Tile) -> Entry:
    """The view of a chair that fits here and faces a desk, best one with something on it; else itself."""
    views = [chair]
    while chair.is_chair and (view := catalog.rotated(views[-1].id)) and view not in views:
        views.append(view)

    def merit(view: Entry) -> tuple[int, int, int]:
        if plan.refusal(view, *at):
            return 0, 0, 0
        cols, rows = facing_of(view).step
        ahead = [(col + cols, row + rows) for col, row in solid_tiles(view, *at)]
        desk = [tile for tile in ahead if tile in plan.desk_tiles]
        return len(desk), sum(tile in plan.solid for tile in desk), sum(s in plan.surface_items for s in desk)

    return max(views, key=merit)


def turned_to_desk(paste: Paste, catalog: Catalog, at: Tile) -> Layout:
    """The clipping of a paste, in which a lone chair faces the desk beside it."""
    clipping = paste.clipping
    if paste.ground or len(clipping.furniture) != 1 or not (entry := catalog.get(clipping.furniture[0].type)):
        return clipping
    view = facing_desk(paste.plan, catalog, entry, at)
    return (
        clipping if view is entry else clipping.with_(furniture=(clipping.furniture[0].with_(type=view.id),))
    )


def row_spacing(clipping: Layout, catalog: Catalog, line: Line) -> int:
    """From one copy to the next, in columns or rows. Rooms share the wall between them."""
    if ground := ground_region(clipping):
        size = line.swap(ground.cols, ground.rows)[0]
        first = line.swap(ground.col, ground.row)[0]
        rims = [
            [clipping.tile(*tile) for tile in ground.tiles if line.swap(*tile)[0] == place]
            for place in (first, first + size - 1)
        ]
        return size - (size > 2 and all(2 * rim.count(WALL) > len(rim) - rim.count(VOID) for rim in rims))
    box = Region.around([tile for p in clipping.furniture for tile in occupied_tiles(p, catalog).corners])
    return line.swap(box.cols, box.rows)[0]


def repeated(clipping: Layout, offsets: Sequence[Tile]) -> Layout:
    """One clipping with a copy at each offset, none of which may be negative."""
    furniture = tuple(shifted(placed, *offset) for offset in offsets for placed in clipping.furniture)
    if not ground_region(clipping):
        return clipping.with_(furniture=furniture)
    cols, rows = (
        size + max(offset[n] for offset in offsets) for n, size in enumerate((clipping.cols, clipping.rows))
    )
    if max(cols, rows) > limits.GRID_SIDE:
        raise AssetError(TOO_LARGE)
    row = empty_layout(cols, rows).with_(areas=clipping.areas)
    for offset in offsets:
        row = stamp(row, clipping, offset)
    return row.with_(furniture=furniture)
