"""The tab of one character or pet, on pages that compare, recolour and draw."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout

from asset_manager.characters.kinds import PET
from asset_manager.characters.sheets import kind_of
from asset_manager.png import encode_png
from asset_manager.storage.atomic import write_atomically
from ui.character.board import Board
from ui.character.board_view import BoardView
from ui.character.changes import index_text, title_of
from ui.character.compare import ComparePage
from ui.character.frames import FramesPage
from ui.character.pages import Page, last_page, remember_page
from ui.character.pose import PoseBar
from ui.character.problem_note import ProblemNote
from ui.character.recolour import RecolourPage
from ui.state.refs import FileRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.commands import Command, CommandAction, fill, menu_button, toolbar_of
from ui.widgets.dialogs import choose_destination
from ui.widgets.editor import Editor
from ui.widgets.export import export_clip
from ui.widgets.pixel_view import PixelView
from ui.widgets.text import empty_note

_SCALES, _USUAL_SCALE = (1, 2, 4, 8), 4
_PAGES = list(Page)


class CharacterEditor(Editor[FileRef]):
    """The tab of a character or a pet."""

    menu_title = "&Character"

    def __init__(self, workspace: Workspace, target: FileRef) -> None:
        super().__init__(workspace, target)
        self.page = last_page(workspace)
        self._kind = kind_of(target.path)
        self._tabs = QTabBar(expanding=False, drawBase=False)
        self._tabs.setObjectName("pages")
        self._tabs.setAccessibleName("Character pages")
        for number, page in enumerate(_PAGES):
            self._tabs.setTabToolTip(self._tabs.addTab(page.value), f"{page.value} ({number + 1})")
        self._problem_note, self._pose = ProblemNote(workspace), PoseBar(self._kind, workspace.library)
        self._compare = ComparePage(workspace, self._pose, target)
        self._recolour = RecolourPage(workspace, self._pose, target)
        actions = self.add_commands(self._rows())
        self._frames = FramesPage(self)
        self._unreadable = empty_note("There is nothing to show. Replace this file with a PNG, or delete it.")
        self._stack = QStackedWidget()
        for widget in (self._compare, self._recolour, self._frames, self._unreadable):
            self._stack.addWidget(widget)
        self._lay_out(actions)
        self._tabs.setCurrentIndex(_PAGES.index(self.page))
        self._tabs.currentChanged.connect(self._show_tab_page)
        self._pose.changed.connect(self.refresh)
        workspace.show_requested.connect(self._show_requested_page)
        self.refresh()

    @property
    def title(self) -> str:
        """Two packs may each have a char_0.png, so a character also says which palette it is."""
        name = title_of(self.target)
        if self._kind is PET:
            return name
        return f"{name} · {index_text(self.workspace, self.target).lower()}"

    @property
    def view(self) -> PixelView:
        return self._shown.view

    def refresh(self) -> None:
        is_readable = not self.target.blob.image_error
        self._problem_note.show_sheet(self.target)
        self._pose.show_library(self.workspace.library)
        self._pose.setVisible(is_readable and self.page is not Page.FRAMES)
        self._pose.facing.setEnabled(self.page in (Page.SIDE_BY_SIDE, Page.MATRIX))
        if is_readable:
            self._shown.show_sheet(self.target, self.page)
        self._stack.setCurrentWidget(self._shown if is_readable else self._unreadable)
        self.workspace.commands_changed.emit()

    def show_page(self, page: Page) -> None:
        self._tabs.setCurrentIndex(_PAGES.index(page))
        self.view.setFocus()

    def export(self) -> None:
        if self.page is Page.MATRIX:
            self._export_picture()
        elif self.page is Page.FRAMES:
            self._export_sheet()
        else:
            self._export_board()

    def showEvent(self, event: QShowEvent) -> None:
        # The Preview dock plays the selection.
        if not event.spontaneous():
            self.workspace.select(self.target)

    @property
    def _shown(self) -> ComparePage | RecolourPage | FramesPage:
        if self.page is Page.FRAMES:
            return self._frames
        return self._recolour if self.page is Page.RECOLOUR else self._compare

    @property
    def _player(self) -> BoardView:
        return self._recolour.view if self.page is Page.RECOLOUR else self._compare.view

    @property
    def _board(self) -> Board | None:
        return self._player.board if self._stack.currentWidget() in (self._compare, self._recolour) else None

    @property
    def _scale(self) -> int:
        scale = self.workspace.settings.value.character_export_scale
        return scale if scale in _SCALES else _USUAL_SCALE

    def _scale_row(self, scale: int) -> Command:
        return Command(
            f"studio.export_at_{scale}",
            f"Export at {scale}×",
            partial(self.workspace.settings.update, character_export_scale=scale),
            group="export",
            submenu="Export scale",
            checked=lambda: self._scale == scale,
        )

    def _rows(self) -> list[Command]:
        def has_board() -> bool:
            return self._board is not None

        page = partial(Command, group="pages")
        play = partial(Command, group="play", toolbar=True, enabled=has_board)
        export = partial(Command, group="export", enabled=has_board)
        return [
            *(
                page(f"studio.{p.name.lower()}", p.value, partial(self.show_page, p), str(number))
                for number, p in enumerate(_PAGES, 1)
            ),
            play(
                "studio.pause",
                "Pause",
                lambda: self._player.set_playing(not self._player.playing),
                "P",
                "pause",
                checked=lambda: not self._player.playing,
            ),
            play("studio.step", "Next frame", lambda: self._player.step(), ".", "step"),
            export("studio.export_board", "Export as an animation…", self._export_board),
            export(
                "studio.export_figure",
                f"Export the picked {self._kind.noun} as an animation…",
                self._export_figure,
                enabled=lambda: self._board and self._player.current,
            ),
            export("studio.export_picture", "Export as a picture with labels…", self._export_picture),
            export("studio.export_sheet", "Export the sheet…", self._export_sheet, enabled=None),
            *map(self._scale_row, _SCALES),
        ]

    def _lay_out(self, actions: list[CommandAction]) -> None:
        button, menu = menu_button("Export", "export")
        fill(menu, (action for action in actions if action.command.group.startswith("export")))
        toolbar = toolbar_of(actions, "Character tools")
        toolbar.addWidget(button)
        top = QHBoxLayout()
        top.addWidget(self._tabs, 1)
        top.addWidget(toolbar)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addWidget(self._problem_note)
        layout.addWidget(self._pose)
        layout.addWidget(self._stack, 1)

    def _show_tab_page(self, index: int) -> None:
        self.page = _PAGES[index]
        remember_page(self.workspace, self.page)
        self.workspace.select(self.target)
        self.refresh()
        if not self._tabs.hasFocus():
            self.view.setFocus()

    def _show_requested_page(self, ref: Ref) -> None:
        if ref == self.target:
            self.show_page(last_page(self.workspace))

    def _export_board(self) -> None:
        if board := self._board:
            name = f"{self._kind.folder} {board.stage.activity.name}"
            export_clip(self, self.workspace, board.clip(), name, self._scale)

    def _export_figure(self) -> None:
        if (board := self._board) and (place := self._player.current):
            name = f"{title_of(self.target).removesuffix('.png')} {board.stage.activity.name}"
            export_clip(self, self.workspace, board.stage.clip(board.figure(place)), name, self._scale)

    def _export_picture(self) -> None:
        if board := self._board:
            picture = board.picture(self._player.frame_index, self._scale, self.font())
            self._write(f"{self._kind.noun}_{self.page.name.lower()}.png", encode_png(picture))

    def _export_sheet(self) -> None:
        self._write(self.target.path.rpartition("/")[2], self.target.blob.data)

    def _write(self, suggestion: str, data: bytes) -> None:
        if path := choose_destination(self, "Export picture", suggestion, "PNG (*.png)"):
            write_atomically(path, data)
            self.workspace.say(f"Exported {path}")
