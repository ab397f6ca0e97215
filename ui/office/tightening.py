"""Shrinking a room to fit its furniture, with what the user is told about it."""

from asset_manager.office.edits.grid import frame_with_margins_of
from asset_manager.office.edits.rooms import Room, floor_tiles
from asset_manager.office.edits.tightening import tightened
from ui.office.furnishing_notes import new_workplace_note
from ui.office.proposals import Proposal, Question
from ui.office.room_names import names_by_room
from ui.office.state import OfficeState


def tightening(state: OfficeState, room: Room) -> Proposal:
    before, catalog = state.layout, state.catalog
    after, smaller, lost = tightened(before, catalog, room)
    lost_floor = len(floor_tiles(before)) - len(floor_tiles(after))
    losses = names_by_room(before, catalog, lost, room)
    notes = (
        f"It becomes {smaller.box.cols}×{smaller.box.rows}.",
        "The rooms in line with it shrink too." * (lost_floor > len(room.tiles) - len(smaller.tiles)),
        f"It takes down {losses}." if losses else "",
        new_workplace_note(before, after, catalog),
    )
    question = Question(f"The walls will be too short for everything. Take down {losses}?", "Take down")
    return Proposal(
        "Shrink to fit",
        after,
        " ".join(filter(None, notes)),
        question=question if losses else None,
        room=smaller,
        trim=frame_with_margins_of(before, after, catalog),
    )
