"""Edits that the canvas shows while the pointer rests on their button or menu row, before the click."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QAction, QCursor, QEnterEvent, QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QWidget

from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits import clipboard
from asset_manager.office.edits.doors import standing_before
from asset_manager.office.edits.grid import Region, occupied_tiles, resize_grid, with_headroom
from asset_manager.office.edits.rehanging import newly_covered
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import count_by_area
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import footprint_rect
from ui.office.display import OfficeDisplay
from ui.office.furnishing_notes import lost_desks_note
from ui.office.state import OfficeState
from ui.widgets.commands import Command
from ui.widgets.dialogs import ask
from ui.widgets.text import counted

_NOOK = 3
"""So few tiles behind furniture are not worth a warning."""


class Question(NamedTuple):
    """What is asked before an edit takes out furniture, and the button that agrees."""

    text: str
    choice: str
    about: Room | None = None
    """A room that is to go. The canvas then marks it, in place of showing the result."""


class Proposal(NamedTuple):
    """An edit that is worked out but not yet made: its undo label, its result and what to know about it."""

    label: str
    layout: Layout
    note: str = ""
    headroom: int = 0
    """The rows that the grid gains at its top."""
    question: Question | None = None
    bands: Sequence[QRectF] = ()
    """The places that its preview marks."""
    room: Room | None = None
    """The room that its preview outlines, if not the selected one as it is. It may have no tiles."""
    trim: Region | None = None
    """The smaller grid that the click leaves. The preview keeps the present one."""
    is_at_pointer: bool = False
    """Whether the user has pointed at its place, so that the view has no need to scroll to the change."""
    floating: clipboard.FloatingRegion | None = None
    """The selected region, if it goes on floating in the result."""

    @property
    def preview(self) -> Layout:
        """Without those rows, so that the office stays where it is on the screen."""
        return with_headroom(self.layout, -self.headroom)

    @property
    def feedback(self) -> Feedback:
        """Its note says that it is a preview, which could else be taken for the edit."""
        note = f"Preview: {self.label}. {self.note}".strip()
        return Feedback(bands=self.bands, preview=self.preview, note=note, room=self.room)


Propose = Callable[[], Proposal | None]
"""Raises AssetError with the reason if the edit cannot be made."""


@dataclass(frozen=True)
class PreviewedCommand(Command):
    """A command whose result can be shown beforehand."""

    propose: Propose = field(kw_only=True)


def cut_off_note(state: OfficeState, after: Layout, before: Layout | None = None) -> str:
    """Warns of seats that lose their way in, or else their computer, or else of floor that is shut off."""
    before, catalog = before or state.layout, state.catalog
    old, new = (unreachable(layout, catalog) for layout in (before, after))
    if (seats := len(new.seats) - len(old.seats)) > 0:
        teams = count_by_area(after, new.seats) - count_by_area(before, old.seats)
        whose = f" in {join_names(teams)}" if teams.total() == seats else ""
        return f"This leaves no way to {counted(seats, 'seat')}{whose}."
    if note := lost_desks_note(before, after, catalog):
        return note
    tiles = _count_bare(after, catalog, new.floor) - _count_bare(before, catalog, old.floor)
    return f"This leaves no way to {tiles} tiles of floor." if tiles > _NOOK else ""


def _count_bare(layout: Layout, catalog: Catalog, floor: set[Tile]) -> int:
    """Nobody misses the floor under the backs of desks that stand at a wall."""
    covered = (occupied_tiles(placed, catalog).tiles for placed in layout.furniture) if floor else ()
    return len(floor.difference(*covered))


def door_note(state: OfficeState, after: Layout) -> str:
    """Names the furniture that has come to stand before a door."""
    was = standing_before(state.layout, state.catalog, state.rooms.doorway_tiles)
    now = standing_before(after, state.catalog, Rooms(after).doorway_tiles)
    names = [name for name in now if name not in was]
    return f"It puts {join_names(names)} before a door." if names else ""


def opened_note(layout: Layout, catalog: Catalog, doorways: Sequence[Region]) -> str:
    if not doorways:
        return ""
    names = standing_before(layout, catalog, [tile for doorway in doorways for tile in doorway.tiles])
    onto = f", partly onto {join_names(names)}" if names else ""
    return f"It opens {counted(len(doorways), 'door')}{onto}."


def moved_aside_note(state: OfficeState, before: Layout, after: Layout) -> str:
    """For an edit that adds and takes out no furniture."""
    catalog, pairs = state.catalog, enumerate(zip(before.furniture, after.furniture, strict=True))
    if not (moved := {index: catalog.name_of(now.type) for index, (was, now) in pairs if was != now}):
        return ""
    leaves_room = any(
        (moved.keys() & room.furniture(before, catalog)).difference(room.furniture(after, catalog))
        for room in Rooms(before).rooms
    )
    where = "aside"
    if leaves_room:
        where += ", for lack of space into another room"
    elif newly_covered(before, after, catalog):
        where += ", where other furniture hides some or all of it"
    return f"It moves {join_names(dict.fromkeys(moved.values()))} {where}."


def confirm(state: OfficeState, proposal: Proposal) -> bool:
    return not proposal.question or answer(state, proposal, {}) is not None


def answer(state: OfficeState, proposal: Proposal, others: Mapping[str, Proposal]) -> Proposal | None:
    """Asks its question, with the result of the button in view. The chosen edit, or None if declined."""
    parent, layout, question = state.parent(), state.layout, proposal.question
    assert isinstance(parent, QWidget) and question
    canvas, choices = parent.findChild(OfficeDisplay), {question.choice: proposal, **others}
    assert canvas

    def show(choice: str | None) -> None:
        if choice and not question.about:
            state.pending.emit(choices[choice].feedback)
        else:
            state.pending.emit(_losses(state, proposal)._replace(room=question.about))
        canvas.reveal_preview()

    try:
        show(question.choice)
        places = canvas.places_on_screen
        chosen = ask(parent, question.text, list(choices), about=places, preview=show)
    finally:
        state.pending.emit(None)
    if chosen is None:
        return None
    require_unchanged(state, layout)
    return choices[chosen]


def _losses(state: OfficeState, proposal: Proposal) -> Feedback:
    """The office as it is, with marks on what the edit takes out."""
    kept = {placed.uid for placed in proposal.layout.furniture}
    lost = (placed for placed in state.layout.furniture if placed.uid not in kept)
    rects = [footprint_rect(placed, state.catalog.get(placed.type)) for placed in lost]
    note = "As it is now." + " The furniture that would go is marked in red." * bool(rects)
    return Feedback(preview=state.layout, losses=rects, note=note)


def require_unchanged(state: OfficeState, layout: Layout) -> None:
    """The file may be reloaded while a question or a menu is open, and an edit would then overwrite that."""
    if state.layout is not layout:
        raise AssetError("The office changed in the meantime. Try again.")


def apply(state: OfficeState, proposal: Proposal) -> None:
    """One undo step, after which the same furniture or region is selected."""
    region, before, layout = state.region, state.layout, proposal.layout
    if layout is before:
        raise AssetError(f"That changes nothing. {proposal.note}".strip())
    # Once furniture is taken out, the selected indexes are those of other pieces.
    selected: list[int] | None = [] if len(layout.furniture) < len(before.furniture) else None
    if region:
        # A moved region may lie over furniture that is not its own.
        under = set(clipboard.furniture_in(before, state.catalog, region)).difference(state.selected)
        beneath = {before.furniture[index].uid for index in under}
        region = region._replace(row=region.row + proposal.headroom)
        inside = clipboard.furniture_of(layout, state.catalog, region)
        selected = [index for index in inside if layout.furniture[index].uid not in beneath]
    frame = proposal.trim or Region(0, -proposal.headroom, before.cols, before.rows + proposal.headroom)
    if proposal.trim:
        layout = resize_grid(layout, frame)
    if proposal.floating:
        state.float_region(proposal.label, proposal.floating, (0, 0))
    else:
        state.commit(proposal.label, layout, select=selected, region=region, corner=(frame.col, frame.row))
    if not proposal.is_at_pointer:
        state.applied.emit(resize_grid(before, frame), layout)
    state.workspace.report(f"Done: {proposal.label}. {proposal.note}".strip())


class Previewer(QObject):
    """Shows a proposal on the canvas while its action is highlighted, or its button pointed at."""

    def __init__(self, state: OfficeState, source: QAction | QAbstractButton, propose: Propose) -> None:
        super().__init__(source)
        self._state, self._source, self._propose = state, source, propose
        self._menu: QMenu | None = None
        if isinstance(source, QAction):
            source.hovered.connect(self._show_from_menu)
        else:
            source.installEventFilter(self)
            source.clicked.connect(self._hide)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        by_tab = isinstance(event, QFocusEvent) and event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            self._state.clicked_at = event.globalPosition().toPoint()
        # A click can bring up another page, whose button is then under a pointer that has not moved.
        pointed = (
            isinstance(event, QEnterEvent) and event.globalPosition().toPoint() != self._state.clicked_at
        )
        if pointed or (event.type() == QEvent.Type.FocusIn and by_tab):
            self._show()
        elif event.type() == QEvent.Type.Leave or (event.type() == QEvent.Type.FocusOut and by_tab):
            self._hide()
        return False

    def _show_from_menu(self) -> None:
        menu = QApplication.activePopupWidget()
        if isinstance(menu, QMenu) and self._menu is None:
            self._menu = menu
            menu.aboutToHide.connect(self._leave_menu)
            menu.hovered.connect(self._follow_menu)
            self._show()

    def _follow_menu(self, action: QAction) -> None:
        # The next row's own preview, if it has one, is on the canvas by now.
        if action is not self._source:
            self._leave_menu(keep_preview=action.isEnabled() and action.findChild(Previewer) is not None)

    def _leave_menu(self, *, keep_preview: bool = False) -> None:
        if menu := self._menu:
            self._menu = None
            menu.aboutToHide.disconnect(self._leave_menu)
            menu.hovered.disconnect(self._follow_menu)
            if not keep_preview:
                self._hide()

    def _show(self) -> None:
        try:
            proposal = self._propose() if self._source.isEnabled() else None
        except AssetError as error:
            self._state.previewed.emit(Feedback(refusal=str(error)))
        else:
            self._state.previewed.emit(proposal.feedback if proposal else Feedback())

    def _hide(self) -> None:
        self._state.previewed.emit(Feedback())


def add_previewed_row(
    state: OfficeState, menu: QMenu, text: str, propose: Propose, run: Callable[[], None]
) -> None:
    """Adds a row of a menu that is not one of the tab's commands."""

    def refusing() -> None:
        # The menu may have covered a button, which would start its preview over the result.
        state.clicked_at = QCursor.pos()
        with state.workspace.refusing():
            run()

    Previewer(state, menu.addAction(text, refusing), propose)
