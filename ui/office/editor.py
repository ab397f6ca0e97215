"""The tab of one office."""

from functools import cached_property

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QHBoxLayout,
    QLineEdit,
    QSizePolicy,
    QVBoxLayout,
)

from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Tile
from asset_manager.office.edits.grid import Region
from ui.office import room_commands, tab_commands
from ui.office.canvas.picture import rect_of
from ui.office.forms.form import OfficeForm
from ui.office.furnishing import Furnishing
from ui.office.play import Player
from ui.office.proposals import PreviewedCommand, Previewer
from ui.office.room_merging import merge_menu
from ui.office.stamps import item_clipping
from ui.office.state import PLACE, REGION, SELECT, SELECT_ROOM, Layer, OfficeState
from ui.office.team_removal import team_menu
from ui.office.tools.lines import add_line_rows
from ui.office.view import OfficeCanvas
from ui.state.refs import FileRef, ItemRef, OfficeRef, PlacementRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.commands import CommandAction, fill_flat, menu_button, show_name, toolbar_of
from ui.widgets.editor import Editor
from ui.widgets.menu import Menu, add_submenu


class OfficeEditor(Editor[OfficeRef]):
    """The tab of an office."""

    menu_title = "&Office"

    def __init__(self, workspace: Workspace, target: OfficeRef) -> None:
        super().__init__(workspace, target)
        self.state = OfficeState(workspace, target.document, self)
        self.canvas = OfficeCanvas(self.state)
        self.player = Player(workspace, target.document, self)
        self._furnishing = Furnishing(self.state)
        self._pet_type: int | None = None
        for action in self.add_commands(
            tab_commands.rows(self.state, self.canvas, self.player, self._furnishing)
        ):
            if isinstance(action.command, PreviewedCommand):
                Previewer(self.state, action, action.command.propose)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(self._toolbars())
        layout.addWidget(self.canvas, 1)
        self.setFocusProxy(self.canvas)
        target.document.changed.connect(self._follow_layout)
        workspace.selection_changed.connect(self._follow_selection)
        workspace.place_requested.connect(self._start_placing)
        self.player.stepped.connect(self._show_play)
        self.canvas.menu_requested.connect(self._open_menu)
        self.canvas.opened.connect(self._action("office.edit_item").trigger)
        self.canvas.hovered.connect(self._take_keys)
        self.state.changed.connect(self._share_keys)
        self.state.pet_chosen.connect(self._preview_pet)
        self.state.keys_returned.connect(self.canvas.setFocus)
        for tool in self.state.tools:
            if tool.name:
                # Or Esc would not stop a tool that was chosen from the menu.
                self._action(f"office.{tool.id}").triggered.connect(lambda: self.canvas.setFocus())

    @property
    def title(self) -> str:
        return self.target.document.title

    @property
    def view(self) -> OfficeCanvas:
        return self.canvas

    def form(self) -> OfficeForm:
        return self._form

    @property
    def form_comes_first(self) -> bool:
        return self.state.held is not None

    def previewed(self) -> Ref:
        sheet = (
            None
            if self._pet_type is None
            else dict(enumerate(self.workspace.library.pets)).get(self._pet_type)
        )
        return FileRef(self.workspace.document_of(sheet.pack), sheet.path) if sheet else self.target

    def refresh(self) -> None:
        self.canvas.follow_office()
        self._form.refresh()
        # Play takes in all other edits with its next frame.
        if self.player.playing and self.canvas.picture.needs_play_update:
            self._show_play()

    def reveal(self, ref: Ref) -> None:
        self.state.tools.choose(SELECT)
        if isinstance(ref, PlacementRef) and ref.exists:
            self.state.show(Layer.FURNITURE)
            self.state.select([ref.index])
            rect = self.canvas.picture.footprint(ref.index)
        elif isinstance(ref, OfficeRef) and ref.tile:
            tile = Region(*ref.tile, 1, 1)
            self.state.select((), tile.intersection(Region.whole(self.state.layout)))
            rect = rect_of(tile)
        else:
            return
        if not self.canvas.is_in_view(rect):
            self.canvas.look_at(rect.center(), self.canvas.zoom)

    def export(self) -> None:
        from ui.office.export import export_office

        export_office(self, self.workspace, self.target.document, self.player.count)

    def stop(self) -> None:
        self.player.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.state.resume()

    @cached_property
    def _form(self) -> OfficeForm:
        return OfficeForm(self.state, self._action)

    def _action(self, command_id: str) -> CommandAction:
        return next(action for action in self.commands if action.command.id == command_id)

    def _toolbars(self) -> QHBoxLayout:
        """In a narrow tab the tools fold away, but Show and Play stay."""
        play = self._action("office.play")
        tools = toolbar_of((action for action in self.commands if action is not play), "Office tools")
        toolbar = toolbar_of([play], "Office view")
        show, menu = menu_button("Show", "eye")
        show.setToolTip("Overlays and layers")
        show.setAccessibleName("Overlays and layers")
        fill_flat(menu, (action for action in self.commands if action.command.id.startswith("office.show.")))
        toolbar.insertWidget(play, show)
        toolbar.insertSeparator(play)
        show_name(toolbar, play)
        toolbar.addWidget(self.player.count_field)
        toolbar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout()
        row.addWidget(tools, 1)
        row.addWidget(toolbar)
        return row

    def _preview_pet(self, pet_type: int | None) -> None:
        if pet_type != self._pet_type:
            self._pet_type = pet_type
            self.previewed_changed.emit()

    def _follow_layout(self) -> None:
        if all(pet.pet_type != self._pet_type for pet in self.state.layout.pets or ()):
            self._preview_pet(None)
        # First, since the selection's outlines are taken from the picture.
        self.refresh()
        if not self.state.acting:
            self.state.sync_region()

    def _follow_selection(self) -> None:
        state = self.state
        if not state.acting:
            state.sync_region()
            if state.tools.is_chosen(PLACE) and state.keeps_placing and (entry := self._chosen_entry()):
                self._start_placing(entry.id)
            elif state.tools.is_chosen(PLACE) or (
                state.selected and state.tools.current.id not in (SELECT, REGION)
            ):
                state.tools.choose(SELECT)
        self.canvas.follow_selection()
        self._form.refresh()

    def _chosen_entry(self) -> Entry | None:
        """If this tab is in front, and one item of the Library is selected."""
        selection = self.workspace.selection
        if self.workspace.front == self.target and len(selection) == 1 and isinstance(selection[0], ItemRef):
            return self.workspace.entry_of(selection[0])
        return None

    def _start_placing(self, entry_id: str) -> None:
        state = self.state
        if self.workspace.front == self.target and (entry := state.catalog.get(entry_id)):
            held = item_clipping(state, entry)
            if held != state.held or not state.keeps_placing:
                state.hold(held, repeat=True)

    def _show_play(self) -> None:
        self.player.show_in(self.canvas.preview)
        self.canvas.picture.play(self.player.actors(), self.player.showing())

    def _share_keys(self) -> None:
        """What was just taken from the Library can be turned while that still has the focus."""
        contexts = Qt.ShortcutContext
        context = contexts.WindowShortcut if self.state.held else contexts.WidgetWithChildrenShortcut
        for name in ("rotate", "rotate_back", "toggle"):
            self._action(f"office.{name}").setShortcutContext(context)

    def _take_keys(self) -> None:
        """Coming back from the Library with an item, or from the tool's options, the canvas's keys work."""
        focused = QApplication.focusWidget()
        if (
            focused
            and not isinstance(focused, QLineEdit | QAbstractSpinBox)
            and self._form.isAncestorOf(focused)
        ):
            self.canvas.setFocus()
        if self.state.held and not self.canvas.hasFocus():
            self.canvas.setFocus()

    def _open_menu(self, position: QPoint, tile: Tile) -> None:
        self.workspace.commands_changed.emit()
        state, menu = self.state, Menu(self)
        if state.room:
            groups: tuple[str, ...] = (room_commands.FURNISH, room_commands.ROOM, room_commands.STAMPS)
        elif state.selected or state.region:
            groups = ("arrange", "clipboard", "type", room_commands.STAMPS)
        else:
            groups = ("clipboard", "grid")
            if not state.tools.is_chosen(SELECT_ROOM):
                menu.addAction(self._action(f"office.{SELECT_ROOM}"))
                menu.addSeparator()
            if state.layout.contains(*tile):
                add_line_rows(state, menu, tile)
                menu.addSeparator()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_flat(menu, (action for action in self.commands if action.command.group in groups))
        if state.room:
            for name, choices in (
                ("office.restyle", room_commands.style_menu(self._furnishing, menu)),
                ("office.remove_team", team_menu(state, self._furnishing, menu)),
                ("office.merge_room", merge_menu(state, menu)),
            ):
                menu.insertMenu(self._action(name), choices).setEnabled(self._action(name).isEnabled())
                menu.removeAction(self._action(name))
            menu.addActions([self._action("office.copy"), self._action("office.duplicate")])
            add_line_rows(state, add_submenu(menu, "Columns and rows"), tile)
            # Beside the room, or it would hide what its rows preview.
            right = self.canvas.mapFromScene(rect_of(state.room.box).topRight()).x()
            if right < self.canvas.width():
                position = QPoint(self.canvas.mapToGlobal(QPoint(right + 8, 0)).x(), position.y())
        menu.popup(position)
