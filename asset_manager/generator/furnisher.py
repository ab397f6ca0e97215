"""Standing one room's main groups on its floor."""

from collections.abc import Container
from random import Random

from asset_manager.generator.arrangements import Arrangement, Row, arrangements
from asset_manager.generator.colours import ORNATE_RUG, PLAIN_RUG, RoomColours
from asset_manager.generator.draft import Draft
from asset_manager.generator.groups import Group, Look, Piece, off_edge
from asset_manager.generator.items import Inventory, ItemPicker, is_own
from asset_manager.generator.styles import NO_THEME, WORK, Theme, shared_roles
from asset_manager.generator.tile_sets import UP, around, bounds, moved, rectangle
from asset_manager.generator.written_groups import build_group, settled
from asset_manager.layout.model import Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet, beside
from asset_manager.office.table_tops import misses_top

_KINDS_OF_GROUP, _TIGHT_KINDS = 4, 6
_LIKED_DESKS, _LIKED_OTHERS = 6, 2
_FLAWED, _FEW_SEATS = 0.68, 8
"""A small room tries more kinds of group rather than look this poor. A large one would take too long."""
_LARGER = 1.3
_DESK_SPOTS_USED = 0.7
"""The chance of a small thing on a desk. It falls with each like thing near it."""
_NEAR = 9
_FLUSH_DESKS = 0.6
"""The chance that desks at the back wall run from corner to corner."""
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
        theme: Theme = NO_THEME,
    ) -> None:
        self.kind, self.colours, self.random = kind, colours, random
        taste = inventory.taste
        # A shared room keeps its variant through all drafts, or the smallest would always win.
        chooser = random if kind == WORK or taste.crowded else Random(f"{taste.seed} {kind}")
        self.recipe = chooser.choice(inventory.style.recipe(kind).varied(lacking))
        if not self.recipe.stands_in_for:
            own = inventory.style.rooms.get(kind, {})
            themed = {key: value for key, value in theme.recipe.items() if key not in own}
            self.recipe = self.recipe.with_keys(themed)
        self.is_casual = random.random() < self.recipe.casual * taste.casual
        self._rug_draw = chooser.random()
        self._is_ornate = Random(f"{taste.seed} {kind} rug").random() < self.recipe.ornate_rugs
        self._is_flush = random.random() < _FLUSH_DESKS
        self._inventory, self._picker = inventory, ItemPicker(inventory, random)

    @property
    def is_common(self) -> bool:
        """Whether people may walk through the room without disturbing anyone."""
        return self.kind != WORK and not self.recipe.quiet

    @property
    def _wants_rug(self) -> bool:
        return self._rug_draw < self.recipe.rugs * self._inventory.taste.rugs

    def group(self, name: str, *, mirrored: bool = False) -> Group | None:
        """`name` is one of the recipe's groups, or a group written out."""
        text = settled(self.recipe.groups.get(name, name), self.random)
        return build_group(text, self._picker, mirrored=mirrored, name=name)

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
        self,
        seats: int,
        avoiding: Container[Look] = (),
        *,
        mixed: bool = True,
        within: Region | None = None,
    ) -> list[Arrangement]:
        """From a few kinds of group if they give a choice of shapes, so that rooms differ.

        `avoiding` holds the looks of groups that are used only as a last resort. Desks that need not be
        `mixed` leave it to other rooms to show enough screens and faces. Groups `within` a room that is
        built already must fit it, and keep no floor free for a rug.
        """
        taste, desks = self._inventory.taste, self.kind == WORK
        main = self._fitting(self.recipe.main + (self.recipe.packed if taste.crowded else ()), seats, within)
        if not taste.crowded:
            main = [group for group in main if not group.hides_a_stool] or main
        unused = [group.name for group in main if group.look not in avoiding]
        liked = taste.favourites(unused, _LIKED_DESKS if desks else _LIKED_OTHERS)
        fresh = [group for group in main if group.name in liked]
        if desks and taste.crowded:
            fresh = self.random.sample(tight := sorted(fresh, key=_tiles_per_seat)[:_TIGHT_KINDS], len(tight))
        small = self.main_groups(self.recipe.fallback)
        at_side = self.main_groups(self.recipe.at_side, mirrored=False)
        found: list[Arrangement] = []
        tries = [fresh[:_KINDS_OF_GROUP], fresh + small[:1], main[:_KINDS_OF_GROUP], main + small]
        if desks and self._inventory.prefers_own and any(map(_has_own_desk, small)):
            own = [*filter(_has_own_desk, main), *self._fitting(self.recipe.unturned, seats, within)]
            own = self.random.sample(own, len(own))
            own.sort(key=lambda group: group.look in avoiding)
            tries[:0] = [own[:_KINDS_OF_GROUP], own[:_KINDS_OF_GROUP] + small]
        for groups in tries:
            found = arrangements(
                groups,
                at_side,
                self.recipe,
                seats,
                desks=desks,
                mixed=mixed,
                rug=self._wants_rug and not within,
            )
            if within and seats <= _FEW_SEATS:
                found = [c for c in found if c.fits(within.cols, within.rows)]
            sound = [c for c in found if seats > _FEW_SEATS or c.cost(c.cols, c.rows) < _FLAWED]
            if len(sound) >= (2 if desks and not within else 1):
                break
        return sound or found

    def _fitting(self, names: tuple[str, ...], seats: int, within: Region | None) -> list[Group]:
        groups = [g for g in self.main_groups(names) if len(g.seats) <= seats + self.recipe.spare_seats]
        return [g for g in groups if not within or (g.cols + 2 <= within.cols and g.rows < within.rows)]

    def study_arrangements(self, seats: int) -> list[Arrangement]:
        """For very few desks, of the one group that this office likes best.

        Given a choice, every office would take the group that packs best.
        """
        studies = self.main_groups(self.recipe.studies)
        if self._inventory.prefers_own and any(map(is_own, self._inventory.items_for("desk"))):
            studies = [*filter(_has_own_desk, studies)]
        groups = {g.name: g for g in studies if len(g.seats) >= seats and not g.hides_a_stool}
        for name in self._inventory.taste.favourites(list(groups), len(groups)):
            is_free = not groups[name].has_wall_desk
            recipe, rug = self.recipe.with_keys({"back_rows": int(is_free)}), self._wants_rug and is_free
            if found := arrangements([groups[name]], (), recipe, seats, desks=True, mixed=True, rug=rug):
                # The larger ones are for a plan that stretches the room.
                least = _LARGER * min(choice.area for choice in found)
                return found + [choice for choice in self.arrangements(seats) if choice.area > least]
        return []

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
        seats = islands = 0
        for number, line in enumerate(
            arrangement.positions(room, door_behind=door_behind, flush=self._is_flush)
        ):
            for place, (group, (col, row)) in enumerate(line):
                # In an odd row of like groups, the middle one would match neither half.
                mirrors = len(line) % 2 == 0 or group is not line[len(line) // 2][0]
                if mirrors and 2 * place >= len(line) and group is line[0][0]:
                    group = self._turned(group)
                if flipped:
                    group, col = self._turned(group), 2 * room.col + room.cols - col - group.cols
                if at := self._place_near(draft, group, (col, row), room):
                    seats += len(group.seats)
                    at_side = place == 0 and arrangement.lines[number].at_side
                    at_back = number == 0 and not arrangement.back_rows and self.kind == WORK
                    islands |= 0 if at_side or at_back else moved(group.solid, at)
        if islands and self._wants_rug and (rug := _rug_under(islands, draft, room)):
            self.lay_rug(draft, rug)
        return seats

    def _place_near(self, draft: Draft, group: Group, wanted: Tile, room: Region) -> Tile | None:
        for dc, dr in _NUDGES:
            at = wanted[0] + dc, wanted[1] + dr
            inside = room.contains(*at) and room.contains(at[0] + group.cols - 1, at[1] + group.rows - 1)
            if inside and self.has_room(draft, group, at) and self.place(draft, group, at):
                return at
        return None

    def _turned(self, group: Group) -> Group:
        """Its mirror image, if that has the same shape and seats."""
        other = build_group(group.text, self._picker, mirrored=not group.mirrored, name=group.name)
        return other if other and other.can_replace(group) else group

    def has_room(self, draft: Draft, group: Group, at: Tile, *, snug: bool = False) -> bool:
        """Whether it would stand on free floor, clear of doorways and an aisle from other furniture.

        If `snug`, a plant or the like may touch a corner of it.
        """
        standing, covered = draft.solid & draft.floor & ~draft.hidden, moved(group.covered, at)
        return not (
            moved(group.solid, at) & ~draft.free
            or covered & draft.doorways
            or (covered | beside(covered)) & standing
            or around(covered) & standing & (draft.desks | draft.seats if snug else standing)
            # A stool would turn to the back of another table.
            or beside(moved(group.stools, at)) & draft.desks
        )

    def place(self, draft: Draft, group: Group, at: Tile, *, fitted: bool = False) -> bool:
        """The tables of a `fitted` group are worktops."""
        nearby = [item for item in shared_roles().scarce if draft.near(item, at, _NEAR)]
        if group.pieces[0].entry.item in nearby:
            return False
        group = group.without(nearby)
        usual = self.colours.worktop if fitted else self.colours.furniture
        tints = [
            self.colours.tinted(piece.entry, colour) if colour else usual(piece.entry)
            for piece, colour in zip(group.pieces, group.colours, strict=True)
        ]
        if not draft.add(group, at, tints):
            return False
        self._add_small_things(draft, group, at)
        return True

    def _add_small_things(self, draft: Draft, group: Group, at: Tile) -> None:
        chance = _DESK_SPOTS_USED * self._inventory.taste.mugs
        for name, col, row in group.desk_spots:
            if entry := self._picker.pick(name):
                alike = draft.near(entry.item, (at[0] + col, at[1] + row), _NEAR)
                is_too_many = alike and entry.item in shared_roles().scarce
                if self.random.random() < chance / (1 + 3 * alike) and not is_too_many:
                    piece = off_edge(Piece(entry, col, row - entry.background_tiles), group.pieces)
                    if not misses_top(piece, group.pieces):
                        draft.add_on_desk(Piece(entry, at[0] + piece.col, at[1] + piece.row))

    def lay_rug(self, draft: Draft, tiles: TileSet) -> None:
        if (rug := self.colours.rug) and not around(tiles) & draft.rugs and not tiles & ~draft.floor:
            lies_free = not around(tiles) & ~draft.floor and tiles & draft.solid
            if lies_free and rug.variant == PLAIN_RUG and self._is_ornate:
                rug = rug.with_(variant=ORNATE_RUG)
            draft.add_rug(tiles, rug)


def _has_own_desk(group: Group) -> bool:
    return any(piece.entry.is_desk and is_own(piece.entry.item) for piece in group.pieces)


def _tiles_per_seat(group: Group) -> float:
    row = Row.of(group)
    return row.area / row.seats


def _rug_under(furniture: TileSet, draft: Draft, room: Region) -> TileSet:
    """With a tile to spare all round, since a rug that ends under a chair or at a wall looks misplaced."""
    box = bounds(furniture)
    rug = around(rectangle(box))
    inner = rectangle(Region(room.col + 1, room.row + 1, room.cols - 2, room.rows - 2))
    if box.row == room.row:
        # Under a sofa at the wall, it begins at the wall.
        rug, inner = rug & rectangle(room), inner | moved(inner, UP)
    return 0 if rug & (draft.solid & ~furniture | ~inner) else rug
