"""The office's draw list as scene items, kept in step by changing only what differs."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import WALL, Layout, Placement, Tile
from asset_manager.office import drawing
from asset_manager.office.drawing import Drawable
from asset_manager.office.edits.fitting import desks_among, near
from asset_manager.office.edits.grid import Region, changed_indexes, changed_tiles
from asset_manager.office.placement import Position, footprint
from asset_manager.packs.library import Library
from ui.office.canvas.ground import GroundPicture
from ui.office.state import LAYERS, Layer
from ui.widgets.pixmaps import pixmap_of

# Equal depths are drawn in the order walls, furniture, actors, so a sprite's rank adds a hair to its depth.
_HAIR = 1e-10
_FIRST_FURNITURE = limits.GRID_SIDE**2
_FIRST_ACTOR = _FIRST_FURNITURE + limits.PLACEMENTS
_PEN_ROOM = 4


class Sprite:
    """A drawable in the scene. It wraps a plain item, since a subclass would slow every repaint."""

    __slots__ = ("drawable", "height", "item", "left", "top", "width", "z")

    def __init__(self, scene: QGraphicsScene, visible: bool = True) -> None:
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setVisible(visible)
        self.drawable: Drawable | None = None
        self.left = self.top = self.width = self.height = 0
        self.z = 0.0
        scene.addItem(self.item)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)

    def show(self, drawable: Drawable, rank: int) -> None:
        old, self.drawable = self.drawable, drawable
        if old is None or old.image is not drawable.image:
            self.width, self.height = drawable.image.size
            self.item.setPixmap(pixmap_of(drawable.image))
        if old is None or old.x != drawable.x or old.y != drawable.y:
            self.left, self.top = drawable.x, drawable.y
            self.item.setPos(drawable.x, drawable.y)
        if (z := drawable.depth + rank * _HAIR) != self.z:
            self.z = z
            self.item.setZValue(z)

    def covers(self, x: int, y: int) -> bool:
        assert self.drawable
        x, y = x - self.left, y - self.top
        inside = 0 <= x < self.width and 0 <= y < self.height
        return inside and self.drawable.image.getchannel("A").getpixel((x, y)) != 0


class OfficePicture:
    """An office's draw list as scene items, updated only where it changes."""

    def __init__(self, scene: QGraphicsScene, layout: Layout, library: Library) -> None:
        self._scene, self._layout, self._library, self._shown = scene, layout, library, LAYERS
        self.ground = GroundPicture(layout, library, LAYERS)
        self.unknown: list[int] = []
        """The indexes of placements whose type the catalog lacks."""
        self.needs_play_update = False
        """Whether an edit has left something wrong until the next `play`, such as a lit PC drawn off."""
        self._walls: dict[Tile, Sprite] = {}
        self._furniture: dict[int, Sprite] = {}
        self._last_found: dict[tuple[int, int], int | None] = {}
        self._actors: list[Sprite] = []
        self._desks: dict[Position, float] = {}
        self._showing: Mapping[int, Entry] = {}
        self._dimmed: list[Sprite] = []
        self._draw_walls(Region.whole(layout).tiles)
        self._draw_furniture(())

    def follow(self, layout: Layout, library: Library, shown: frozenset[Layer]) -> None:
        before, old_library, old_shown = self._layout, self._library, self._shown
        self._layout, self._library, self._shown = layout, library, shown & LAYERS
        self._last_found = {}
        if self._shown != old_shown:
            for layer, sprites in (
                (Layer.WALLS, self._walls.values()),
                (Layer.FURNITURE, self._furniture.values()),
            ):
                for sprite in sprites:
                    sprite.item.setVisible(layer in shown)
        resized = (before.cols, before.rows) != (layout.cols, layout.rows)
        if resized or library.base is not old_library.base or self._shown != old_shown:
            self.ground = GroundPicture(layout, library, self._shown)
            self._draw_walls({*self._walls, *Region.whole(layout).tiles})
            self._scene.update()
        elif tiles := changed_tiles(before, layout):
            self.ground.patch(layout, tiles)
            beside = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
            self._draw_walls({(col + dc, row + dr) for col, row in tiles for dc, dr in beside})
            self.repaint(rect_of(Region.around(tiles)).adjusted(-TILE, -TILE, TILE, TILE))
        lit = len(self._showing)
        if library is not old_library and _entries_differ(before, old_library, library):
            self._draw_furniture(())
        elif layout.furniture is not before.furniture:
            self._draw_furniture(before.furniture)
        same_ground = layout.tiles is before.tiles and library is old_library
        self.needs_play_update |= not same_ground or len(self._showing) != lit

    def play(self, actors: Sequence[Drawable], showing: Mapping[int, Entry]) -> None:
        self.needs_play_update = False
        self._actors += (Sprite(self._scene) for _ in actors[len(self._actors) :])
        self._remove(self._actors[len(actors) :])
        del self._actors[len(actors) :]
        for rank, (sprite, actor) in enumerate(zip(self._actors, actors, strict=True), _FIRST_ACTOR):
            sprite.show(actor, rank)
        before, self._showing = self._showing, showing
        for index in (before.keys() | showing.keys()) & self._furniture.keys():
            if before.get(index) is not showing.get(index):
                self._last_found = {}
                self._draw_piece(index)

    def repaint(self, rect: QRectF) -> None:
        """The scene's own update would paint before it has noted where moved sprites were."""
        if not rect.isNull():
            for view in self._scene.views():
                box = view.viewportTransform().mapRect(rect).toAlignedRect()
                view.viewport().update(box.adjusted(-_PEN_ROOM, -_PEN_ROOM, _PEN_ROOM, _PEN_ROOM))

    def dim(self, indexes: Collection[int]) -> None:
        """Fades the furniture that is being carried."""
        wanted = [self._furniture[index] for index in indexes if index in self._furniture]
        if wanted != self._dimmed:
            for sprites, opacity in ((self._dimmed, 1), (wanted, 0.3)):
                for sprite in sprites:
                    sprite.item.setOpacity(opacity)
            self._dimmed = wanted

    def furniture_at(self, x: int, y: int) -> int | None:
        """The placement whose pixel shows here; failing that, one that stands on this tile."""
        if (x, y) not in self._last_found:
            self._last_found = {(x, y): self._find_furniture(x, y)}
        return self._last_found[x, y]

    def _find_furniture(self, x: int, y: int) -> int | None:
        if Layer.FURNITURE not in self._shown:
            return None
        for index in reversed(self.unknown):
            if self.footprint(index).contains(x + 0.5, y + 0.5):
                return index
        # Quicker than asking the scene, which has no index.
        close = [
            (sprite.z, index, sprite)
            for index, sprite in self._furniture.items()
            if -TILE < x - sprite.left < sprite.width + TILE and -TILE < y - sprite.top < sprite.height + TILE
        ]
        close.sort(reverse=True)
        walls = (self._walls.get((x // TILE, y // TILE + down)) for down in (0, 1))
        hidden_below = max((w.z for w in walls if w and w.item.isVisible() and w.covers(x, y)), default=None)
        for z, index, sprite in close:
            if sprite.covers(x, y) and (hidden_below is None or z > hidden_below):
                return index
        return next(
            (i for _, i, _ in close if self.footprint(i, solid=True).contains(x + 0.5, y + 0.5)), None
        )

    def furniture_within(self, rect: QRectF) -> list[int]:
        """Those whose solid tiles the rectangle touches."""
        count = len(self._layout.furniture) if Layer.FURNITURE in self._shown else 0
        return [index for index in range(count) if self.footprint(index, solid=True).intersects(rect)]

    def footprint(self, index: int, *, solid: bool = False) -> QRectF:
        placed = self._layout.furniture[index]
        return footprint_rect(placed, self._library.catalog.get(placed.type), solid=solid)

    def _draw_walls(self, tiles: Iterable[Tile]) -> None:
        layout = self._layout
        for col, row in tiles:
            if layout.tile(col, row) == WALL and (piece := drawing.wall(layout, self._library, col, row)):
                if (col, row) not in self._walls:
                    self._walls[col, row] = Sprite(self._scene, Layer.WALLS in self._shown)
                self._walls[col, row].show(piece, row * limits.GRID_SIDE + col)
            elif (col, row) in self._walls:
                self._remove([self._walls.pop((col, row))])

    def _draw_furniture(self, before: Sequence[Placement]) -> None:
        """Placements that are also in `before` keep their sprites as they are."""
        self.dim(())
        catalog, furniture, switched = self._library.catalog, self._layout.furniture, self._showing
        changed = {
            *changed_indexes(before, furniture),
            *(() if before else [*self._furniture, *self.unknown]),
        }
        was_at = {id(before[index]): index for index in changed if index < len(before)}
        old = {index: self._furniture.pop(index) for index in changed & self._furniture.keys()}
        self._showing = {index: entry for index, entry in switched.items() if index not in changed}
        unknown, stale = set(self.unknown) - changed, []
        for index in sorted(index for index in changed if index < len(furniture)):
            if (place := was_at.pop(id(furniture[index]), -1)) in old:
                sprite = self._furniture[index] = old.pop(place)
                if place in switched:
                    stale.append(index)
                elif sprite.drawable:
                    sprite.show(sprite.drawable, _FIRST_FURNITURE + index)
            elif catalog.get(furniture[index].type):
                stale.append(index)
            else:
                unknown.add(index)
        self.unknown = sorted(unknown)
        came = [index for index in stale if index not in self._furniture]
        touched = [*(furniture[index] for index in came), *(before[index] for index in was_at.values())]
        for index in came:
            self._furniture[index] = (
                old.popitem()[1] if old else Sprite(self._scene, Layer.FURNITURE in self._shown)
            )
        self._remove(old.values())
        if not before:
            self._desks = drawing.desk_depths(self._layout, catalog)
        elif desks := desks_among(touched, catalog):
            stale += self._follow_desks(desks)
        # Qt forgets where a sprite was if anything is painted before the scene has seen it move.
        self.repaint(united(self._furniture[index].rect for index in stale))
        for index in set(stale):
            self._draw_piece(index)

    def _follow_desks(self, desks: Sequence[tuple[Placement, Entry]]) -> list[int]:
        """For desks that came or went. Gives the placements whose depth may have changed with them."""
        layout, catalog = self._layout, self._library.catalog
        around = near(layout, catalog, (placed for placed, _ in desks))
        depths = drawing.desk_depths(layout.with_(furniture=tuple(p for p, _ in around.values())), catalog)
        for tile in (tile for placed, entry in desks for tile in footprint(entry, placed.col, placed.row)):
            if tile in depths:
                self._desks[tile] = depths[tile]
            else:
                self._desks.pop(tile, None)
        return [index for index, (_, entry) in around.items() if entry.on_surfaces]

    def _draw_piece(self, index: int) -> None:
        placed = self._layout.furniture[index]
        if entry := self._showing.get(index) or self._library.catalog.get(placed.type):
            piece = drawing.piece_of_furniture(placed, entry, self._desks)
            self._furniture[index].show(piece, _FIRST_FURNITURE + index)

    def _remove(self, sprites: Iterable[Sprite]) -> None:
        for sprite in sprites:
            self._scene.removeItem(sprite.item)


def rect_of(region: Region) -> QRectF:
    return QRectF(*(side * TILE for side in region))


def united(rects: Iterable[QRectF]) -> QRectF:
    whole = QRectF()
    for rect in rects:
        whole |= rect
    return whole


def footprint_rect(placed: Placement, entry: Entry | None, *, solid: bool = False) -> QRectF:
    """At least one tile, which is also what an unknown type gets."""
    cols, rows = (max(entry.footprint_w, 1), max(entry.footprint_h, 1)) if entry else (1, 1)
    skipped = min(entry.background_tiles, rows - 1) if entry and solid else 0
    return QRectF(placed.col * TILE, (placed.row + skipped) * TILE, cols * TILE, (rows - skipped) * TILE)


def _entries_differ(layout: Layout, old: Library, new: Library) -> bool:
    types = {placed.type for placed in layout.furniture}
    return any(old.catalog.get(name) is not new.catalog.get(name) for name in types)
