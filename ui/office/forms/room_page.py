"""The selected room: its size, and what can be done with it."""

from PySide6.QtWidgets import QWidget

from asset_manager.office.edits.areas import labels
from asset_manager.office.edits.rooms import DOWN, RIGHT
from asset_manager.office.seats import find_seats
from ui.office.forms.page import Actions, Page
from ui.office.forms.room_area import RoomArea
from ui.office.forms.room_size_field import RoomSizeField
from ui.office.furnishing import Furnishing
from ui.office.room_commands import style_menu
from ui.office.room_furnishing import KINDS
from ui.office.room_merging import merge_menu
from ui.office.state import OfficeState
from ui.office.team_removal import team_menu
from ui.widgets.fields import ChoiceField, NumberField, column_layout, form_layout, row_of
from ui.widgets.text import counted, label

_MOST_DESKS = 100


class FurnishingRows(Page):
    """Furnish, Add desks, Restyle and Shuffle, for a room, a region or the whole office."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__(state, actions)
        furnishing = state.findChild(Furnishing)
        assert furnishing
        self._furnishing = furnishing
        self._count = NumberField("Number of desks", 1, _MOST_DESKS)
        self._count.setPrefix("× ")
        # Its three digits would else make the row wider than the Inspector.
        self._count.setMinimumWidth(self.fontMetrics().horizontalAdvance("× 100 "))
        # The button previews the number as it is typed, since its click would apply that.
        self._count.setKeyboardTracking(True)
        self._count.edited.connect(self._set_count)
        self._team = ChoiceField("Team of the desks")
        self._team.setToolTip("Whose desks are added and removed")
        self._team.edited.connect(self._choose_team)
        self._teams: list[str] | None = None
        self._remove_team = self.menu_button("Remove a team", team_menu(state, furnishing, self))
        self._for_office = row_of(self.button("Add a team…", "office.add_team"), self._remove_team)
        restyle = self.menu_button("Restyle", style_menu(furnishing, self))
        self._shuffle = self.button("Shuffle", "office.shuffle")
        self._form = form = form_layout(self)
        form.setContentsMargins(0, 0, 0, 0)
        kinds = (self.button(text, f"office.furnish_{kind}", narrow=True) for kind, text in KINDS.items())
        self._heading = label(bold=True)
        self._for_floor = self._heading, row_of(*kinds)
        for widget in self._for_floor:
            form.addRow(widget)
        add = self.button("Add desks", "office.add_desks", narrow=True)
        remove = self.button("Remove desks", "office.remove_desks", narrow=True)
        form.addRow(row_of(add, self._count, remove))
        form.addRow(self._team)
        form.addRow(self._for_office)
        form.addRow(row_of(restyle, self._shuffle))

    def refresh(self) -> None:
        self._heading.setText("Furnish as" if self.state.room else "Furnish the region as")
        has_floor = bool(self.state.room or self.state.region)
        for widget in self._for_floor:
            self._form.setRowVisible(widget, has_floor)
        self._form.setRowVisible(self._for_office, not has_floor)
        self._show_teams()
        self._form.setRowVisible(self._team, bool(self._teams) and not has_floor)
        self._count.show_value(self._furnishing.desk_count)
        self._shuffle.setEnabled(self._furnishing.shuffler.can_shuffle)

    def _show_teams(self) -> None:
        """The chosen one stays without desks too, or one click too many would take another team's."""
        state = self.state
        chosen, desks = state.team, state.desks_by_area
        if self._teams != (teams := [t for t in labels(state.layout) if t in desks or t == chosen]):
            self._teams = teams
            self._team.set_choices((f"Desks of {team or 'any team'}", team) for team in (None, *teams))
        self._team.show_value(chosen)
        self._remove_team.setVisible(bool(desks))

    def _choose_team(self, team: str | None) -> None:
        self.state.choose_team(team)
        if team and not self.state.team:
            self.state.workspace.refuse(f"{team} has too little floor. Select a room to change its desks.")

    def _set_count(self, count: int) -> None:
        self._furnishing.desk_count = count


class RoomPage(Page):
    """The page of the tool that selects rooms."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__(state, actions)
        self._empty, self._whole = QWidget(), FurnishingRows(state, actions)
        empty = form_layout(self._empty)
        empty.setContentsMargins(0, 0, 0, 0)
        empty.addRow(label("Click a room to furnish, restyle, mirror or resize it.", wrap=True, muted=True))
        empty.addRow(label("Whole office", bold=True))
        empty.addRow(self._whole)
        self._name, self._body = label(bold=True), QWidget()
        self._name.setAccessibleName("Room")
        self._sides = RoomSizeField("Room width", state, RIGHT), RoomSizeField("Room depth", state, DOWN)
        self._more = FurnishingRows(state, actions)
        self._area, body = RoomArea(state), form_layout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addRow(self._name)
        fit = self.button("Fit", "office.fit_room", narrow=True)
        fit.setToolTip("Shrink the room to fit its furniture")
        body.addRow("Width, depth", row_of(*self._sides, fit))
        body.addRow(self._more)
        body.addRow(
            row_of(self.button("Mirror", "office.mirror"), self.button("Keep as stamp…", "office.keep_stamp"))
        )
        clear, remove = self.button("Clear", "office.clear_room"), self.button("Remove", "office.remove_room")
        body.addRow(row_of(clear, self.menu_button("Merge", merge_menu(state, self)), remove))
        self._hint = label(
            "Point at a button to see its result. Drag a wall to resize; with Shift, only that wall moves.",
            wrap=True,
            muted=True,
        )
        column = column_layout(self)
        # The area's height differs, so above the buttons or in their form it would move them.
        for widget in (self._empty, self._body, self._area, self._hint):
            column.addWidget(widget)
        column.addStretch(1)

    def refresh(self) -> None:
        state, room = self.state, self.state.room
        self._empty.setVisible(room is None)
        for widget in (self._body, self._area, self._hint):
            widget.setVisible(room is not None)
        if room:
            inside = set(room.furniture(state.layout, state.catalog))
            seats = sum(seat.chair in inside for seat in find_seats(state.layout, state.catalog))
            self._name.setText(f"Room with {counted(len(inside), 'item')} and {counted(seats, 'seat')}")
            self._area.refresh()
        (self._more if room else self._whole).refresh()
        for field in self._sides:
            field.refresh()
