"""The tab of a sheet: its boxes, a preview of the selected ones, and the button that cuts."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSplitter, QToolButton, QVBoxLayout, QWidget

from asset_manager.errors import AssetError
from asset_manager.slicing.box_status import BoxStatus, pending_among
from asset_manager.slicing.drafts import draft_of
from ui.sheet.actions import SheetActions
from ui.sheet.canvas import SheetCanvas
from ui.sheet.form import BoxForm
from ui.sheet.preview import BoxPreview
from ui.sheet.slicer import Slicer, count_boxes
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.commands import fill, show_name, toolbar_of
from ui.widgets.editor import Editor, ItemDraft
from ui.widgets.menu import Menu
from ui.widgets.text import label
from ui.widgets.tool import OptionsStack

_NAMED = {"sheet-find": "Find sprites", "sheet-by-grid": "Grid"}
_COUNTED = {
    BoxStatus.NEW: "new",
    BoxStatus.CHANGED: "changed",
    BoxStatus.CUT: "cut",
    BoxStatus.EMPTY: "empty",
    BoxStatus.DISCARDED: "discarded",
    BoxStatus.LEAVING: "to remove",
}


class SheetEditor(Editor[FileRef]):
    """The tab of a sheet that is being cut into furniture."""

    menu_title = "&Sheet"

    def __init__(self, workspace: Workspace, target: FileRef) -> None:
        super().__init__(workspace, target)
        self.slicer = Slicer(self, workspace, target)
        self.canvas, self.preview = SheetCanvas(self.slicer), BoxPreview(self.slicer)
        self._form = BoxForm(self.slicer)
        self._actions = SheetActions(self.slicer, self.canvas, self._form)
        self._by_id = {action.command.id: action for action in self.add_commands(self._actions.rows())}
        self._form.addAction(self._by_id["sheet-cut"])
        self._form.renamed.connect(self.canvas.setFocus)
        self._summary = label()
        self._summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._clear = self._button("sheet-clear-erased")
        self._options = OptionsStack(self.slicer)
        self._is_stale = False
        self._arrange()
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.canvas.customContextMenuRequested.connect(self._show_menu)
        self.slicer.changed.connect(self._show)
        self.slicer.changed.connect(self.previewed_changed)
        self.slicer.read()

    @property
    def title(self) -> str:
        return self.target.name

    @property
    def view(self) -> SheetCanvas:
        return self.canvas

    def form(self) -> QWidget:
        return self._form

    def previewed(self) -> ItemDraft | str:
        slicer = self.slicer
        if not slicer.selected:
            return "Select a box to see it as an item."
        try:
            return ItemDraft(*draft_of(slicer.art, slicer.boxes, slicer.chosen[-1]))
        except AssetError as error:
            return str(error)

    def refresh(self) -> None:
        """A tab behind others waits until it is shown."""
        self.slicer.target, self._is_stale = self.target, not self.isVisible()
        if not self._is_stale:
            self.slicer.read()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale and self.target.exists:
            self.refresh()

    def _arrange(self) -> None:
        toolbar = toolbar_of(self.commands, "Sheet tools")
        for command_id, text in _NAMED.items():
            self._by_id[command_id].setIconText(text)
            show_name(toolbar, self._by_id[command_id])
        toolbar.addWidget(self._options)
        splitter = QSplitter(Qt.Orientation.Horizontal)
        splitter.addWidget(self.canvas)
        splitter.addWidget(self.preview)
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([1000, 180])
        footer = QHBoxLayout()
        footer.setContentsMargins(8, 4, 8, 4)
        footer.addWidget(self._summary, 1)
        footer.addWidget(self._clear)
        footer.addWidget(self._button("sheet-cut"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(toolbar)
        layout.addWidget(splitter, 1)
        layout.addLayout(footer)

    def _button(self, command_id: str) -> QToolButton:
        button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setDefaultAction(self._by_id[command_id])
        return button

    def _show(self) -> None:
        slicer, counts = self.slicer, self.slicer.counts
        listed = ", ".join(
            f"{counts[status]:,} {word}" for status, word in _COUNTED.items() if counts[status]
        )
        start = "Find the sprites, slice by a grid, or drag a box around one."
        self._summary.setText(
            slicer.error or (f"{count_boxes(len(slicer.boxes))}: {listed}" if listed else start)
        )
        self._summary.setWordWrap(bool(slicer.error))
        some = len(pending_among(slicer.box_states, slicer.to_cut))
        # With only finished boxes selected, it cuts all the others.
        every = (
            f"Cut all {some:,}" if slicer.selected and not slicer.to_cut and some > 1 else "Cut into items"
        )
        self._by_id["sheet-cut"].setIconText(
            f"Cut {count_boxes(some)} of {slicer.pending:,}" if some < slicer.pending else every
        )
        self._clear.setVisible(any(box.erased for box in slicer.chosen))
        self._options.show_only(self.canvas.tool.options)
        self.canvas.setEnabled(not slicer.error)

    def _show_menu(self, position: QPoint) -> None:
        if not self.canvas.tool.takes_right_button:
            groups = ("boxes", "item") if self.slicer.selected else ("add", "sheet")
            menu = Menu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            fill(menu, (action for action in self.commands if action.command.group in groups))
            menu.popup(self.canvas.mapToGlobal(position))
