"""Standing one room's main groups on its floor."""

from collections.abc import Container
from itertools import combinations
from random import Random

from asset_manager.generator.arrangements import Arrangement, arrangements
from asset_manager.generator.colours import RoomColours
from asset_manager.generator.draft import Draft
from asset_manager.generator.groups import Group, Piece, build_group
from asset_manager.generator.items import Inventory, ItemPicker
from asset_manager.generator.styles import WORK
from asset_manager.generator.tile_sets import around, moved, rectangle
from asset_manager.layout.model import Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet

_KINDS_OF_GROUP = 4
_SMALLEST_RUG = (4, 3)
_DESK_SPOTS_USED = 0.55
_NUDGES = sorted(Region(-2, -2, 5, 5).tiles, key=lambda step: abs(step[0]) + 2 * abs(step[1]))


class Furnisher:
    """The recipe, items and colours of one room."""

    def __init__(self, inventory: Inventory, kind: str, colours: RoomColours, random: Random) -> None:
        self.kind, self.colours, self.random = kind, colours, random
        self.recipe = inventory.style.recipe(kind)
        self._picker = ItemPicker(inventory, random)

    def group(self, name: str, *, mirrored: bool = False) -> Group | None:
        """`name` is one of the recipe's groups, or a group written out."""
        return build_group(self.recipe.groups.get(name, name), self._picker, mirrored=mirrored)

    def main_groups(self, names: tuple[str, ...]) -> list[Group]:
        """Those that the catalog has the items for, shuffled."""
        groups = (self.group(name, mirrored=self.random.random() < 0.5) for name in self.shuffled(names))
        return [g for g in groups if g and (self.kind != WORK or g.is_workplace)]

    def shuffled(self, names: tuple[str, ...]) -> list[str]:
        """A name that is listed twice tends to come earlier."""
        return list(dict.fromkeys(self.random.sample(names, len(names))))

    def arrangements(self, seats: int, avoiding: Container[str] = ()) -> list[Arrangement]:
        """From a few kinds of group if they give a choice of shapes, so that rooms differ.

        `avoiding` holds the texts of groups that are used only as a last resort.
        """
        main = self.main_groups(self.recipe.main)
        main = [group for group in main if len(group.seats) <= seats + self.recipe.spare_seats]
        fresh = [group for group in main if group.text not in avoiding]
        small = self.main_groups(self.recipe.fallback)
        found: list[Arrangement] = []
        for groups in (fresh[:_KINDS_OF_GROUP], fresh + small, main + small):
            if len(found := arrangements(groups, self.recipe, seats, desks=self.kind == WORK)) > 1:
                break
        return found

    def arrange(
        self, draft: Draft, arrangement: Arrangement, room: Region, *, door_behind: bool = False
    ) -> int:
        """Returns the number of seats placed. A group that is in a doorway moves a little, or is left out."""
        seats, islands = 0, []
        for number, line in enumerate(arrangement.positions(room, door_behind=door_behind)):
            for group, (col, row) in line:
                for dc, dr in _NUDGES:
                    at = col + dc, row + dr
                    inside = room.contains(*at) and room.contains(
                        at[0] + group.cols - 1, at[1] + group.rows - 1
                    )
                    if inside and self.has_room(draft, group, at) and self.place(draft, group, at):
                        seats += len(group.seats)
                        if number or arrangement.back_rows:
                            islands.append(Region(*at, group.cols, group.rows))
                        break
        if islands and self.random.random() < self.recipe.rugs:
            self._lay_rugs(draft, islands, room)
        return seats

    def has_room(self, draft: Draft, group: Group, at: Tile) -> bool:
        """Whether it would stand on free floor, with an aisle between it and other furniture."""
        return not (
            moved(group.solid, at) & ~draft.free
            or around(moved(group.covered, at)) & draft.solid & draft.floor & ~draft.hidden
        )

    def place(self, draft: Draft, group: Group, at: Tile) -> bool:
        if not draft.add(group, at, [self.colours.furniture(piece.entry) for piece in group.pieces]):
            return False
        for name, col, row in group.desk_spots:
            if self.random.random() < _DESK_SPOTS_USED and (entry := self._picker.pick(name)):
                draft.add_on_desk(Piece(entry, at[0] + col, at[1] + row - entry.background_tiles))
        return True

    def lay_rug(self, draft: Draft, tiles: TileSet) -> None:
        if (rug := self.colours.rug) and not around(tiles) & draft.rugs and not tiles & ~draft.floor:
            draft.add_rug(tiles, rug)

    def _lay_rugs(self, draft: Draft, islands: list[Region], room: Region) -> None:
        """One under each group if they are large and stand apart, and else one under them all."""
        rugs = [_rug_under(island, draft, room) for island in islands]
        apart = not any(around(rectangle(one)) & rectangle(other) for one, other in combinations(rugs, 2))
        if not apart or any(rug.cols < _SMALLEST_RUG[0] or rug.rows < _SMALLEST_RUG[1] for rug in rugs):
            rugs = [_rug_under(Region.around([tile for box in islands for tile in box.corners]), draft, room)]
        for rug in rugs:
            self.lay_rug(draft, rectangle(rug))


def _rug_under(box: Region, draft: Draft, room: Region) -> Region:
    """A tile larger each way, where that keeps it off the walls and off other furniture."""
    inner = rectangle(Region(room.col + 1, room.row + 1, room.cols - 2, room.rows - 2))
    kept_clear = (~inner | around(draft.solid & rectangle(room) & ~rectangle(box))) & ~rectangle(box)
    for across, down in ((1, 1), (1, 0), (0, 1)):
        rug = Region(box.col - across, box.row - down, box.cols + 2 * across, box.rows + 2 * down)
        if min(rug.col, rug.row) >= 0 and rug.rows <= rug.cols + 1 and not rectangle(rug) & kept_clear:
            return rug
    return box
