"""Help > Manual: the pages of `docs/`, which come with the program and need no network."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QFont, QImage, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QTextBrowser, QWidget

from asset_manager.bundled import bundled

INDEX = "README.md"
_PICTURE_WIDTH = 620
_LINK = re.compile(r"(?<!!)\[([^\]]+)\]\(([\w-]+\.md)\)")


class _Page(QTextBrowser):
    """Shows one Markdown page, with its pictures made to fit."""

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        image = QImage(str(bundled("docs") / QUrl(name).path()))
        ratio = self.devicePixelRatio()
        width = round(min(image.width(), _PICTURE_WIDTH) * ratio)
        fitted = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation) if width else image
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def show_page(self, path: Path, anchor: str) -> None:
        self.setMarkdown(path.read_text(encoding="utf-8"))
        document = self.document()
        document.setDocumentMargin(16)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                style = frame.format()
                style.setCellPadding(4)
                style.setBorderBrush(self.palette().mid())
                style.setBottomMargin(10)
                frame.setFormat(style)
        wanted = None
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            if (spacing := block.blockFormat()).headingLevel():
                spacing.setTopMargin(16)
                spacing.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(spacing)
                # Qt's Markdown gives headings no anchors.
                if re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-") == anchor:
                    wanted = block
        top = document.documentLayout().blockBoundingRect(wanted).top() if wanted else 0
        self.verticalScrollBar().setValue(round(top))


class ManualDialog(QDialog):
    """Lists the manual's pages beside the one that is being read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Manual")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(940, 660)
        listed = _LINK.findall((bundled("docs") / INDEX).read_text(encoding="utf-8"))
        self._titles = {INDEX: "Contents"} | {name: title[0].upper() + title[1:] for title, name in listed}
        self.pages, self.page = QListWidget(), _Page(openLinks=False)
        self.pages.setObjectName("rows")
        self.pages.setAccessibleName("Pages")
        self.page.setAccessibleName("Page")
        self.pages.addItems(list(self._titles.values()))
        self.pages.setFixedWidth(190)
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * 1.1)
        self.page.setFont(font)
        row = QHBoxLayout(self)
        row.addWidget(self.pages)
        row.addWidget(self.page, 1)
        self.pages.currentRowChanged.connect(self._show_row)
        self.page.anchorClicked.connect(self._follow)
        self.pages.setCurrentRow(0)

    def _show_row(self, row: int, anchor: str = "") -> None:
        self.page.show_page(bundled("docs") / list(self._titles)[row], anchor)

    def _follow(self, link: QUrl) -> None:
        if not link.isRelative():
            QDesktopServices.openUrl(link)
            return
        if link.path() in self._titles:
            self.pages.setCurrentRow(list(self._titles).index(link.path()))
        self._show_row(self.pages.currentRow(), link.fragment())
