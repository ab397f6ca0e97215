"""Showing an office: its picture, overlays, selection and the tool's marks."""

from math import dist

from PySide6.QtCore import QMarginsF, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPalette

from asset_manager.art.tiles import TILE
from asset_manager.layout.model import VOID, WALL, Layout, Tile
from asset_manager.office.edits.grid import Region, base_tiles, edited_tiles, ground_region
from asset_manager.office.edits.rooms import Room
from asset_manager.office.pathfinding import floor_of
from ui.office.canvas.marks import SELECTED, SHADOW, WHITE, Feedback, draw_boxes, draw_room
from ui.office.canvas.overlays import Overlays
from ui.office.canvas.picture import OfficePicture, rect_of, united
from ui.office.canvas.placeholders import Placeholders
from ui.office.state import LAYERS, ROOM, Layer, OfficeState
from ui.widgets.message_box import covered
from ui.widgets.pixel_view import PixelView, Viewpoint
from ui.widgets.text import label
from ui.widgets.theme import small_font
from ui.widgets.tool import Pointer

_EMPTY = "This office is empty.\nChoose Build a room (O) and drag, then click furniture in the Library."
_WIDEST_NOTE = 420
_BUILDING_SPACE = 8
"""The tiles that are in view around the office while a room is to be built."""
_FIT_ZOOMS = (0.75, 1.25, 1.5, 1.75)
"""Below 2×, whole steps alone can leave most of the canvas empty. These keep a tile on whole pixels."""


class OfficeDisplay(PixelView):
    """Shows an office with its overlays, its selection and the tool's feedback."""

    def __init__(self, state: OfficeState) -> None:
        super().__init__("Office canvas", largest_fit=4, fit_zooms=_FIT_ZOOMS)
        self.state = state
        self.picture = OfficePicture(self.scene(), state.layout, state.workspace.library)
        self.setOptimizationFlag(PixelView.OptimizationFlag.DontSavePainterState)
        self.feedback = Feedback()
        self.note = label()
        """Beside the pointer: why the tool refuses, or the size of a drag."""
        self.note.setParent(self)
        self.note.setObjectName("pointer-note")
        self.note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.note.setMargin(3)
        self.note.hide()
        self.preview: Layout | None = None
        """What is drawn in place of the office."""
        self._shown = state.shown
        self._selected: list[QRectF] = []
        self._region: Region | None = None
        self._room: Room | None = None
        self._is_empty = self._has_unknown = self._previews_other_floor = False
        self._grid, self._ground, self._tiles = QRectF(), _ground_rect(state.layout), state.layout.tiles
        self._view_before_preview: Viewpoint | None = None
        self._stamp_margins = QMarginsF()
        self._zoom_for_stamp: float | None = None
        """The view stays fitted to those margins until the user zooms, though placing holds it still."""
        self.redraw()
        state.changed.connect(self._follow_options)
        state.applied.connect(self.reveal_change)

    def redraw(self, shift: Tile = (0, 0), *, hold_still: bool = False) -> None:
        """`shift` is how far the content has moved within the grid; on the screen it stays put."""
        layout = self.state.layout
        self.show_layout(None)
        self._follow(layout)
        self._follow_size(layout, shift, hold_still=hold_still)
        is_empty = not layout.furniture and layout.tiles.count(VOID) == len(layout.tiles)
        has_unknown = bool(self.picture.unknown)
        if (
            self._shown - LAYERS - {Layer.GRID}
            or has_unknown
            or self._has_unknown
            or is_empty != self._is_empty
        ):
            self.viewport().update()
        self._is_empty, self._has_unknown = is_empty, has_unknown
        self.follow_selection()

    def is_in_view(self, rect: QRectF) -> bool:
        return self.viewport().rect().contains(self.mapFromScene(rect).boundingRect())

    @property
    def shows_whole_office(self) -> bool:
        return self.is_in_view(self._ground)

    @property
    def outlined_room(self) -> Room | None:
        """The selected room's own outline would not match a preview of other walls."""
        if self.preview and self.feedback.room:
            return self.feedback.room
        return None if self._previews_other_floor else self._room

    @property
    def places_on_screen(self) -> list[QRect]:
        """Of what is previewed and of its note, which a question should not cover."""
        places = self._previewed_in_view + [self.note.geometry()] * self.note.isVisible()
        return [place.translated(self.viewport().mapToGlobal(QPoint())) for place in places]

    def reveal_preview(self) -> None:
        """Zooms out until the preview ends, unless all of it is in view."""
        if self.preview and not all(map(self.is_in_view, self._previewed)):
            self._view_before_preview = self._view_before_preview or self.viewpoint
            self.fit()
            self._place_note(self.feedback, None)

    def show_layout(self, preview: Layout | None, *, hold_still: bool = True) -> None:
        """Draws the result of an edit that is not yet made, or with None the office again."""
        if preview is not self.preview:
            self.preview = preview
            self._previews_other_floor = bool(preview and floor_of(preview) != floor_of(self.state.layout))
            self._follow(preview or self.state.layout)
            if self._view_before_preview:
                self.return_to(self._view_before_preview)
                self._view_before_preview = None
            if preview and not hold_still:
                self._bring_into_view(preview)
            self.viewport().update()

    def reveal_change(self, before: Layout, after: Layout) -> bool:
        """Scrolls to it if none of it is in view, and says whether it did. New furniture matters most."""
        if self.is_in_view(_ground_rect(after)):
            return False
        uids, catalog = {placed.uid for placed in before.furniture}, self.state.catalog
        added = {base_tiles(placed, catalog)[0] for placed in after.furniture if placed.uid not in uids}
        tiles, rim = added or edited_tiles(before, after), min(TILE, self._seen.height() / 8)
        seen = self._seen.adjusted(rim, rim, -rim, -rim)
        if not tiles or any(seen.contains(_middle(tile)) for tile in tiles):
            return False
        # The middle of them all may lie between two changes.
        middle = Region.around(tiles).middle
        self.look_at(_middle(min(tiles, key=lambda tile: dist(tile, middle))), self.zoom)
        return True

    def follow_selection(self) -> None:
        state = self.state
        self.show_layout(None)
        if state.room != self._room:
            self._room = state.room
            self.viewport().update()
        selected = [self.picture.footprint(index) for index in state.selected]
        if (selected, state.region) != (self._selected, self._region):
            regions = [rect_of(region) for region in (self._region, state.region) if region]
            self.picture.repaint(united([*selected, *self._selected, *regions]))
            self._selected, self._region = selected, state.region

    def show_feedback(self, feedback: Feedback, pointer: Pointer | None) -> None:
        if feedback != self.feedback:
            self.picture.repaint(self.feedback.rect)
            self.picture.repaint(feedback.rect)
            self.feedback = feedback
        self.show_layout(feedback.preview, hold_still=pointer is not None)
        self.picture.dim(feedback.carried)
        self._place_note(feedback, pointer)
        if self.isVisible():
            self.state.workspace.pointer_text.emit(self._describe(pointer) if pointer else "")

    def fit(self) -> None:
        """Shows the ground and the tops of its walls: many offices have much void around them."""
        ground = _ground_rect(self.state.layout)
        if self._view_before_preview and self.preview:
            # With both in view, before and after can be compared.
            ground |= _ground_rect(self.preview)
        self.content = ground.adjusted(0, -TILE, 0, 0) + self._stamp_margins
        super().fit()
        self._zoom_for_stamp = self.zoom if self.state.held and not self._stamp_margins.isNull() else None

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        # The whole grid is checkered, not only what `fit` shows.
        self.content = rect_of(Region.whole(self.preview)) if self.preview else self._grid
        super().drawBackground(painter, rect)
        self.picture.ground.paint(painter)
        self._overlays.paint_on_ground(painter, self._shown)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.setOpacity(1)
        painter.setFont(small_font(self.font()))
        self._overlays.paint_on_top(painter, self._shown)
        if Layer.FURNITURE in self._shown:
            self._placeholders.paint(painter, QRectF(rect))
        if room := self.outlined_room:
            draw_room(painter, room, SELECTED, 4)
            draw_room(painter, room, WHITE, 2)
        if not (self.feedback.carried or self.preview):
            draw_boxes(painter, self._selected, SELECTED, width=4)
            draw_boxes(painter, self._selected, WHITE, width=2)
        if self._region:
            draw_boxes(painter, [rect_of(self._region)], SHADOW, width=2)
            draw_boxes(painter, [rect_of(self._region)], WHITE, width=2, dashed=True)
        self.feedback.paint(painter)
        if self._is_empty:
            box = QRectF(self.viewport().rect())
            box.moveCenter(painter.transform().map(self.content.center()))
            painter.resetTransform()
            painter.setFont(self.font())
            painter.setPen(self.palette().color(QPalette.ColorRole.WindowText))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _EMPTY)
        painter.restore()

    def _follow(self, layout: Layout) -> None:
        self.picture.follow(layout, self.state.workspace.library, self.state.shown)
        self._overlays = Overlays(layout, self.state.catalog)
        self._placeholders = Placeholders([layout.furniture[index] for index in self.picture.unknown])

    def _follow_size(self, layout: Layout, shift: Tile, *, hold_still: bool) -> None:
        ground = self._ground if layout.tiles is self._tiles else _ground_rect(layout)
        if hold_still and layout.tiles is not self._tiles:
            # Fitted to the new ground, the view would jump at the next small resize of a panel.
            self.fitted = False
        grid = rect_of(Region.whole(layout))
        is_resized = grid != self._grid or shift != (0, 0)
        if (is_resized and self.fitted) or (not hold_still and self._leaves_view(ground)):
            self.fit()
        else:
            self._scroll(QPointF(*shift) * TILE * self.transform().m11())
        if is_resized:
            self.viewport().update()
        self._grid, self._ground, self._tiles = grid, ground, layout.tiles

    def _bring_into_view(self, preview: Layout) -> None:
        self._view_before_preview = self.viewpoint
        shows_marks = any(map(self._seen.intersects, self.feedback.bands))
        if self._leaves_view(_ground_rect(preview)):
            self.fit()
        elif shows_marks or not self.reveal_change(self.state.layout, preview):
            self._view_before_preview = None

    def _leaves_view(self, ground: QRectF) -> bool:
        """Whether this ground takes the office from all in view to partly so, or out of view altogether."""
        if self.shows_whole_office:
            return not self.is_in_view(ground)
        return self._seen.intersects(self._ground) and not self._seen.intersects(ground)

    @property
    def _seen(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    @property
    def _previewed(self) -> list[QRectF]:
        """What the preview changes or marks, and the selected room with its back wall."""
        changed = edited_tiles(self.state.layout, self.preview) if self.preview else None
        rects = [self.feedback.rect, rect_of(Region.around(changed)) if changed else QRectF()]
        if self._room:
            rects.append(rect_of(self._room.box).adjusted(0, -2 * TILE, 0, 0))
        return [rect for rect in rects if not rect.isNull()]

    @property
    def _previewed_in_view(self) -> list[QRect]:
        return [self.mapFromScene(rect).boundingRect() & self.viewport().rect() for rect in self._previewed]

    def _follow_options(self) -> None:
        state = self.state
        self.show_layout(None)
        if state.shown != self._shown:
            self._shown = state.shown
            self.picture.follow(state.layout, state.workspace.library, self._shown)
            self.viewport().update()
        if (margins := _margins_for(state)) != self._stamp_margins:
            self._stamp_margins, is_fitted = margins, self.fitted or self.zoom == self._zoom_for_stamp
            self._zoom_for_stamp = None
            if is_fitted or (self.shows_whole_office and not self.is_in_view(self._ground + margins)):
                self.fit()
        self.follow_selection()

    def _place_note(self, feedback: Feedback, pointer: Pointer | None) -> None:
        text = feedback.refusal or feedback.note
        if text:
            if (text, bool(feedback.refusal)) != (self.note.text(), self.note.property("refusal")):
                self.note.setText(text)
                self.note.setProperty("refusal", bool(feedback.refusal))
                self.note.style().polish(self.note)
                self.note.setWordWrap(self.note.fontMetrics().horizontalAdvance(text) > _WIDEST_NOTE)
                self.note.setMinimumWidth(_WIDEST_NOTE if self.note.wordWrap() else 0)
                self.note.adjustSize()
            if pointer:
                marked = feedback.rect if feedback.ghost else pointer.tile_rect
                # Clear of a doorway, which may lie a tile below the pointer.
                marked = marked.translated(0, 2 * TILE if feedback.preview else 0)
                corner = self.viewportTransform().map(marked.bottomLeft()).toPoint() + QPoint(0, 8)
            else:
                corner = self._free_corner()
            room = self.size() - self.note.size()
            self.note.move(max(0, min(corner.x(), room.width())), max(0, min(corner.y(), room.height())))
        self.note.setVisible(bool(text))

    def _free_corner(self) -> QPoint:
        """For the note: if it can, by the Inspector's buttons and clear of the Office menu."""
        size, places = self.note.size(), self._previewed_in_view
        right, bottom = (
            self.viewport().width() - size.width() - 8,
            self.viewport().height() - size.height() - 8,
        )
        corners = QPoint(right, 8), QPoint(right, bottom), QPoint(8, bottom)
        return min(corners, key=lambda corner: covered(QRect(corner, size), places))

    def _describe(self, pointer: Pointer) -> str:
        layout, (col, row) = self.preview or self.state.layout, pointer.tile
        tile, index = layout.tile(col, row), self.picture.furniture_at(*pointer.pixel)
        ground = {VOID: "Void", WALL: "Wall"}.get(tile, f"Floor {tile}") if layout.contains(col, row) else ""
        what = ground if index is None else self.state.catalog.name_of(layout.furniture[index].type)
        return " · ".join(filter(None, (what[:40], (layout.area(col, row) or "")[:40], f"{col}, {row}")))


def _middle(tile: Tile) -> QPointF:
    return rect_of(Region(*tile, 1, 1)).center()


def _margins_for(state: OfficeState) -> QMarginsF:
    """The space around the office for a room that is to be built on. One that is held needs half its size."""
    if state.tools.is_chosen(ROOM):
        return QMarginsF() + _BUILDING_SPACE * TILE
    held = state.held
    if not (held and (state.stamp or WALL in held.tiles) and (ground := ground_region(held))):
        return QMarginsF()
    across, down = (ground.cols // 2 + 1) * TILE, (ground.rows // 2 + 1) * TILE
    return QMarginsF(across, down, across, down)


def _ground_rect(layout: Layout) -> QRectF:
    return rect_of(ground_region(layout) or Region.whole(layout))
