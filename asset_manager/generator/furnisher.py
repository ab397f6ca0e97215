"""Standing one room's main groups on its floor."""

from collections import Counter
from collections.abc import Container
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
_FLAWED, _FEW_SEATS = 0.68, 8
"""A small room tries more kinds of group rather than look this poor. A large one would take too long."""
_DESK_SPOTS_USED = 0.7
"""The chance of a small thing on a desk. It falls with each like thing in the room."""
_NUDGES = sorted(Region(-2, -2, 5, 5).tiles, key=lambda step: abs(step[0]) + 2 * abs(step[1]))


class Furnisher:
    """The recipe, items and colours of one room."""

    def __init__(
        self,
        inventory: Inventory,
        kind: str,
        colours: RoomColours,
        random: Random,
        lacking: Container[str] = (),
    ) -> None:
        self.kind, self.colours, self.random = kind, colours, random
        self.recipe = random.choice(inventory.style.recipe(kind).varied(lacking))
        self._picker = ItemPicker(inventory, random)
        self._on_desks: Counter[str] = Counter()

    def group(self, name: str, *, mirrored: bool = False) -> Group | None:
        """`name` is one of the recipe's groups, or a group written out."""
        return build_group(self.recipe.groups.get(name, name), self._picker, mirrored=mirrored)

    def main_groups(self, names: tuple[str, ...], *, mirrored: bool | None = None) -> list[Group]:
        """Those that the catalog has the items for, shuffled. By default, chance mirrors some."""
        groups = (
            self.group(name, mirrored=self.random.random() < 0.5 if mirrored is None else mirrored)
            for name in self.shuffled(names)
        )
        return [g for g in groups if g and (self.kind != WORK or g.is_workplace)]

    def shuffled(self, names: tuple[str, ...]) -> list[str]:
        """A name that is listed twice tends to come earlier."""
        return list(dict.fromkeys(self.random.sample(names, len(names))))

    def arrangements(
        self, seats: int, avoiding: Container[str] = (), *, mixed: bool = True
    ) -> list[Arrangement]:
        """From a few kinds of group if they give a choice of shapes, so that rooms differ.

        `avoiding` holds the texts of groups that are used only as a last resort. Desks that need not be
        `mixed` leave it to other rooms to show enough screens and faces.
        """
        main = self.main_groups(self.recipe.main)
        main = [group for group in main if len(group.seats) <= seats + self.recipe.spare_seats]
        fresh = [group for group in main if group.text not in avoiding]
        small = self.main_groups(self.recipe.fallback)
        at_side = self.main_groups(self.recipe.at_side, mirrored=False)
        found: list[Arrangement] = []
        for groups in (fresh[:_KINDS_OF_GROUP], fresh + small, main + small):
            found = arrangements(groups, at_side, self.recipe, seats, desks=self.kind == WORK, mixed=mixed)
            sound = [c for c in found if seats > _FEW_SEATS or c.cost(c.cols, c.rows) < _FLAWED]
            if len(sound) > 1:
                break
        return sound or found

    def arrange(
        self,
        draft: Draft,
        arrangement: Arrangement,
        room: Region,
        *,
        door_behind: bool = False,
        flipped: bool = False,
    ) -> int:
        """Returns the number of seats placed. A group that is in a doorway moves a little, or is left out."""
        seats, islands = 0, []
        for number, line in enumerate(arrangement.positions(room, door_behind=door_behind)):
            for place, (group, (col, row)) in enumerate(line):
                at_side = place == 0 and arrangement.lines[number].at_side
                at_wall = at_side or (number == 0 and not arrangement.back_rows)
                if 2 * place >= len(line) and group is line[0][0]:
                    group = self._turned(group)
                if flipped:
                    group, col = self._turned(group), 2 * room.col + room.cols - col - group.cols
                for dc, dr in _NUDGES:
                    at = col + dc, row + dr
                    inside = room.contains(*at) and room.contains(
                        at[0] + group.cols - 1, at[1] + group.rows - 1
                    )
                    if inside and self.has_room(draft, group, at) and self.place(draft, group, at):
                        seats += len(group.seats)
                        if not at_wall:
                            islands.append(Region(*at, group.cols, group.rows))
                        break
        if islands and (arrangement.lines[-1].at_side or self.random.random() < self.recipe.rugs):
            box = Region.around([tile for island in islands for tile in island.corners])
            rug = _rug_under(box, draft, room._replace(rows=room.rows - self.recipe.front_rows))
            # One that the furniture covers would show only as scraps.
            if rug != box:
                self.lay_rug(draft, rectangle(rug))
        return seats

    def _turned(self, group: Group) -> Group:
        """Its mirror image, if that has the same shape and seats."""
        other = build_group(group.text, self._picker, mirrored=not group.mirrored)
        if other and (other.cols, other.rows, other.screens) == (group.cols, group.rows, group.screens):
            return other if other.is_workplace == group.is_workplace else group
        return group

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
            entry = self._picker.pick(name)
            if entry and self.random.random() < _DESK_SPOTS_USED / (1 + 2 * self._on_desks[entry.item]):
                self._on_desks[entry.item] += 1
                draft.add_on_desk(Piece(entry, at[0] + col, at[1] + row - entry.background_tiles))
        return True

    def lay_rug(self, draft: Draft, tiles: TileSet) -> None:
        if (rug := self.colours.rug) and not around(tiles) & draft.rugs and not tiles & ~draft.floor:
            draft.add_rug(tiles, rug)


def _rug_under(box: Region, draft: Draft, room: Region) -> Region:
    """A tile larger on each side where that keeps it off the walls and off other furniture."""
    inner = rectangle(Region(room.col + 1, room.row + 1, room.cols - 2, room.rows - 2))
    free = inner & ~around(draft.solid & rectangle(room) & ~rectangle(box))
    for left, top, cols, rows in ((1, 0, 2, 0), (0, 0, 0, 1), (0, 1, 0, 1)):
        rug = Region(box.col - left, box.row - top, box.cols + cols, box.rows + rows)
        if min(rug.col, rug.row) >= 0 and not rectangle(rug) & ~(free | rectangle(box)):
            box = rug
    return box
