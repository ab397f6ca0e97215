"""Building an office from its plan: floors and walls, main groups, doors, decoration and areas."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from asset_manager import limits
from asset_manager.generator.circulation import remote_share
from asset_manager.generator.decorating import decorate
from asset_manager.generator.doors import Door, choose_doors, choose_entrance
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.plans import Plan
from asset_manager.generator.styles import HALL, WORK, Style
from asset_manager.generator.tile_sets import rectangle, tile_set, walls_of
from asset_manager.layout.model import WALL, Layout, Tile
from asset_manager.office.edits.areas import add_area, shared_label
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_ground
from asset_manager.office.pathfinding import beside, bit, tiles_in
from asset_manager.office.templates import empty_office
from asset_manager.packs.library import Library


class Room(NamedTuple):
    """A room that the office is to have. Only a work room has to seat exactly what it says."""

    furnisher: Furnisher
    seats: int
    team: str | None


class Building(NamedTuple):
    """An office with its walls and main groups, and the places for its doors."""

    draft: Draft
    rooms: Sequence[Room]
    floors: list[Region]
    tiles: list[list[Tile]]
    """Of each room, with the row that its front wall hides."""
    doors: list[Door]

    @property
    def flaws(self) -> float:
        """Bare floor, ill placed doors and ways through others' rooms, on the scale of a plan's cost."""
        ways = Counter(room for door in self.doors for room in door.rooms)
        passages = sum(ways[n] > 1 and room.furnisher.recipe.quiet for n, room in enumerate(self.rooms))
        doors = sum(door.flaws for door in self.doors) / len(self.rooms)
        common = [number for number, room in enumerate(self.rooms) if room.furnisher.is_common]
        remote = remote_share(len(self.rooms), common, self._neighbours)
        near = set(common)
        for _ in range(2):
            near |= {other for room in near for other in self._neighbours(room)}
        # Through one other team's room is bearable, but not through two.
        is_far = len(near) < len(self.rooms)
        return 0.6 * doors + 0.5 * passages + 4 * self.draft.bare_share + remote + is_far

    def _neighbours(self, room: int) -> Iterator[int]:
        return (other for door in self.doors if room in door.rooms for other in door.rooms)


def build(
    library: Library, style: Style, plan: Plan, rooms: Sequence[Room], random: Random
) -> Building | None:
    """The main groups go in first, and the doors where those leave room."""
    floors = list(plan.values())
    layout, tiles = _shell(library, rooms, floors)
    draft, back = Draft(layout, library.catalog), min(floor.row for floor in floors)
    for room, (space, floor) in zip(rooms, plan.items(), strict=True):
        if best := space.best(floor.cols, floor.rows):
            # What stands at a side wall goes to the outer one, which needs no door.
            flipped = 2 * floor.col + floor.cols > layout.cols
            seats = room.furnisher.arrange(draft, best, floor, door_behind=floor.row > back, flipped=flipped)
            if seats < best.seats:
                return None
    doors = choose_doors(draft, style, [room.furnisher for room in rooms], floors, random)
    return None if doors is None else Building(draft, rooms, floors, tiles, doors)


def finish(building: Building, library: Library, teams: Sequence[str], *, enclosed: bool) -> Layout:
    """Cuts the doors, decorates the rooms and names the areas."""
    draft, rooms, floors, tiles, doors = building
    layout, entrance = draft.layout, None
    if enclosed and layout.rows + 2 <= limits.GRID_SIDE:
        entrance = choose_entrance(draft, [room.furnisher.kind for room in rooms], floors)
    if entrance:
        mat = entrance.gap._replace(row=entrance.gap.row - 2)
        rooms[entrance.rooms[0]].furnisher.lay_rug(draft, rectangle(mat))
        shell, tiles = _shell(library, rooms, floors, enclosed=True)
        layout, doors = draft.on(shell), [*doors, entrance]
    layout, openings = _opened(layout, rooms, doors)
    draft = Draft(layout, library.catalog)
    if entrance:
        draft.doorways |= rectangle(entrance.gap._replace(row=entrance.gap.row - 3, rows=4))
    # From the front, since what hangs on a wall takes floor from the room behind it.
    for number in sorted(range(len(rooms)), key=lambda number: -floors[number].row):
        decorate(draft, rooms[number].furnisher, tile_set(tiles[number]))
    whole = [own + opening for own, opening in zip(tiles, openings, strict=True)]
    return _with_areas(draft.layout, teams, rooms, whole)


def _opened(layout: Layout, rooms: Sequence[Room], doors: Sequence[Door]) -> tuple[Layout, list[list[Tile]]]:
    """With floor in place of the walls that go, and the tiles that each room gains by it."""
    gained: list[list[Tile]] = [[] for _ in rooms]
    walls = walls_of(layout)
    for door in doors:
        gained[_owner(door, rooms)] += [tile for tile in door.gap.tiles if layout.contains(*tile)]
        walls &= ~rectangle(door.gap)
    # Where open rooms meet, the corner of their walls would be left as a pillar.
    pillars = walls & ~beside(walls) & rectangle(Region(0, 0, layout.cols, layout.rows - 1))
    for pillar in tiles_in(pillars):
        # In the floor that it touches least, it would be a notch.
        max(gained, key=lambda own: (tile_set(own) & beside(bit(pillar))).bit_count()).append(pillar)
    for room, own in zip(rooms, gained, strict=True):
        layout = paint_ground(layout, own, *room.furnisher.colours.floor)
    return layout, gained


def _owner(door: Door, rooms: Sequence[Room]) -> int:
    """The room whose floor runs through the gap."""
    first, second = (rooms[room].furnisher.kind for room in door.rooms)
    # Behind a back wall, so that floors meet at its foot. Beside a corridor, whose runner may hide its floor.
    is_side = door.gap.rows > 1
    return door.rooms[is_side and (first == HALL or second == WORK)]


def _shell(
    library: Library, rooms: Sequence[Room], floors: Sequence[Region], *, enclosed: bool = False
) -> tuple[Layout, list[list[Tile]]]:
    """Floors and walls, and the tiles of each room. The front wall may be left out, to look in."""
    cols, rows = max(f.col + f.cols for f in floors) + 1, max(f.row + f.rows for f in floors)
    rows += 2 * enclosed
    layout = empty_office(library, cols, rows)
    walled = (Region(f.col - 1, f.row - 1, f.cols + 2, f.rows + 3) for f in floors)
    walls = {tile for region in walled for tile in region.tiles}
    layout = paint_ground(layout, walls, WALL, rooms[0].furnisher.colours.wall)
    tiles = [[t for t in f._replace(rows=f.rows + 1).tiles if t[1] < rows] for f in floors]
    for room, own in zip(rooms, tiles, strict=True):
        layout = paint_ground(layout, own, *room.furnisher.colours.floor)
    return layout, tiles


def _with_areas(
    layout: Layout, teams: Sequence[str], rooms: Sequence[Room], tiles: Sequence[list[Tile]]
) -> Layout:
    """Shared rooms get one too, or agents of no team would fill the sofas before any desk."""
    if not teams:
        return layout
    shared = shared_label(teams)
    for label in (*teams, shared):
        layout = add_area(layout, label)
        own = (t for room, ts in zip(rooms, tiles, strict=True) if (room.team or shared) == label for t in ts)
        layout = paint_area(layout, own, label)
    return layout
