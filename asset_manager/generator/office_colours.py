"""The colours that an office has already, for furniture that joins it."""

import math
from collections import Counter
from typing import NamedTuple

from asset_manager.art.tint import Rgb, Tint, shade_of, tinted
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.generator.colours import CUPBOARDS, STANDS_OUT, RoomColours, material_of, mean_colour
from asset_manager.generator.styles import KITCHEN, styles
from asset_manager.generator.tile_sets import tile_set
from asset_manager.layout.model import Carpet, Layout
from asset_manager.office.pathfinding import TileSet, beside, bit
from asset_manager.office.placement import known_placements, solid_tiles
from asset_manager.office.seats import find_seats
from asset_manager.packs.library import Library

_ALIKE = 30
"""Below this distance, two pieces seem to be of one colour."""
_PLAIN_STYLE = "cosy"
"""Its first palette suits furniture that has no tint."""


class _Use(NamedTuple):
    """One way in which an office has tinted an item."""

    is_elsewhere: bool
    is_worktop: bool
    item: str
    material: str
    tint: Tint | None


class OfficeColours(RoomColours):
    """For furniture that joins an office: the tints and the rug that it has most of."""

    def __init__(self, library: Library, layout: Layout, room: TileSet, kind: str, number: int) -> None:
        super().__init__(library, styles()[_PLAIN_STYLE].palettes[0], kind, number)
        self._rugs = Counter(carpet for carpet in layout.carpet_tiles or () if carpet)
        usual = usual_table_tints(layout, library.catalog)
        self._in_use = Counter(
            _Use(
                is_elsewhere=not room & bit((p.col, p.row + e.background_tiles)),
                is_worktop=kind != KITCHEN and e.is_desk and p.color not in usual,
                item=e.item,
                material=material,
                tint=p.color,
            )
            for _, p, e in known_placements(layout, library.catalog)
            if (material := material_of(e))
        )

    @property
    def rug(self) -> Carpet | None:
        return next((rug for rug, _ in self._rugs.most_common()), super().rug)

    def furniture(self, entry: Entry) -> Tint | None:
        """That of its like, and else of its material. The room counts first, and a worktop last."""

        def rank(use: _Use) -> tuple[bool, bool, bool, int]:
            return use.is_elsewhere, use.is_worktop, use.item != entry.item, -self._in_use[use]

        uses = sorted(self._in_use, key=rank)
        for material in (self._material_of(entry), material_of(entry)):
            if use := next((use for use in uses if use.material == material), None):
                return self._tint_like(use, entry)
        return None

    def _tint_like(self, use: _Use, entry: Entry) -> Tint | None:
        """A tint that shifts colours would give art of another colour another result."""
        shade, model = shade_of(use.tint), self._library.catalog.default_variant(use.item)
        if use.item == entry.item or use.material == CUPBOARDS or not model or (shade and shade.colorize):
            return use.tint
        # By one view, so that all views of a chair get the same tint.
        own, seen = self._library.catalog.default_variant(entry.item) or entry, _seen(model, use.tint)
        if math.dist(seen, _seen(own, use.tint)) < (_ALIKE if shade else STANDS_OUT):
            return use.tint
        return self.tinted(entry, f"#{bytes(seen).hex()}")


def usual_table_tints(layout: Layout, catalog: Catalog) -> set[Tint | None]:
    """Those of tables that somebody sits at, and their like. Any other marks a worktop or a fridge."""
    by_seats = beside(tile_set((seat.col, seat.row) for seat in find_seats(layout, catalog)))
    seated, others = dict[tuple[str, Tint | None], Entry](), dict[tuple[str, Tint | None], Entry]()
    for _, placed, entry in known_placements(layout, catalog):
        if material_of(entry) == "wood":
            is_seated = tile_set(solid_tiles(entry, placed.col, placed.row)) & by_seats
            (seated if is_seated else others)[entry.item, placed.color] = (
                catalog.default_variant(entry.item) or entry
            )
    usual = {None, *(tint for _, tint in seated)}
    # One colour takes another tint on each item's art.
    unsure = [(tint, _seen(entry, tint)) for (_, tint), entry in others.items() if tint not in usual]
    models = [_seen(entry, tint) for (_, tint), entry in seated.items()] if unsure else []
    return usual | {tint for tint, seen in unsure if any(math.dist(seen, model) < _ALIKE for model in models)}


def _seen(entry: Entry, tint: Tint | None) -> Rgb:
    art, shade = entry.image(), shade_of(tint)
    return mean_colour(tinted(art, shade) if shade else art, art)
