"""A whole furnished office from a number of agents, their teams, a style and a seed.

Each room's furniture is stood in rows first. The rooms are then fitted together, doors are cut where the
furniture leaves room, and last comes the decoration.
"""

import math
from collections import Counter, deque
from collections.abc import Container, Iterator, Mapping, Sequence
from operator import attrgetter, itemgetter
from random import Random
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.arrangements import Arrangement, is_mixed
from asset_manager.generator.building import Building, Room, build, finish
from asset_manager.generator.colours import RoomColours, varied
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Look
from asset_manager.generator.headcount import check_wishes, even_shares, team_sizes
from asset_manager.generator.items import Inventory
from asset_manager.generator.plans import Plan, Space, plans
from asset_manager.generator.styles import HALL, WORK, Style, choose_style, room_kinds
from asset_manager.generator.themes import ThemeDeck
from asset_manager.layout.model import Layout
from asset_manager.packs.library import Library

_STUDY_SEATS, _SMALL_ROOM, _LARGEST_TEAM_ROOM = 3, 6, 13
_ATTEMPTS = 10
_CROWDED = 70
"""For more agents than this, the grid has no floor to spare for rare rooms or roomy furniture."""
_MOST_DRAWS, _DRAWN_SEATS = 8, 130
"""A few rooms seldom fit together well, so a small office draws them several times."""
_TWIN = 0.8
"""What a room that repeats another adds to the cost of a plan."""
_RARE_ROOMS, _AGENTS_PER_RARE_ROOM = 0.7, 30
"""The share of offices that get a rare room as soon as they can, and the agents that each other one takes."""


class _Proposal(NamedTuple):
    """A plan and its rooms, in the same order."""

    cost: float
    plan: Plan
    rooms: list[Room]


def generate_office(
    library: Library,
    agents: int,
    teams: Sequence[str] = (),
    style: str | None = None,
    seed: int = 0,
    sizes: Mapping[str, int] = {},
) -> Layout:
    """The same arguments and art give the same office. Without a style, the seed picks one.

    The teams that have none of the `sizes` share the other agents evenly.
    """
    teams = [team.strip() for team in teams]
    check_wishes(agents, teams, sizes)
    chosen = choose_style(style, seed)
    random = Random(f"{chosen.name} {seed}")
    size_of = team_sizes(agents, teams, sizes)
    for number in range(_ATTEMPTS):
        # Many teams that each just need a second room fit only if they do without it.
        team_room = _LARGEST_TEAM_ROOM + number // 2
        planner = _Planner(library, chosen, random, team_room, crowded=agents > _CROWDED or number > 0)
        if layout := planner.attempt(agents, size_of):
            return _with_uids(layout, seed)
    raise AssetError(f"No plan for {agents} agents fits with this furniture. Try another seed or style.")


class _Planner:
    """Chooses the rooms of offices in one style and palette."""

    def __init__(
        self, library: Library, style: Style, random: Random, team_room: int, *, crowded: bool
    ) -> None:
        self.library, self.style, self.random, self.crowded = library, style, random, crowded
        self.team_room = team_room
        """The most seats that a team has in one room."""
        self.inventory = Inventory(library.catalog, style, random.getrandbits(32), crowded=crowded)
        self.palette = varied(random.choice(style.palettes), random)
        self.from_agents = _kinds_of_room(style, library.catalog, random, rare=not crowded)
        self.roominess = random.random() / 2
        """The same in all draws, or the one with the fewest rooms would always win."""
        self.themes = ThemeDeck(random, library.catalog)
        self.numbers = Counter({kind: random.randrange(12) for kind in room_kinds()})

    def attempt(self, agents: int, teams: Mapping[str, int]) -> Layout | None:
        """Unless it is `crowded`, a small room may show mostly screens, and another mostly faces."""
        draws = max(1, min(_MOST_DRAWS, _DRAWN_SEATS // max(agents, 4 * len(teams))))
        proposals = [p for _ in range(draws) for p in self._proposals(agents, teams)]
        built: list[tuple[float, Building]] = []
        for cost, plan, rooms in sorted(proposals, key=attrgetter("cost")):
            if not (self.crowded or is_mixed([line for desks in _desks_in(plan) for line in desks.lines])):
                continue
            if building := build(self.library, self.style, plan, rooms, self.random):
                built.append((cost + building.flaws, building))
                if len(built) >= 2 * draws:
                    break
        if not built:
            return None
        enclosed = self.random.random() < self.style.enclosed
        return finish(min(built, key=itemgetter(0))[1], self.library, list(teams), enclosed=enclosed)

    def _proposals(self, agents: int, teams: Mapping[str, int]) -> Iterator[_Proposal]:
        """Draws the rooms and their furniture once, and fits them together in several ways."""
        rooms: dict[Space, Room] = {}
        blocks, centre = [], None
        # The likely main groups of the last work rooms. Teams of one size would else all sit alike.
        recent = deque[Look](maxlen=4)
        drawn = self._blocks(agents, teams)
        # With no other room for work to make up for it, even a small one must show screens and faces.
        mixed = self.crowded or sum(room.furnisher.kind == WORK for block in drawn for room in block) == 1
        for block in drawn:
            spaces = {
                Space(room.furnisher.kind, choices, is_common=room.furnisher.is_common): room
                for room in block
                if (choices := self._choices(room, recent, mixed=mixed or room.seats > _SMALL_ROOM))
            }
            rooms |= spaces
            blocks.append(list(spaces))
        if self.style.centre != HALL:
            room = self._shared_room(self.style.centre, agents)
            if choices := self._choices(room, recent):
                centre = Space(room.furnisher.kind, choices, is_common=room.furnisher.is_common)
                rooms[centre] = room
        hall = self._room(HALL, 0)
        for cost, found in plans(self.style, blocks, centre, self.random):
            # Desks come first in the file, so that a still picture of N agents seats them at work.
            plan = dict(sorted(found.items(), key=lambda pair: pair[0].kind != WORK))
            yield _Proposal(
                cost + _TWIN * _count_twins(plan), plan, [rooms.get(space, hall) for space in plan]
            )

    def _choices(self, room: Room, recent: deque[Look], *, mixed: bool = True) -> list[Arrangement]:
        """A work room adds its likely main group to the `recent` ones."""
        # A crowded office needs the tightest groups in its large rooms to fit the grid.
        avoiding = () if self.crowded and room.seats > _SMALL_ROOM else recent
        is_study = mixed and not self.crowded and room.seats <= _STUDY_SEATS
        choices = room.furnisher.study_arrangements(room.seats) if is_study else []
        choices = choices or room.furnisher.arrangements(room.seats, avoiding, mixed=mixed)
        if not choices and room.furnisher.kind == WORK:
            raise AssetError("The base art lacks the desks, chairs or computers that an office needs.")
        if choices and room.furnisher.kind == WORK:
            tightest = min(choices, key=lambda choice: choice.cols * choice.rows)
            recent.append(tightest.largest.look)
        return choices

    def _room(self, kind: str, seats: int, team: str | None = None, lacking: Container[str] = ()) -> Room:
        self.numbers[kind] += 1
        floor = self.style.floor_kind(kind, self.palette)
        colours = RoomColours(self.library, self.palette, floor, self.numbers[kind])
        return Room(
            Furnisher(self.inventory, kind, colours, self.random, lacking, self.themes.deal(kind)),
            seats,
            team,
        )

    def _shared_room(self, kind: str, agents: int) -> Room:
        lacking = [other for other, least in self.from_agents.items() if agents < least]
        room = self._room(kind, 0, lacking=lacking)
        recipe = room.furnisher.recipe
        small, large = recipe.seats
        share = min(1, agents / recipe.serves) * self.random.uniform(0.7, 1)
        return room._replace(seats=round(small + (large - small) * share))

    def _blocks(self, agents: int, teams: Mapping[str, int]) -> list[list[Room]]:
        """The office's rooms, with those of one team in one block."""
        small, large = self.style.recipe(WORK).seats
        largest = round(small + (large - small) * min(1, agents / 60 + self.roominess))
        blocks = []
        for team, seats in teams.items() or [(None, agents)]:
            sizes = even_shares(seats, math.ceil(seats / (self.team_room if len(teams) > 1 else largest)))
            for number in range(1, len(sizes), 2):
                shift = self.random.randint(0, min(2, sizes[number] // 3))
                sizes[number - 1] += shift
                sizes[number] -= shift
            rooms = [self._room(WORK, size, team) for size in sizes]
            blocks += [rooms] if len(teams) > 1 else [[room] for room in rooms]
        for kind, least in self.from_agents.items():
            if agents >= least:
                for _ in range(math.ceil(agents / self.style.recipe(kind).serves)):
                    blocks.append([self._shared_room(kind, agents)])
        if len(blocks) == 2 and self.style.third_room in self.from_agents:
            blocks.append([self._shared_room(self.style.third_room, agents)])
        return blocks


def _desks_in(plan: Plan) -> list[Arrangement]:
    chosen = (space.best(floor.cols, floor.rows) for space, floor in plan.items() if space.kind == WORK)
    return list(filter(None, chosen))


def _count_twins(plan: Plan) -> int:
    """The rooms whose desks stand just as those of an earlier one, which looks copied."""
    looks = [tuple(sorted((line.seats, line.screens) for line in desks.lines)) for desks in _desks_in(plan)]
    return len(looks) - len(set(looks))


def _kinds_of_room(style: Style, catalog: Catalog, random: Random, *, rare: bool) -> dict[str, int]:
    """The shared rooms of one office, each with the number of agents from which it is there."""
    possible = (kind for kind in room_kinds() if all(map(catalog.of_item, style.recipe(kind).needs)))
    spans = {kind: span for kind in possible if (span := style.recipe(kind).from_agents)}
    least = {kind: random.randint(*span) for kind, span in spans.items()}
    rare_kinds = [kind for kind in least if style.recipe(kind).rare]
    random.shuffle(rare_kinds)
    skipped = random.random() >= _RARE_ROOMS
    complete = max(agents for kind, agents in least.items() if kind not in rare_kinds)
    for number, kind in enumerate(rare_kinds):
        least[kind] = max(least[kind], complete) + (number + skipped) * _AGENTS_PER_RARE_ROOM
    return {kind: agents for kind, agents in least.items() if rare or kind not in rare_kinds}


def _with_uids(layout: Layout, seed: int) -> Layout:
    """Uids usually hold the time, which would keep a seed from repeating its file."""
    stamp = Random(seed).randrange(10**12, 2 * 10**12)
    return layout.with_(
        furniture=tuple(p.with_(uid=f"f-{stamp}-{n:04}") for n, p in enumerate(layout.furniture))
    )
