"""The commands for rooms, mirroring and stamps."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from asset_manager.checks.problem import join_names
from asset_manager.furniture.catalog import Catalog
from asset_manager.office.edits import mirror
from asset_manager.office.edits.nudging import newly_hidden
from asset_manager.office.edits.rehanging import newly_covered
from ui.office import proposals, selection_edits
from ui.office.furnishing import Furnishing
from ui.office.furnishing_notes import new_workplace_note
from ui.office.play import Player
from ui.office.proposals import PreviewedCommand, Proposal
from ui.office.room_furnishing import KINDS
from ui.office.room_merging import merge_menu
from ui.office.room_removal import removal
from ui.office.shuffling import Recipe
from ui.office.stamps import hold_last_stamp, keep_as_stamp
from ui.office.state import OfficeState
from ui.office.team_removal import team_menu
from ui.office.tightening import agreed, tightening
from ui.widgets.commands import Command
from ui.widgets.menu import Menu
from ui.widgets.text import counted

FURNISH, ROOM, STAMPS = "furnish", "room", "stamps"
"""Groups of commands."""
_MOST_NAMED = 20


def rows(state: OfficeState, furnishing: Furnishing, canvas: QWidget, player: Player) -> list[Command]:
    def floor() -> object:
        return state.room or state.region

    def something() -> object:
        return floor() or state.selected

    def made(name: str, text: str, recipe: Callable[[], Recipe], group: str) -> Command:
        return PreviewedCommand(
            f"office.{name}",
            text,
            lambda: furnishing.shuffler.make(furnishing.remembered(name, recipe)),
            group=group,
            enabled=floor if group == FURNISH else None,
            propose=lambda: furnishing.remembered(name, recipe)(0),
        )

    return [
        *(
            made(f"furnish_{kind}", f"Furnish as {kind}", partial(furnishing.room.furnish, kind), FURNISH)
            for kind in KINDS
        ),
        made("add_desks", "Add desks", furnishing.add_desks, ROOM),
        made("remove_desks", "Remove desks", furnishing.remove_desks, ROOM),
        Command(
            "office.add_team",
            "Add a team…",
            partial(_add_team, canvas, state, furnishing, player),
            group=ROOM,
        ),
        Command(
            "office.remove_team",
            "Remove a team…",
            lambda: _pop_up(team_menu(state, furnishing, canvas), canvas),
            group=ROOM,
            enabled=lambda: state.desks_by_area,
        ),
        Command(
            "office.restyle", "Restyle…", lambda: _pop_up(style_menu(furnishing, canvas), canvas), group=ROOM
        ),
        PreviewedCommand(
            "office.shuffle",
            "Shuffle",
            furnishing.shuffler.shuffle,
            "N",
            group=ROOM,
            enabled=lambda: furnishing.shuffler.can_shuffle,
            propose=furnishing.shuffler.shuffled,
        ),
        PreviewedCommand(
            "office.fit_room",
            "Shrink to fit",
            partial(_fit_room, state, furnishing),
            group=ROOM,
            enabled=lambda: state.room,
            propose=partial(_tightening, state, furnishing),
        ),
        PreviewedCommand(
            "office.clear_room",
            "Clear the room",
            furnishing.room.clear,
            group=ROOM,
            enabled=lambda: state.room,
            propose=furnishing.room.cleared,
        ),
        Command(
            "office.merge_room",
            "Merge with…",
            lambda: _pop_up(merge_menu(state, canvas), canvas),
            group=ROOM,
            enabled=lambda: state.room,
        ),
        PreviewedCommand(
            "office.remove_room",
            "Remove the room",
            partial(remove_room, state, furnishing),
            group=ROOM,
            enabled=lambda: state.room,
            propose=partial(_removal, state, furnishing),
        ),
        PreviewedCommand(
            "office.mirror",
            "Mirror",
            partial(_mirror, state),
            "Shift+H",
            group=STAMPS,
            enabled=lambda: something() or state.held,
            propose=partial(_mirrored, state),
        ),
        Command(
            "office.keep_stamp",
            "Keep as stamp…",
            partial(keep_as_stamp, canvas, state),
            "Ctrl+K",
            group=STAMPS,
            enabled=something,
        ),
    ]


def stamps_row(state: OfficeState) -> Command:
    choose = partial(hold_last_stamp, state)
    return Command(
        "office.stamps", "Stamps", choose, "S", "stamp", "build", True, checked=lambda: state.stamp
    )


def style_menu(furnishing: Furnishing, parent: QWidget) -> QMenu:
    """Filled when it opens, since the styles must first be read."""
    menu = Menu("Restyle", parent)
    menu.aboutToShow.connect(partial(furnishing.fill_style_menu, menu))
    return menu


def _add_team(parent: QWidget, state: OfficeState, furnishing: Furnishing, player: Player) -> None:
    from ui.office.new_team import add_team

    add_team(parent, state, furnishing, player)


def _pop_up(menu: QMenu, canvas: QWidget) -> None:
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(canvas.mapToGlobal(canvas.rect().topLeft()))


def remove_room(state: OfficeState, furnishing: Furnishing) -> None:
    if proposals.confirm(state, proposal := _removal(state, furnishing)):
        state.select_room(None)
        proposals.apply(state, proposal)


def _removal(state: OfficeState, furnishing: Furnishing) -> Proposal:
    """Worked out once for its preview and its click. No seed changes it."""
    room = state.room
    assert room
    return furnishing.remembered("remove_room", lambda: lambda seed: removal(state, room))(0)


def _fit_room(state: OfficeState, furnishing: Furnishing) -> None:
    assert state.room
    if proposal := agreed(state, _tightening(state, furnishing), state.room):
        assert proposal.room
        # The tile that was clicked may be one that goes.
        state.select_room(min(proposal.room.part_in(proposal.layout, state.room_area).tiles))
        proposals.apply(state, proposal)


def _tightening(state: OfficeState, furnishing: Furnishing) -> Proposal:
    room = state.room
    assert room
    return furnishing.remembered("fit_room", lambda: lambda seed: tightening(state, room))(0)


def _mirrored(state: OfficeState) -> Proposal | None:
    layout, catalog = state.layout, state.catalog
    if state.held:
        return None
    floating = None
    if state.room:
        label, result = "Mirror room", mirror.mirror_room(layout, catalog, state.room)
    elif found := selection_edits.mirrored_float(state):
        floating, without_view = found
        label, result = "Mirror region", mirror.Mirrored(floating.layout, without_view)
    elif state.region:
        label, result = "Mirror region", mirror.mirror_region(layout, catalog, state.selected, state.region)
    else:
        label = f"Mirror {selection_edits.subject(state)}"
        result = mirror.mirror_furniture(layout, catalog, state.selected)
    warning = proposals.cut_off_note(state, result.layout) or proposals.door_note(state, result.layout)
    hidden = len(newly_hidden(layout, result.layout, catalog))
    behind = newly_covered(layout, result.layout, catalog)
    covered = dict.fromkeys(catalog.name_of(layout.furniture[index].type) for index in behind)
    notes = (
        warning,
        new_workplace_note(layout, result.layout, catalog),
        f"A wall hides {counted(hidden, 'item')}." if hidden else "",
        f"Furniture now hides {join_names(covered)}." if covered else "",
        _without_view(result, catalog),
    )
    return Proposal(label, result.layout, " ".join(filter(None, notes)), floating=floating)


def _mirror(state: OfficeState) -> None:
    if proposal := _mirrored(state):
        proposals.apply(state, proposal)
    elif state.held:
        result = mirror.mirror_clipping(state.shown_held, state.catalog)
        state.change_held(result.layout, is_turned=True)
        state.workspace.say(_without_view(result, state.catalog))


def _without_view(result: mirror.Mirrored, catalog: Catalog) -> str:
    if not result.without_view:
        return ""
    names = join_names(result.without_view, most=_MOST_NAMED)
    unknown = {placed.type for placed in result.layout.furniture if not catalog.get(placed.type)}
    guess = "" if unknown.isdisjoint(result.without_view) else " A placeholder is taken to be one tile wide."
    return f"Moved without a mirrored view: {names}.{guess}"
