"""A playing office. It only reads the layout."""

from collections import Counter
from collections.abc import Collection
from copy import copy, deepcopy
from random import Random
from typing import Self

from asset_manager.art.characters import ASSIGNED_HUES
from asset_manager.art.clip import frame_at
from asset_manager.furniture.entry import Entry
from asset_manager.furniture.manifest import FRAME_SECONDS
from asset_manager.layout.model import Layout
from asset_manager.office.drawing import Drawable
from asset_manager.office.pathfinding import Ground, floor_of, random_tile
from asset_manager.office.seats import Seat
from asset_manager.office.simulation.agent import Agent
from asset_manager.office.simulation.furniture_index import FurnitureIndex
from asset_manager.office.simulation.grid_offset import offset_between
from asset_manager.office.simulation.pet import Pet
from asset_manager.office.simulation.seating import AreaFolders, FreeSeats, Projects
from asset_manager.packs.library import Library

MOST_PETS = 200
_FIRST_BREAK_SECONDS = (8, 40)

_PetKey = tuple[str, int]
"""Id and petType."""


class Simulation:
    """The agents and pets of a playing office. The same seed, steps and edits give the same play."""

    def __init__(
        self,
        layout: Layout,
        library: Library,
        agents: int,
        seed: int = 0,
        area_folders: AreaFolders | None = None,
    ) -> None:
        self.area_folders = area_folders or {}
        """The agents come from these folders."""
        self.agents: list[Agent] = []
        """Fewer than asked for if there is no character sheet, or nowhere to sit or stand."""
        self.pets: dict[_PetKey, Pet] = {}
        self.seconds = 0.0
        self._layout, self._library = layout, library
        self._random = Random(seed)
        self._furniture = FurnitureIndex.of(layout, library.catalog)
        self._ground = Ground(floor_of(layout), self._furniture.solid)
        self.set_agent_count(agents)
        self._match_pets()

    def step(self, seconds: float) -> None:
        self.seconds += seconds
        while True:
            # A pet must see the agents where they are at that moment, however long the step is.
            part = min([seconds, *(pet.seconds_unaware for pet in self.pets.values())])
            for walker in (*self.agents, *self.pets.values()):
                walker.advance(part)
            if (seconds := seconds - part) <= 0:
                break

    def fork(self) -> Self:
        """A copy that plays on alike, and can follow other edits."""
        shared = self._layout, self._library, self._furniture, self._ground
        memo: dict[int, object] = {id(value): value for value in shared}
        # A deep copy of their states, number by number, would take most of the time.
        memo |= {id(each.random): copy(each.random) for each in (*self.agents, *self.pets.values())}
        return deepcopy(self, memo)

    def actors(self) -> list[Drawable]:
        """The characters, then the pets."""
        characters, pets = self._library.characters, self._library.pets
        return [
            *(agent.drawable(characters[agent.palette % len(characters)].blob) for agent in self.agents),
            *(pet.drawable(pets[kind].blob) for (_, kind), pet in self.pets.items()),
        ]

    def showing(self) -> dict[int, Entry]:
        """The present frame of each placement that is switched on, by its index in the layout."""
        return {
            index: frames[frame_at(self.seconds, FRAME_SECONDS, len(frames))]
            for agent in self.agents
            if agent.working and agent.seat
            for index in agent.seat.switches_on
            if (frames := self._furniture.frames_when_on(index))
        }

    def set_agent_count(self, count: int) -> None:
        """Those whose seat an edit took leave first, and then the newest. The others carry on."""
        self._wanted = count
        staying = sorted(self.agents, key=lambda agent: bool(agent.lost_seats))[:count]
        self.agents[:] = [agent for agent in self.agents if self._library.characters and agent in staying]
        self._seat_everyone()
        self._add_agents()

    def follow(self, layout: Layout, library: Library) -> None:
        """Carries on in an edited office, or with other art."""
        before, furnishing = self._layout, self._furniture
        if layout is before and library is self._library:
            return
        self._layout, self._library = layout, library
        if (shift := offset_between(before, layout)) != (0, 0):
            for walker in (*self.agents, *self.pets.values()):
                walker.shift(*shift)
        if layout.furniture is not before.furniture or library.catalog is not furnishing.catalog:
            self._furniture = furnishing.after(layout, library.catalog)
            self._seat_everyone()
            self._offer_desks(self._furniture.seats.keys() - furnishing.seats.keys())
        same_floor = layout.tiles is before.tiles and layout.cols == before.cols
        ground = Ground(self._ground.floor if same_floor else floor_of(layout), self._furniture.solid)
        if ground != self._ground:
            self._ground = ground
        self.agents[:] = [agent for agent in self.agents if library.characters and agent.follow(self._ground)]
        self.pets = {key: pet for key, pet in self.pets.items() if pet.follow(self._ground)}
        self._add_agents()
        self._match_pets()

    def _seat_everyone(self) -> None:
        seats = self._furniture.seats
        kept = [agent.seat and seats.get(agent.seat.uid) for agent in self.agents]
        taken = {seat.uid for seat in kept if seat}
        for index, agent in enumerate(self.agents):
            # An undo brings chairs back, and the seat then tells the project.
            if back := next((uid for uid in agent.lost_seats if uid in seats and uid not in taken), None):
                kept[index], agent.areas = seats[back], frozenset()
                taken.add(back)
        if None in kept:
            free, projects = self._free_seats(kept), self._projects()
            for index, agent in enumerate(self.agents):
                if not kept[index]:
                    agent.areas = agent.areas or projects.newcomer().areas
                    kept[index] = free.take(agent.areas)
        for agent, seat in zip(self.agents, kept, strict=True):
            agent.take_seat(seat)

    def _offer_desks(self, new: Collection[str]) -> None:
        """Whoever lost a seat and got no desk chooses again, between that and the new seats."""
        displaced = [agent for agent in self.agents if agent.lost_seats]
        if not (new and displaced):
            return
        seats, desks = self._furniture.seats, self._furniture.facing_electronics
        taken = {agent.seat.uid for agent in self.agents if agent.seat}
        free = [seats[uid] for uid in sorted(new) if uid in desks and uid not in taken]
        for agent in displaced:
            if free and agent.seat and agent.seat.uid not in desks:
                choices = FreeSeats(self._layout, [*free, agent.seat], desks, self._random)
                agent.take_seat(choices.take(agent.areas))
                free = [seat for seat in free if seat is not agent.seat]

    def _projects(self) -> Projects:
        """With the agents that are there. One whose project is gone is left with no areas."""
        projects = Projects(self._layout, self.area_folders, self._furniture.desks())
        for agent in self.agents:
            agent.areas = projects.enrol(agent.areas, agent.seat)
        return projects

    def _free_seats(self, taken: list[Seat | None]) -> FreeSeats:
        names = {seat.uid for seat in taken if seat}
        free = [seat for uid, seat in self._furniture.seats.items() if uid not in names]
        return FreeSeats(self._layout, free, self._furniture.facing_electronics if free else (), self._random)

    def _add_agents(self) -> None:
        if len(self.agents) >= self._wanted or not self._library.characters:
            return
        free, walkable = self._free_seats([agent.seat for agent in self.agents]), self._ground.walkable()
        projects = self._projects()
        while len(self.agents) < self._wanted and (free or walkable):
            member = projects.newcomer()
            seat = free.take(member.areas)
            tile = (seat.col, seat.row) if seat else random_tile(walkable, self._random)
            agent = Agent(tile, seat, *self._next_look(), self._ground, self._own_random())
            agent.areas = member.areas
            # Every third of each project starts with a break, so that there is walking to see at once.
            if (member.number - member.project) % 3 == 2:
                agent.set_working(False, self._random.uniform(*_FIRST_BREAK_SECONDS))
            self.agents.append(agent)

    def _next_look(self) -> tuple[int, int]:
        """A least-used palette, with a hue shift once palettes repeat."""
        palettes, used = range(len(self._library.characters)), Counter(a.palette for a in self.agents)
        least = min(used[palette] for palette in palettes)
        palette = self._random.choice([palette for palette in palettes if used[palette] == least])
        return palette, self._random.choice(ASSIGNED_HUES) if least else 0

    def _match_pets(self) -> None:
        """Pixel Agents drops a pet without an id, or with that of an earlier one."""
        pets, taken = dict[_PetKey, Pet](), {""}
        for placed in (self._layout.pets or ())[:MOST_PETS]:
            is_loaded = 0 <= placed.pet_type < len(self._library.pets)
            if is_loaded and placed.id not in taken and self._ground.walkable():
                taken.add(placed.id)
                key = placed.id, placed.pet_type
                pets[key] = self.pets.get(key) or Pet(self._ground, self._own_random(), self.agents)
        self.pets = pets

    def _own_random(self) -> Random:
        """With a source each, what one does never depends on the size of the steps."""
        return Random(self._random.getrandbits(64))
