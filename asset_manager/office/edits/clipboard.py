"""Copying and pasting. A clipping is a small layout; one of furniture alone has only void."""

from collections.abc import Collection
from functools import cached_property
from typing import Self

from asset_manager.art.tint import Tint
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import VOID, WALL, Layout, Placement, Tile, empty_layout
from asset_manager.office.edits import furniture
from asset_manager.office.edits.areas import labels
from asset_manager.office.edits.fitting import PlacementGroup, desks_under, tile_of, with_surface_items
from asset_manager.office.edits.grid import (
    TOO_LARGE,
    Region,
    base_tiles,
    frame_for,
    ground_region,
    resize_grid,
    shifted,
)
from asset_manager.office.edits.ground import paint_ground, stamp
from asset_manager.office.edits.lifting import ground_left_by
from asset_manager.office.edits.rooms import SIDES, step
from asset_manager.office.placement import known_placements


def furniture_in(layout: Layout, catalog: Catalog, region: Region) -> list[int]:
    """What stands or hangs wholly within the region."""
    bases = (base_tiles(placed, catalog) for placed in layout.furniture)
    return [
        index for index, base in enumerate(bases) if region.contains(*base[0]) and region.contains(*base[-1])
    ]


def furniture_of(layout: Layout, catalog: Catalog, region: Region) -> list[int]:
    """What goes along with the region. A mug stays on a table that is only partly within it."""
    inside, desk_of = furniture_in(layout, catalog, region), desks_under(layout, catalog)
    known = set(inside)
    return [index for index in inside if desk_of.get(index, index) in known]


def clip(layout: Layout, catalog: Catalog, indexes: Collection[int], region: Region | None = None) -> Layout:
    """The placements with what their desks carry, and the ground of `region`."""
    pieces = tuple(layout.furniture[index] for index in with_surface_items(layout, catalog, indexes))
    if region is None:
        box = Region.around([tile_of(placed) for placed in pieces])
        return empty_layout(1, 1).with_(furniture=tuple(shifted(p, -box.col, -box.row) for p in pieces))
    part = resize_grid(layout.with_(furniture=pieces, pets=None), region)
    used = set(part.area_tiles or ())
    return part.with_(areas=tuple(area for area in layout.areas or () if area.label in used) or None)


def walled_sides(clipping: Layout) -> dict[Tile, list[Tile]]:
    """The tiles along each side of its ground that is at least half wall, by the way out."""
    if not (ground := ground_region(clipping)):
        return {}
    sides = {way: [tile for tile in ground.tiles if not ground.contains(*step(tile, way))] for way in SIDES}
    kinds = {way: [clipping.tile(*tile) for tile in side] for way, side in sides.items()}
    return {
        way: sides[way] for way, each in kinds.items() if 2 * each.count(WALL) >= len(each) - each.count(VOID)
    }


class Paste:
    """A clipping on its way into a layout. `moving` names the layout's placements that it holds.

    One that `keeps_walls` leaves a wall as it is where a wall of its own, or a doorway in that, lands on it.
    """

    def __init__(
        self,
        layout: Layout,
        catalog: Catalog,
        clipping: Layout,
        moving: Collection[int] = (),
        *,
        keeps_walls: bool = False,
    ) -> None:
        self._layout, self.clipping, self.moving = layout, clipping, sorted(moving)
        self._placements = PlacementGroup(layout, catalog, clipping.furniture, set(moving))
        self.plan, self.ground = self._placements.plan, ground_region(clipping)
        self.catalog, self._keeps_walls = catalog, keeps_walls

    @cached_property
    def walled_sides(self) -> dict[Tile, list[Tile]]:
        return walled_sides(self.clipping)

    @cached_property
    def hangs(self) -> bool:
        """Whether it is only things for a wall."""
        entries = (self.catalog.get(placed.type) for placed in self.clipping.furniture)
        return not self.ground and all(entry and entry.on_walls for entry in entries)

    def holding(self, clipping: Layout) -> "Paste":
        """With the same pieces in another arrangement."""
        return Paste(self._layout, self.catalog, clipping, self.moving, keeps_walls=self._keeps_walls)

    def frame(self, at: Tile) -> Region:
        """The grid that pasting here leaves."""
        return frame_for(self._layout, self._corners(at))

    def refusal(self, at: Tile) -> str | None:
        frame = self.frame(at)
        if not all(frame.contains(*corner) for corner in self._corners(at)):
            return TOO_LARGE
        return self._placements.refusal(*at, brings_ground=self.ground is not None) or self._buries(at)

    def at(self, at: Tile) -> Layout:
        if reason := self.refusal(at):
            raise AssetError(reason)
        frame, clipping = self.frame(at), self.clipping
        corner = at[0] - frame.col, at[1] - frame.row
        layout = stamp(resize_grid(self._layout, frame), self._laid(at), corner)
        if missing := [area for area in clipping.areas or () if area.label not in labels(layout)]:
            layout = layout.with_(areas=(*(layout.areas or ()), *missing))
        pieces = [shifted(placed, *corner) for placed in clipping.furniture]
        if self.moving:
            return furniture.swapped(layout, dict(zip(self.moving, pieces, strict=True)))
        return furniture.appended(layout, pieces)

    @cached_property
    def dropped(self) -> Layout:
        """The layout if the clipping is never put down."""
        return furniture.delete(self._layout, self.moving)

    def covered_floor(self, at: Tile) -> int:
        """How many tiles of the layout's floor it would replace."""
        tiles = self.ground.tiles if self.ground else ()
        return sum(self.clipping.tile(*t) != VOID and self._layout.is_floor(*step(t, at)) for t in tiles)

    def covered_walls(self, at: Tile) -> int:
        """How many tiles of the layout's walls would become floor."""
        tiles, laid = self.ground.tiles if self.ground else (), self._laid(at)
        return sum(laid.is_floor(*tile) and self._layout.tile(*step(tile, at)) == WALL for tile in tiles)

    def _laid(self, at: Tile) -> Layout:
        """The clipping without the tiles that leave a wall as it is."""
        sides = self.walled_sides.values() if self._keeps_walls else ()
        shared = [tile for side in sides for tile in side if self._layout.tile(*step(tile, at)) == WALL]
        return paint_ground(self.clipping, shared, VOID) if shared else self.clipping

    def _buries(self, at: Tile) -> str | None:
        """A new wall may not land on what stands, nor new floor on what hangs."""
        laid = self._laid(at)
        for col, row in self.ground.tiles if self.ground else ():
            tile = col + at[0], row + at[1]
            entry, new = self.plan.solid.get(tile), laid.tile(col, row)
            if entry and new != VOID:
                had_its_ground = (self._layout.tile(*tile) == WALL) == entry.on_walls
                if had_its_ground and (new == WALL) != entry.on_walls:
                    return f"{entry.name} is in the way."
        return None

    def _corners(self, at: Tile) -> list[Tile]:
        return [step(corner, at) for corner in self._extent.corners] if self._extent else []

    @cached_property
    def _extent(self) -> Region | None:
        """What the grid must hold. A tall plant reaches above its room's back wall."""
        if not self.ground:
            return None
        pieces = known_placements(self.clipping, self.catalog)
        tops = (tile_of(placed) for _, placed, entry in pieces if not entry.on_walls)
        return Region.around([*self.ground.corners, *tops])


def lift(
    layout: Layout, catalog: Catalog, indexes: Collection[int], region: Region | None = None
) -> tuple[Paste, Tile]:
    """The paste that moves what `clip` takes, keeping uids and order, and the place where it starts."""
    moving = with_surface_items(layout, catalog, indexes)
    left_behind = ground_left_by(layout, region, is_furnished=bool(moving)) if region else layout
    box = region or Region.around([tile_of(layout.furniture[index]) for index in moving])
    clipping = clip(layout, catalog, indexes, region)
    if region and not any(entry.on_walls for _, _, entry in known_placements(clipping, catalog)):
        # A wall that stays is copied only to carry what hangs on it.
        staying = (step(tile, box[:2], -1) for tile in region.tiles if left_behind.tile(*tile) == WALL)
        clipping = paint_ground(clipping, staying, VOID)
    return Paste(left_behind, catalog, clipping, moving), (box.col, box.row)


class FloatingRegion:
    """A paste at one place. Moving it on starts from the layout beneath, so it erases nothing on its way."""

    def __init__(self, paste: Paste, at: Tile, extent: Region) -> None:
        """`extent` is what counts as selected, from the clipping's corner."""
        self.paste, self.at, self._extent = paste, at, extent
        self.frame = paste.frame(at)

    @cached_property
    def layout(self) -> Layout:
        return self.paste.at(self.at)

    @property
    def corner(self) -> Tile:
        """Where the clipping's corner lies in `layout`, whose grid may have grown."""
        return self.at[0] - self.frame.col, self.at[1] - self.frame.row

    @property
    def region(self) -> Region | None:
        (col, row), extent = self.corner, self._extent
        placed = extent._replace(col=extent.col + col, row=extent.row + row)
        return placed.intersection(Region.whole(self.layout))

    @property
    def indexes(self) -> Collection[int]:
        """Its furniture in `layout`."""
        count = len(self.layout.furniture)
        return self.paste.moving or range(count - len(self.paste.clipping.furniture), count)

    def moved(self, cols: int, rows: int) -> Self:
        return type(self)(self.paste, (self.at[0] + cols, self.at[1] + rows), self._extent)

    def holding(self, clipping: Layout) -> Self:
        return type(self)(self.paste.holding(clipping), self.at, self._extent)


def single(entry: Entry, tint: Tint | None = None) -> Layout:
    """The clipping that places one new piece."""
    return empty_layout(1, 1).with_(
        furniture=(Placement.of(uid="", type=entry.id, col=0, row=0, color=tint),)
    )
