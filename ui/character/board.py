"""Figures in rows and columns, with labels: what every preview in a character's tab shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PIL.Image import Image
from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from asset_manager.art.characters import Direction
from asset_manager.art.clip import Clip
from asset_manager.blobs import Blob
from asset_manager.characters.stage import Figure, Stage
from asset_manager.png import blank, check_image_size
from ui.widgets.pixmaps import from_qimage, pixmap_of
from ui.widgets.theme import LIGHT

Place = tuple[int, int]
"""Row and column."""
DIRECTIONS = (Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP)
MARK = QColor(LIGHT.selection)
_GAP, _CAPTION_GAP, _PAD = 1, 12, 6


@dataclass(frozen=True)
class Board:
    """Figures in labelled rows and columns. Positions are in art pixels."""

    stage: Stage
    rows: Sequence[Sequence[Figure]]
    row_labels: Sequence[str] = ()
    column_labels: Sequence[str] = ()
    captions: Sequence[str] = ()
    """One under each figure, row by row."""
    marked: Sequence[int] = ()
    """Neighbouring columns, under a band that says `mark_text`."""
    mark_text: str = ""

    @property
    def places(self) -> Iterator[Place]:
        return ((row, column) for row, figures in enumerate(self.rows) for column in range(len(figures)))

    @property
    def pitch(self) -> tuple[int, int]:
        width, height = self.stage.size
        return (width + 4, height + _CAPTION_GAP) if self.captions else (width + _GAP, height + _GAP)

    @property
    def rect(self) -> QRectF:
        corner = self.box((len(self.rows) - 1, max(map(len, self.rows)) - 1)).bottomRight()
        return QRectF(QPointF(0, 0), corner)

    @property
    def beat(self) -> Clip:
        """Any one figure's clip; all keep its time."""
        return self.stage.timing(self.rows[0][0])

    def box(self, place: Place) -> QRectF:
        return QRectF(place[1] * self.pitch[0], place[0] * self.pitch[1], *self.stage.size)

    def figure(self, place: Place) -> Figure:
        return self.rows[place[0]][place[1]]

    def next_change(self, index: int) -> int:
        """The next frame that looks different. At a desk, figure and screen move at different times."""
        count = len(self.beat.frames)

        def look(number: int) -> list[Image]:
            return [self.stage.frame(figure, number % count) for figure in self.rows[0]]

        return next((n for n in range(index + 1, index + count) if look(n) != look(index)), index + 1)

    def label_room(self, font: QFont) -> QMarginsF:
        metrics = QFontMetricsF(font)
        left = max((metrics.size(0, text).width() + 2 * _PAD for text in self.row_labels), default=0)
        lines = bool(self.column_labels) + bool(self.marked)
        below = 2 * metrics.height() if self.captions else 0
        return QMarginsF(min(left, 140), lines * (metrics.height() + 4), 0, below)

    def clip(self) -> Clip:
        """The whole board in motion, without its labels."""
        size = round(self.rect.width()), round(self.rect.height())
        frames = tuple(blank(*size) for _ in self.beat.frames)
        for index, frame in enumerate(frames):
            for place in self.places:
                corner = self.box(place).topLeft().toPoint()
                frame.paste(self.stage.frame(self.figure(place), index), (corner.x(), corner.y()))
        return Clip(frames, self.beat.frame_seconds)

    def picture(self, index: int, scale: int, font: QFont) -> Image:
        """One frame with its labels, on white."""
        room = self.label_room(font) + _PAD
        size = (self.rect.size() * scale).grownBy(room).toSize()
        check_image_size(size.width(), size.height())
        picture = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(Qt.GlobalColor.white)
        with QPainter(picture) as painter:
            painter.setFont(font)
            painter.translate(round(room.left()), round(room.top()))
            painter.scale(scale, scale)
            self.draw_figures(painter, index, self.rect)
            self.draw_labels(painter, QColor("black"), QColor("white"))
        return from_qimage(picture)

    def draw_figures(self, painter: QPainter, index: int, seen: QRectF) -> None:
        for place in self.places:
            if (box := self.box(place)).intersects(seen):
                painter.drawPixmap(box.topLeft(), pixmap_of(self.stage.frame(self.figure(place), index)))

    def draw_labels(self, painter: QPainter, ink: QColor, backing: QColor) -> None:
        """Row and column labels stay in sight when the board's edge is panned away."""
        transform, room = painter.transform(), self.label_room(painter.font())
        whole, line = transform.mapRect(self.rect), QFontMetricsF(painter.font()).height() + 4
        left, top = max(0, whole.left() - room.left()), max(0, whole.top() - room.top())
        pitch = QSizeF(*self.pitch) * transform.m11()
        painter.save()
        painter.resetTransform()
        painter.setPen(ink)
        for place, text in zip(self.places, self.captions, strict=False):
            box = transform.mapRect(self.box(place))
            under = QRectF(box.center().x() - pitch.width() / 2, box.bottom() + 2, pitch.width(), 0)
            is_last = place[0] == len(self.rows) - 1
            under.setHeight(room.bottom() if is_last else pitch.height() - box.height())
            _write(painter, under, text, Qt.AlignmentFlag.AlignHCenter)
        painter.fillRect(QRectF(left, top, whole.right() - left, room.top()), backing)
        heads = [transform.mapRect(self.box((0, n))) for n in range(len(self.column_labels))]
        for head, text in zip(heads, self.column_labels, strict=True):
            _write(painter, QRectF(head.left() - 2, top + room.top() - line, head.width() + 4, line), text)
        if self.marked:
            span = heads[self.marked[0]].united(heads[self.marked[-1]])
            band = QRectF(span.left(), top, span.width(), line - 1)
            painter.fillRect(band, QColor(MARK.red(), MARK.green(), MARK.blue(), 80))
            _write(painter, band, self.mark_text)
        painter.fillRect(QRectF(left, top, room.left(), whole.bottom() - top), backing)
        for row, text in enumerate(self.row_labels):
            box = transform.mapRect(self.box((row, 0)))
            side = QRectF(left, box.top(), room.left() - _PAD, box.height())
            _write(painter, side, text, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        painter.restore()


def turnaround(stage: Stage, rows: Sequence[tuple[str, Blob, int]]) -> Board:
    """A row of the four directions for each (label, sheet, hue)."""
    return Board(
        stage,
        [[Figure(sheet, direction, hue) for direction in DIRECTIONS] for _, sheet, hue in rows],
        [text for text, _, _ in rows if text],
        [direction.name.title() for direction in DIRECTIONS],
    )


def _write(
    painter: QPainter, box: QRectF, text: str, flags: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter
) -> None:
    """As many lines as fit, each shortened to the box."""
    metrics = QFontMetricsF(painter.font())
    lines = text.splitlines()[: max(1, int(box.height() / metrics.height() + 0.05))]
    fitted = (metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, box.width()) for line in lines)
    painter.drawText(box, flags, "\n".join(fitted))
