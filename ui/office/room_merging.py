"""The menu of the rooms that the selected one can merge with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from asset_manager.checks.problem import join_names
from asset_manager.layout.model import Layout
from asset_manager.office.edits.along_walls import count_parts
from asset_manager.office.edits.ground import ground_look
from asset_manager.office.edits.room_merging import Merger, merge_rooms, mergers
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, UP
from ui.office import proposals
from ui.office.proposals import Proposal, Question
from ui.office.room_names import room_name
from ui.office.state import OfficeState
from ui.widgets.menu import Menu
from ui.widgets.text import caption

_SIDES = {LEFT: "on the left", RIGHT: "on the right", UP: "above", DOWN: "below"}


def merge_menu(state: OfficeState, parent: QWidget) -> QMenu:
    """Filled when it opens, since each neighbour must be tried."""
    menu = Menu("Merge with", parent)
    menu.aboutToShow.connect(partial(_fill, state, menu))
    return menu


def _fill(state: OfficeState, menu: QMenu) -> None:
    menu.clear()
    found = list(mergers(state.rooms, state.room)) if state.room else []
    found.sort(key=lambda each: (list(_SIDES).index(each.side), each.neighbour.box))
    names = [_name(state, merger) for merger in found]
    for merger, name in zip(found, names, strict=True):
        propose, box = partial(_merged, state, state.layout, merger), merger.neighbour.box
        text = f"{name} ({box.cols}×{box.rows})" if names.count(name) > 1 else name
        proposals.add_previewed_row(state, menu, text, propose, partial(_merge, state, propose))
    if not found:
        menu.addAction("No room lies along this one").setEnabled(False)


def _name(state: OfficeState, merger: Merger) -> str:
    name = room_name(state.layout, state.catalog, merger.neighbour)
    return caption(f"{name[0].upper()}{name[1:]} {_SIDES[merger.side]}")


def _merged(state: OfficeState, before: Layout, merger: Merger) -> Proposal:
    proposals.require_unchanged(state, before)
    layout, taken, moved = merge_rooms(before, state.catalog, merger)
    areas, is_parted = merger.room.areas(layout), count_parts(layout, state.catalog, merger.room) > 1
    is_relaid = any(ground_look(before, *t) != ground_look(layout, *t) for t in merger.neighbour.tiles)
    notes = (
        "Both get the floor of this one." * is_relaid,
        f"It takes out {join_names(dict.fromkeys(taken))}, for lack of wall." if taken else "",
        "Furniture leaves no way across the room." * is_parted,
        f"It moves {join_names(dict.fromkeys(moved))} to another wall." if moved else "",
        f'{join_names(areas)} share the room until you choose one under "Team or area".' if areas[1:] else "",
    )
    note = " ".join(filter(None, notes))
    question = Question(f"Merge the rooms? {note}", "Merge") if taken else None
    return Proposal("Merge rooms", layout, note, question=question, room=merger.room)


def _merge(state: OfficeState, propose: Callable[[], Proposal]) -> None:
    if proposals.confirm(state, proposal := propose()):
        proposals.apply(state, proposal)
