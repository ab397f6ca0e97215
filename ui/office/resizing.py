"""The end of a room's resizing: what the user is asked, told and offered."""

from functools import partial

from asset_manager.checks.problem import join_names
from asset_manager.layout.model import Layout
from asset_manager.office.edits.grid import Region, resize_grid
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.room_size import EdgeMove, Resized
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.edits.taking_down import TakenDown, shrunk_past_wall_items
from ui.office import proposals
from ui.office.furnishing import Furnishing
from ui.office.furnishing_notes import count_taken_out, new_workplace_note
from ui.office.proposals import Proposal, Question
from ui.office.room_names import names_by_room
from ui.office.state import OfficeState
from ui.widgets.text import counted


def with_walls_thinned(state: OfficeState, move: EdgeMove, distance: int) -> TakenDown | None:
    """If a room that is made narrower would get further without some wall items."""
    if distance >= 0 or move.line is Line.ROW:
        return None
    resized = move.by(distance)
    if not (resized.refusal or (resized.alone and not move.is_alone)):
        return None
    other = shrunk_past_wall_items(move, state.catalog, distance)
    return other if other and other.lost and _shrinks_more(other.resized, resized) else None


def chosen_resize(state: OfficeState, move: EdgeMove, resized: Resized, thinned: TakenDown) -> Resized:
    """The user picks one of the two, or neither. The office must be as it was before the move."""
    is_further = thinned.resized.distance < resized.distance
    gain = "go further" if is_further else "narrow the whole office, so this wall would move alone"
    losses = names_by_room(move.layout, state.catalog, thinned.lost, move.room)
    question = Question(f"The walls are too full to {gain}. Take down {losses}?", "Take down")
    proposal = _proposal(move, thinned.resized)._replace(question=question)
    others = {"Leave up": _proposal(move, resized)} if resized.distance else {}
    if not (chosen := proposals.answer(state, proposal, others)):
        return Resized(move.layout)
    if chosen is proposal:
        return thinned.resized
    # The first item in the way need not be one that the question has named.
    return resized._replace(refusal="The walls are too full.") if is_further else resized


def _proposal(move: EdgeMove, resized: Resized) -> Proposal:
    """Only to be shown, so it keeps the corner of the grid."""
    after, shift = resized.layout, resized.corner[0]
    preview = resize_grid(after, Region(-shift, 0, after.cols + shift, after.rows))
    room = Rooms(preview).at(move.fixed_tile)
    note = f"It becomes {room.box.cols}×{room.box.rows}." if room else ""
    return Proposal("Resize room", preview, note, room=room)


def _shrinks_more(one: Resized, other: Resized) -> bool:
    return (one.distance, one.alone) < (other.distance, other.alone)


def finish_resize(state: OfficeState, before: Layout, resized: Resized) -> None:
    """For one that is committed. A wall that went part of the way is no refusal."""
    if resized.distance:
        offer = "Shuffle decorates the new floor." if _offer_decoration(state, before) else ""
        state.workspace.report(f"Done: Resize room{ending(state, before, resized)} {offer}".strip())
    elif resized.refusal:
        state.workspace.refuse(resized.refusal)


def ending(state: OfficeState, before: Layout, resized: Resized) -> str:
    """What has happened comes before what would, or the reason for a stop reads like damage."""
    stop = f"It goes no further: {resized.refusal}" if resized.refusal else ""
    workplace = new_workplace_note(before, resized.layout, state.catalog)
    taken = count_taken_out(before, resized.layout)
    loss = f"It takes down {counted(taken, 'item')}." if taken else ""
    return " ".join(filter(None, (".", loss, others_note(resized), workplace, stop)))


def others_note(resized: Resized) -> str:
    others, harms = _walls_note(resized), ["stands before a door"] * resized.crowds_door
    if resized.hidden:
        harms.append(f"hides {join_names(resized.hidden)}")
    if harms:
        return f"{others} Furniture now {' and '.join(harms)}.".strip()
    return f"{others} Furniture is moved aside.".strip() if resized.nudges else others


def _walls_note(resized: Resized) -> str:
    grows = resized.distance > 0
    if not resized.alone:
        return f"The rooms in line with it {'grow' if grows else 'shrink'} too." * resized.changes_others
    if not resized.changes_others:
        is_mixed = resized.alone < abs(resized.distance)
        return "The wall moves alone for a part of the way." if is_mixed else "Only this wall moves."
    if grows:
        return "The next room's whole wall moves."
    alone = counted(resized.alone, "tile")
    return f"The rooms in line with it shrink too, but for {alone} of the way only this wall moves."


def _offer_decoration(state: OfficeState, before: Layout) -> bool:
    """Whether there is enough new floor for it."""
    if count_taken_out(before, state.layout):
        # Filling matches old and new rooms by the indexes of their furniture, which have shifted.
        return False
    recipe, furnishing = partial(_decorated, state, before, state.layout), state.findChild(Furnishing)
    assert furnishing
    if has_room := len(recipe(1).layout.furniture) > len(state.layout.furniture):
        furnishing.shuffler.offer(recipe)
    return has_room


def _decorated(state: OfficeState, before: Layout, after: Layout, seed: int) -> Proposal:
    from asset_manager.generator.filling import with_gained_floor_filled
    from asset_manager.generator.more_desks import library_in_keeping

    library = library_in_keeping(after, state.workspace.library)
    filled = with_gained_floor_filled(before, after, library, seed, for_desks=False)
    added = len(filled.furniture) - len(after.furniture)
    return Proposal("Decorate the new floor", filled, f"It adds {counted(added, 'item')}.")
