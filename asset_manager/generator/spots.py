"""Finding places for small groups in a room that has its main furniture."""

from collections.abc import Iterable, Iterator

from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.tile_sets import DOWN, LEFT, RIGHT, UP, around, moved, origins, tile_set
from asset_manager.layout.model import Tile
from asset_manager.office.pathfinding import TileSet, beside, bit, tiles_in
from asset_manager.office.seats import tiles_ahead


class Spots:
    """The edges and free places of one room, of any shape."""

    def __init__(self, draft: Draft, furnisher: Furnisher, tiles: TileSet) -> None:
        self._draft, self._furnisher = draft, furnisher
        self.room = room = tiles & draft.floor & ~(draft.hidden | draft.thresholds)
        self.main = draft.solid & room
        """What stood there before, which keeps its aisles."""
        self.back = room & moved(draft.walls, DOWN)
        self.front = room & ~moved(draft.floor & ~draft.hidden, UP)
        self.left, self.right = room & moved(~draft.floor, RIGHT), room & moved(~draft.floor, LEFT)

    @property
    def standing(self) -> TileSet:
        return self._draft.solid & self.room

    def corners(self, edge: TileSet) -> list[TileSet]:
        return [bit(tile) for tile in tiles_in(edge & (self.left | self.right))]

    def for_corner(self, name: str, corner: TileSet) -> Group | None:
        """Groups are written for a left corner."""
        return self._furnisher.group(name, mirrored=bool(corner & self.right))

    def tuck(self, group: Group | None, touching: TileSet, avoiding: TileSet) -> bool:
        """Stands a group on some of these tiles, where it takes least from the open floor."""
        if group is None:
            return False
        empty = self.room & self._draft.free
        positions = self.most_on(group, touching, avoiding)
        return self.place_first(
            group, sorted(positions, key=lambda at: (around(moved(group.solid, at)) & empty).bit_count())
        )

    def most_on(self, group: Group, tiles: TileSet, avoiding: TileSet) -> list[Tile]:
        """The positions that put as much of it on these tiles as can be, in random order."""
        shares = {
            at: (moved(group.solid, at) & tiles).bit_count() for at in self.touching(group, tiles, avoiding)
        }
        most = max(shares.values(), default=0)
        positions = [at for at, share in shares.items() if share == most > 0]
        self._furnisher.random.shuffle(positions)
        return positions

    def touching(self, group: Group, tiles: TileSet, avoiding: TileSet) -> Iterator[Tile]:
        """Where it hides nothing, crowds no seat, and makes no seat look like a desk to Pixel Agents."""
        draft = self._draft
        free = self.room & draft.free & ~(avoiding | beside(draft.seats) | draft.rugs)
        kept_clear = draft.covered & self.room | beside(draft.seats) & self.room | draft.doorways
        kept_clear |= draft.blocking_walls & draft.walls
        for at in tiles_in(origins(free, group.solid) & ~origins(~tiles, group.solid)):
            ahead = (tiles_ahead(seat.col + at[0], seat.row + at[1], seat.facing) for seat in group.seats)
            if not (
                moved(group.covered, at) & kept_clear
                or moved(group.electronics, at) & draft.watched
                or any(tile_set(seen) & draft.electronics for seen in ahead)
            ):
                yield at

    def place_first(self, group: Group, positions: Iterable[Tile], *, fitted: bool = False) -> bool:
        return any(self._furnisher.place(self._draft, group, at, fitted=fitted) for at in positions)
