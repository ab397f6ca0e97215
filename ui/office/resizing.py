"""What follows the resizing of a room: what the user is told, and the offer to decorate new floor."""

from functools import partial

from asset_manager.checks.problem import join_names
from asset_manager.layout.model import Layout
from asset_manager.office.edits.room_size import Resized
from ui.office.furnishing import Furnishing
from ui.office.furnishing_notes import new_workplace_note
from ui.office.proposals import Proposal
from ui.office.state import OfficeState
from ui.widgets.text import counted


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
    return " ".join(filter(None, (".", others_note(resized), workplace, stop)))


def others_note(resized: Resized) -> str:
    others = _walls_note(resized)
    if resized.crowds_door:
        return f"{others} Furniture now stands before a door.".strip()
    if resized.hidden:
        return f"{others} Furniture now hides {join_names(resized.hidden)}.".strip()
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
    return f"The rooms in line with it shrink by {counted(-resized.distance - resized.alone, 'tile')}."


def _offer_decoration(state: OfficeState, before: Layout) -> bool:
    """Whether there is enough new floor for it."""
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
