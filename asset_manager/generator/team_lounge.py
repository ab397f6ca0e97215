"""Making a lounge of the floor of a team that leaves."""

from asset_manager.generator.more_desks import library_in_keeping
from asset_manager.generator.rooms import furnish_room
from asset_manager.generator.styles import LOUNGE
from asset_manager.layout.model import Layout
from asset_manager.office.edits.areas import delete_area, rooms_in, shared_label, with_area
from asset_manager.office.edits.clearing import cleared
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.rooms import Rooms, tiles_of
from asset_manager.office.edits.team_floor import floor_with_desks
from asset_manager.office.seats import computer_seats, count_by_area
from asset_manager.packs.library import Library


def with_lounge_instead(layout: Layout, library: Library, team: str, seed: int) -> Layout:
    library, rooms, after = library_in_keeping(layout, library), Rooms(layout), layout
    for room in floor_with_desks(rooms, library.catalog, team):
        empty = cleared(after, library.catalog, room)
        after = furnish_room(empty, library, room.tiles, LOUNGE, seed, model=layout)
    after = delete_area(after, team)
    # Seats of no area fill first, so agents of no team would take the sofas before the desks.
    if teams := count_by_area(after, computer_seats(after, library.catalog)):
        label = shared_label(teams)
        after = paint_area(with_area(after, label), tiles_of(rooms_in(rooms, team)), label)
    return after
