"""The palettes side by side, as a matrix of hue shifts, or one of them before and after."""

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from asset_manager.art.characters import ASSIGNED_HUES
from asset_manager.art.tint import hue_shifted
from asset_manager.blobs import Blob
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.sheets import index_of, kind_of
from asset_manager.characters.stage import Figure
from asset_manager.png import as_shown
from ui.character.board import Board, Place, turnaround
from ui.character.board_view import BoardView
from ui.character.changes import add_sheet, credits_for_copy, index_text, title_of
from ui.character.pages import Page
from ui.character.pose import PoseBar
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.fields import SliderField
from ui.widgets.text import label

_ASSIGNED = f"Pixel Agents assigns {ASSIGNED_HUES[0]}° to {ASSIGNED_HUES[-1]}°"
_ROW_PIXELS = 230


class ComparePage(QWidget):
    """The page that compares palettes and hue shifts."""

    def __init__(self, workspace: Workspace, pose: PoseBar, ref: FileRef) -> None:
        super().__init__()
        self._workspace, self._pose, self._ref, self._page = workspace, pose, ref, Page.SIDE_BY_SIDE
        self._kind = kind_of(ref.path)
        self._refs: dict[Place, FileRef] = {}
        self.view = BoardView("Comparison", workspace.clock)
        self._hue = SliderField("Hue shift", 0, 360, suffix="°")
        self._hue.slider.setPageStep(15)
        if self._kind is CHARACTER:
            self._hue.setToolTip(f"{_ASSIGNED} once every palette is in use")
        self._step, self._label = SliderField("Hue step", 5, 180, suffix="°"), label()
        self._step.show_value(30)
        self._step.setToolTip("The step between the matrix's columns")
        self._save = QPushButton(f"Save as new {self._kind.noun}")
        self._save.setToolTip(f"Add the picked {self._kind.noun} to your pack with this hue shift")
        row = QHBoxLayout()
        row.setContentsMargins(6, 4, 6, 4)
        row.setSpacing(6)
        for widget in (self._label, self._hue, self._step, self._save):
            row.addWidget(widget, isinstance(widget, SliderField))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.view, 1)
        layout.addLayout(row)
        self._hue.edited.connect(self._redraw)
        self._step.edited.connect(self._redraw)
        self._save.clicked.connect(self._save_shift)
        self.view.picked.connect(self._pick)

    def show_sheet(self, ref: FileRef, page: Page) -> None:
        self._ref, self._page = ref, page
        self._label.setText("Hue step" if page is Page.MATRIX else "Hue shift")
        self._step.setVisible(page is Page.MATRIX)
        self._hue.setVisible(page is not Page.MATRIX)
        self._redraw()

    def _redraw(self) -> None:
        stage, hue, sheet = self._pose.stage, self._hue.value, self._ref.blob
        self._refs = {}
        if self._page is Page.BEFORE_AND_AFTER:
            board = turnaround(stage, [("Before", sheet, 0), (f"After\n{hue}°", sheet, hue)])
        else:
            board = self._matrix() if self._page is Page.MATRIX else self._side_by_side()
        own = (place for place, ref in self._refs.items() if ref == self._ref)
        self.view.show_board(board, min(own, key=lambda p: abs(board.figure(p).hue - hue), default=None))
        self._save.setEnabled(self._picked_hue % 360 != 0)

    @property
    def _picked_hue(self) -> int:
        """In the matrix, that of the column nearest to the slider."""
        board, place = self.view.board, self.view.current
        return board.figure(place).hue if board and place else self._hue.value

    def _compared(self) -> list[FileRef]:
        """Every loaded sheet in order, then this one if Pixel Agents skips it."""
        workspace, own = self._workspace, self._ref
        refs = [FileRef(workspace.document_of(s.pack), s.path) for s in self._kind.loaded(workspace.library)]
        return refs + [own] * (index_of(workspace.library, own.document.value, own.path) is None)

    def _name(self, ref: FileRef) -> str:
        return f"{index_text(self._workspace, ref)}\n{title_of(ref).removesuffix('.png')}"

    def _side_by_side(self) -> Board:
        refs, stage = self._compared(), self._pose.stage
        width = max(_ROW_PIXELS // (stage.size[0] + 4), round((2 * len(refs)) ** 0.5))
        self._refs = {divmod(number, width): ref for number, ref in enumerate(refs)}
        figures = [Figure(ref.blob, self._pose.direction, self._hue.value) for ref in refs]
        rows = [figures[start : start + width] for start in range(0, len(figures), width)]
        return Board(stage, rows, captions=list(map(self._name, refs)))

    def _matrix(self) -> Board:
        refs, hues = self._compared(), range(0, 360, self._step.value)
        self._refs = {(row, column): ref for row, ref in enumerate(refs) for column in range(len(hues))}
        return Board(
            self._pose.stage,
            [[Figure(ref.blob, self._pose.direction, hue) for hue in hues] for ref in refs],
            list(map(self._name, refs)),
            [f"{hue}°" for hue in hues],
            marked=[n for n, hue in enumerate(hues) if hue in ASSIGNED_HUES and self._kind is CHARACTER],
            mark_text=_ASSIGNED,
        )

    def _pick(self, place: Place) -> None:
        if not (self.view.board and (ref := self._refs.get(place))):
            return
        self._hue.show_value(self.view.board.figure(place).hue)
        self._workspace.select(ref)
        if ref == self._ref:
            self._redraw()
        else:
            self._workspace.moved.emit(self._ref, ref)

    def _save_shift(self) -> None:
        hue, name = self._picked_hue, title_of(self._ref)
        with self._workspace.refusing():
            image = hue_shifted(as_shown(self._kind.used_part(self._ref.blob.image)), hue)
            step = f"Save {name} shifted by {hue}°"
            sheet, credits = Blob.of_image(image), credits_for_copy(self._ref)
            add_sheet(self, self._workspace, self._kind, sheet, f"{name} {hue}", step, credits=credits)
