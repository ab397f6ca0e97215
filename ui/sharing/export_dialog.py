"""The dialog of Export pack: what goes into the zip, with a look at its pictures."""

from collections.abc import Mapping

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QMovie, QPixmap
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QScrollArea, QTabWidget, QVBoxLayout, QWidget

from asset_manager.blobs import Blob
from asset_manager.checks.problem import join_names
from asset_manager.sharing.pack_export import CONTACT_SHEET, SHOWROOM, PackExport
from ui.widgets.dialogs import FormDialog
from ui.widgets.text import label, tooltip

_PICTURE_WIDTH, _LIST_WIDTH, _NOTES_SHOWN, _NAMES_IN_TIP = 560, 300, 3, 30


class ExportDialog(FormDialog):
    """Lists what goes into a pack's zip, and asks about the sources."""

    def __init__(self, parent: QWidget, export: PackExport) -> None:
        super().__init__(parent, "Export pack", "Export…")
        self._export, self._column = export, QVBoxLayout()
        contents, [guide] = export.contents, export.guide
        self._add(label(f"The zip of {contents.name} holds", bold=True, wrap=True))
        has_credits = bool(contents.credits() or contents.info.credits)
        lines = (
            contents.summary,
            join_names(export.pictures, most=4) if export.pictures else "",
            f"{guide}: how to install it{', and the credits' if has_credits else ''}",
            f"your own {join_names(export.notices, most=4)}" if export.notices else "",
        )
        for line in filter(None, lines):
            self._add(label(f"•  {line}", wrap=True))
        self._sheets = self._tick(
            "Include the source sheets",
            {name: blob for name, blob in export.sheets.items() if not name.endswith(".json")},
            "The licence of bought sheets often forbids passing them on.",
        )
        self._source_art = self._tick(
            "Include the source art", export.source_art, "Pixel Agents does not use these."
        )
        self._column.addStretch()
        notes = export.notes()
        for note in notes[:_NOTES_SHOWN]:
            self._add(label(note, wrap=True))
        if (more := len(notes) - _NOTES_SHOWN) > 0:
            self._add(label(f"And {more:,} more; see Problems.", wrap=True))
        self._add(
            label(
                "Select the pack in the Library to set its name, author and licence.", wrap=True, muted=True
            )
        )
        columns = QHBoxLayout()
        columns.setSpacing(16)
        columns.addLayout(self._column)
        if export.pictures:
            columns.addWidget(self._previews(), 1)
        self.body.addLayout(columns)
        self.accept_button.setFocus()

    @property
    def files(self) -> dict[str, Blob]:
        return self._export.files(
            with_sheets=self._sheets.isChecked(), with_source_art=self._source_art.isChecked()
        )

    def _add(self, widget: QWidget) -> None:
        widget.setFixedWidth(_LIST_WIDTH)
        self._column.addWidget(widget)

    def _tick(self, text: str, files: Mapping[str, Blob], why_not: str) -> QCheckBox:
        tick = QCheckBox(text)
        if files:
            names = join_names((name.rpartition("/")[2] for name in files), most=3)
            tick.setToolTip(tooltip(join_names(files, most=_NAMES_IN_TIP)))
            self._column.addSpacing(8)
            self._add(tick)
            self._add(label(f"{names}. {why_not}", wrap=True, muted=True))
        return tick

    def _previews(self) -> QTabWidget:
        tabs, pictures = QTabWidget(), self._export.pictures
        tabs.setAccessibleName("Previews")
        tabs.setMinimumSize(_PICTURE_WIDTH + 28, 460)
        pages = {}
        if CONTACT_SHEET in pictures:
            sheet, ratio = QPixmap(), self.devicePixelRatio()
            sheet.loadFromData(pictures[CONTACT_SHEET].data)
            sheet = sheet.scaledToWidth(
                round(_PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
            )
            sheet.setDevicePixelRatio(ratio)
            pages["Contact sheet"] = QLabel(pixmap=sheet, alignment=Qt.AlignmentFlag.AlignCenter)
        if SHOWROOM in pictures:
            pages["Showroom"] = self._animation(pictures[SHOWROOM].data)
        for title, page in pages.items():
            area = QScrollArea(widgetResizable=True)
            area.setWidget(page)
            tabs.addTab(area, title)
        return tabs

    def _animation(self, data: bytes) -> QLabel:
        screen = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        movie = QMovie(screen)
        buffer = QBuffer(movie)
        buffer.setData(QByteArray(data))
        movie.setDevice(buffer)
        movie.jumpToFrame(0)
        size = movie.frameRect().size()
        movie.setScaledSize(size.scaled(_PICTURE_WIDTH, 420, Qt.AspectRatioMode.KeepAspectRatio))
        screen.setMovie(movie)
        movie.start()
        self.finished.connect(movie.stop)
        return screen
