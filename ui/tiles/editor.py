"""The tab of a floor, wall or carpet sheet: its pixels beside a map of its pieces joined."""

from PIL.Image import Image
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QPushButton, QSplitter, QVBoxLayout, QWidget

from asset_manager.blobs import Blob
from asset_manager.office.sample_map import PIECE_SIZES, SHEET_SIZES, default_shade, draw_sample_map
from ui.pixels.editor import PixelEditor
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.tiles import labels
from ui.tiles.map_view import SampleMapView, marking_pen
from ui.widgets.commands import Command, toolbar_of
from ui.widgets.dialogs import ask
from ui.widgets.editor import Editor
from ui.widgets.fields import SliderField
from ui.widgets.pixel_view import PixelView
from ui.widgets.text import label
from ui.widgets.theme import GAP, MARGIN

_COPY = "Edit a copy of the base…"


class TileSheetEditor(Editor[FileRef]):
    """The tab of a floor, wall or carpet sheet."""

    menu_title = "&Tiles"

    def __init__(self, workspace: Workspace, target: FileRef) -> None:
        super().__init__(workspace, target)
        self._kind = kind = target.kind
        self._shade = default_shade(kind, workspace.library)
        self.pixels = PixelEditor(self, self._store, unlock=self._offer_copy)
        self.pixels.set_cells(labels.cells_of(kind))
        self.mark = self.pixels.view.scene().addRect(QRectF(), marking_pen())
        self.mark.hide()
        self.map = SampleMapView(kind)
        self._tinted, self._hue = QCheckBox("Tinted"), SliderField("Hue of the trial map", 0, 360, suffix="°")
        self._tinted.setChecked(kind != "carpets")
        self._tinted.setToolTip("Tints the map as an office would. The sheet stays as it is.")
        self._hue.show_value(round(self._shade.h))
        self._notice, self._copy_button = label(wrap=True), QPushButton(_COPY)
        self._banner = QFrame()
        self._banner.setObjectName("banner")
        self._lay_out()
        for signal in (self.pixels.surface.changed, self.map.edited, self._tinted.toggled, self._hue.edited):
            signal.connect(self._redraw_map)
        self.map.piece_pointed.connect(self._point_from_map)
        self._copy_button.clicked.connect(self._request_copy)
        self.pixels.view.viewport().installEventFilter(self)
        workspace.documents_changed.connect(self._show_notice)
        self.refresh()

    @property
    def title(self) -> str:
        return self.target.name

    @property
    def view(self) -> PixelView:
        return self.pixels.view

    def refresh(self) -> None:
        blob = self.target.blob
        if cause := blob.image_error:
            self.pixels.show_note(f"{self.target.name} cannot be shown: {cause}.")
        else:
            self.pixels.resizable = blob.image.size != SHEET_SIZES[self._kind]
            self.pixels.show_image(blob.image, self.target)
        self._show_notice()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self.map.mark(self._piece_at(self.view.to_scene(event.position())))
        elif event.type() == QEvent.Type.Leave:
            self.map.mark(None)
        return False

    def _piece_at(self, point: QPointF) -> int | None:
        width, height = PIECE_SIZES[self._kind]
        col, row = int(point.x() // width), int(point.y() // height)
        return row * 4 + col if self._kind != "floors" and 0 <= col < 4 and 0 <= row < 4 else None

    def _point_from_map(self, piece: int | None) -> None:
        if piece is None or self._kind == "floors":
            self.mark.hide()
            self.workspace.pointer_text.emit("")
            return
        width, height = PIECE_SIZES[self._kind]
        self.mark.setRect(piece % 4 * width, piece // 4 * height, width, height)
        self.mark.show()
        self.workspace.pointer_text.emit(labels.describe_piece(self._kind, piece))

    def _redraw_map(self) -> None:
        surface, tinted = self.pixels.surface, self._tinted.isChecked()
        self._hue.setEnabled(tinted)
        shade = self._shade._replace(h=self._hue.value) if tinted else None
        sheet = surface.draft or surface.image
        self.map.show_map(draw_sample_map(self._kind, sheet, self.map.painted, shade, self.workspace.library))

    def _show_notice(self) -> None:
        if self.target.exists:
            self._notice.setText(labels.notice(self.workspace, self.target))
            self._banner.setVisible(bool(self._notice.text()))
            self._copy_button.setVisible(self.target.document.locked)

    def _store(self, name: str, image: Image) -> None:
        """The stroke that led to the offer goes into the copy."""
        self._offer_copy()
        if not (pack := self.target.document).locked:
            changed = pack.value.with_files({self.target.path: Blob.of_image(image)})
            self.workspace.edit(f"{name} in {self.target.name}", {pack: changed})

    def _offer_copy(self) -> None:
        question = f"{labels.READ_ONLY}\n\nSave a copy of the whole base, and edit the sheet there?"
        if self.target.document.locked and ask(self, question, [_COPY]):
            self._request_copy()

    def _request_copy(self) -> None:
        self.workspace.base_copy_requested.emit()

    def _lay_out(self) -> None:
        banner = QHBoxLayout(self._banner)
        banner.setContentsMargins(8, 4, 8, 4)
        banner.addWidget(self._notice, 1)
        banner.addWidget(self._copy_button)
        rows = [
            Command(
                "tiles.reset", "Show every piece on the map", self.map.reset, "", "rotate-back", "map", True
            ),
            Command("tiles.clear", "Clear the map", self.map.clear, "", "delete", "map", True),
        ]
        heading, tint = QHBoxLayout(), QHBoxLayout()
        title = label("Paint here to try it", bold=True)
        title.setToolTip(self.map.accessibleDescription())
        heading.addWidget(title, 1)
        heading.addWidget(toolbar_of(self.add_commands(rows), "Trial map tools"))
        tint.setSpacing(MARGIN)
        tint.addWidget(self._tinted)
        tint.addWidget(self._hue, 1)
        side = QWidget()
        column = QVBoxLayout(side)
        column.setContentsMargins(MARGIN, 0, MARGIN, GAP)
        column.setSpacing(GAP)
        column.addLayout(heading)
        column.addWidget(self.map, 1)
        column.addLayout(tint)
        column.addWidget(label(labels.HOW_IT_IS_DRAWN[self._kind], wrap=True, muted=True))
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        splitter.addWidget(self.pixels)
        splitter.addWidget(side)
        splitter.setSizes([4600, 3200])
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self._banner)
        whole.addWidget(splitter, 1)
