"""The removal of a room or of a team's floor, with what the user is told about it."""

from asset_manager.office.edits.areas import delete_area, lost_areas
from asset_manager.office.edits.grid import frame_with_margins_of
from asset_manager.office.edits.room_removal import remove_room
from asset_manager.office.edits.rooms import Room, connected_parts
from ui.office import proposals
from ui.office.canvas.picture import rect_of
from ui.office.furnishing_notes import (
    gap_note,
    lost_areas_note,
    lost_desks_note,
    lost_entrance_note,
    merge_note,
)
from ui.office.proposals import Proposal, Question
from ui.office.state import OfficeState
from ui.widgets.text import counted


def removal(state: OfficeState, room: Room, team: str | None = None) -> Proposal:
    """The `team` whose floor it is goes too."""
    before, catalog = state.layout, state.catalog
    after, taken, doorways, without_doors, corridor = remove_room(before, catalog, room)
    after = delete_area(after, team) if team else after
    notes = (
        lost_desks_note(before, after, catalog),
        proposals.cut_off_note(state, after),
        "The end of the corridor goes too, as it led only there." if corridor else "",
        merge_note(before, after),
        proposals.opened_note(after, catalog, doorways),
        proposals.moved_aside_note(state, without_doors, after),
        lost_areas_note([area for area in lost_areas(before, after) if area != team]),
        lost_entrance_note(before, after),
        gap := gap_note(before, after),
    )
    note, count = " ".join(dict.fromkeys(filter(None, notes))), len(connected_parts(room.tiles))
    whose = f" of {team}" if team else ""
    rooms = f"the {count} rooms{whose} with their" if count > 1 else f"the room{whose} with its"
    can_merge = gap and any(each.tiles <= room.tiles for each in state.rooms.rooms)
    advice = "To give the floor to a neighbour, cancel and use Merge." if can_merge else ""
    sentences = f"Remove {rooms} {counted(taken, 'item')}?", note, advice
    question = Question(" ".join(filter(None, sentences)), "Remove", about=Room(room.tiles | corridor))
    return Proposal(
        f"Remove {team or 'room'}",
        after,
        note,
        question=question if taken else None,
        bands=[rect_of(doorway) for doorway in doorways],
        # If the office closes up, the outline would frame the rooms that stay.
        room=Room(frozenset()) if any(after.is_floor(*tile) for tile in room.tiles) else room,
        trim=frame_with_margins_of(before, after, catalog),
    )
