"""The picture of an office that is yet to be made, with its teams' names on their rooms."""

from collections.abc import Mapping

from asset_manager.layout.model import Layout
from asset_manager.office.area_names import area_tiles, name_places
from asset_manager.office.render import placed_still
from asset_manager.office.seats import area_of, computer_seats
from asset_manager.packs.library import Library
from ui.widgets.preview_button import Preview


def team_preview(layout: Layout, library: Library, sizes: Mapping[str, int], caption: str) -> Preview:
    """Each of these teams has so many of its desks taken."""
    desks = computer_seats(layout, library.catalog)
    seats = [
        seat
        for team, size in sizes.items()
        for seat in [s for s in desks if area_of(layout, s) == team][:size]
    ]
    picture, (left, top) = placed_still(layout, library, seats)
    teams = {area: tiles for area, tiles in area_tiles(layout).items() if area in sizes}
    names = [(team, x - left, y - top) for team, (x, y) in name_places(teams, at_front=True)]
    return Preview(picture, caption, names)
