import math
from collections import Counter
from itertools import groupby, pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.layout.model import VOID, WALL, Placement
from asset_manager.office.edits.grid import Region, resize_grid, shifted
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.placement import Floorplan
from asset_manager.office.simulation.world import Simulation
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from tests.builders import office, room

STOOL = "WOODEN_BENCH"
STATION = (("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), (STOOL, 2, 3))
CAT = [{"id": "a", "petType": 0}]


def watch(simulation, seconds, look, step=0.05):
    """What `look` gives before each step."""
    seen = []
    for _ in range(round(seconds / step)):
        seen.append(look())
        simulation.step(step)
    return seen


def runs(seen, step=0.05):
    """(value, seconds) of each run of equal values, less the first and the last, which are cut short."""
    return [(value, round(len(list(equal)) * step, 6)) for value, equal in groupby(seen)][1:-1]


def tiles_under(walker):
    col, row = (round(pixel / 16 - 0.5, 6) for pixel in walker.position)
    return {(math.floor(col), math.floor(row)), (math.ceil(col), math.ceil(row))}


def called_from(library, layout, tile):
    """A simulation whose one agent has just set out for its seat from `tile`."""
    simulation = Simulation(layout, library, 1)
    (agent,) = simulation.agents
    agent.tile = tile
    agent.set_working(True)
    simulation.step(0)
    return simulation, agent


def test_an_agent_walks_48_pixels_a_second_then_sits(library):
    simulation, agent = called_from(library, office(room(), (STOOL, 8, 1)), (2, 1))
    simulation.step(0.5)
    assert (agent.position, agent.facing, agent.activity) == ((64, 24), Direction.RIGHT, Activity.WALK)
    simulation.step(1.49)
    assert agent.activity is Activity.WALK
    simulation.step(0.02)
    assert (agent.position, agent.facing, agent.activity.is_seated) == ((136, 24), Direction.DOWN, True)
    assert simulation.actors()[0][1:] == (128, -2, 32.5)


def test_walking_shows_a_frame_every_150_ms_at_the_depth_of_the_feet(library):
    simulation, agent = called_from(library, office(room(), (STOOL, 1, 6)), (1, 1))
    clip = character_clip(library.characters[agent.palette].blob, Activity.WALK, Direction.DOWN, 0)
    for number, actor in enumerate(watch(simulation, 1.2, lambda: simulation.actors()[0])):
        assert actor.image is clip.frames[number // 3 % 4]
        assert actor.depth == pytest.approx(24 + 2.4 * number + 8.5)


def test_a_working_agent_types_and_reads_at_300_ms_a_frame(library):
    simulation = Simulation(office(room(), *STATION), library, 1)
    (agent,) = simulation.agents
    agent.set_working(True)
    seen = watch(simulation, 120, lambda: (agent.activity, id(simulation.actors()[0].image)))
    assert {activity for activity, _ in seen} == {Activity.TYPING, Activity.READING}
    assert len(set(seen)) == 4
    spells = groupby(seen, key=lambda moment: moment[0])
    assert {seconds for _, spell in spells for _, seconds in runs(spell)} == {0.3}


def test_a_pc_animates_at_200_ms_only_while_its_agent_works(library):
    simulation = Simulation(office(room(), *STATION), library, 1)
    seen = watch(simulation, 0.8, lambda: simulation.showing()[1].id, step=0.1)
    assert seen == [f"PC_FRONT_ON_{frame}" for frame in (1, 1, 2, 2, 3, 3, 1, 1)]
    simulation.agents[0].set_working(False)
    assert simulation.showing() == {}


@pytest.mark.parametrize("seed", range(8))
def test_an_idle_agent_pauses_2_to_20_s_and_rests_after_3_to_6_walks(library, seed):
    simulation = Simulation(office(room(), *STATION), library, 1, seed)
    (agent,) = simulation.agents
    agent.set_working(False)
    spells = runs(watch(simulation, 200, lambda: agent.activity))
    pauses = [seconds for activity, seconds in spells if activity is Activity.IDLE]
    assert 3 <= len(pauses) <= 6
    assert all(1.95 <= seconds <= 20.05 for seconds in pauses)
    assert (agent.tile, agent.activity.is_seated, simulation.showing()) == ((2, 3), True, {})


def test_agents_take_breaks_and_return_to_work_by_themselves(library):
    simulation = Simulation(office(room(), *STATION), library, 1)
    assert len(runs(watch(simulation, 600, lambda: simulation.agents[0].working, step=1))) >= 5


def test_a_pet_walks_32_pixels_a_second_and_pauses_3_to_15_s(library):
    simulation = Simulation(office(room(), pets=[*CAT, {"id": "b", "petType": 99}]), library, 0)
    (pet,) = simulation.pets.values()
    seen = watch(simulation, 200, lambda: (bool(pet.path), pet.position))
    pauses = [seconds for walking, seconds in runs(walking for walking, _ in seen) if not walking]
    assert len(pauses) > 8 and all(2.95 <= seconds <= 15.05 for seconds in pauses)
    moves = [abs(a[1][0] - b[1][0]) + abs(a[1][1] - b[1][1]) for a, b in pairwise(seen) if a[0] and b[0]]
    assert moves == pytest.approx([1.6] * len(moves))


def test_palettes_are_used_evenly_and_repeats_get_a_hue_shift(library):
    agents = Simulation(office(room()), library, 15).agents
    assert sorted(agent.palette for agent in agents[:6]) == list(range(6))
    assert set(Counter(agent.palette for agent in agents).values()) == {2, 3}
    assert all(agent.hue == 0 for agent in agents[:6])
    assert all(45 <= agent.hue <= 315 for agent in agents[6:])


@pytest.mark.parametrize("seed", range(5))
def test_seats_facing_electronics_go_first_and_none_is_shared(library, seed):
    layout = office(room(), (STOOL, 7, 5), *STATION, (STOOL, 7, 1))
    seats = [agent.seat_tile for agent in Simulation(layout, library, 4, seed).agents]
    assert (seats[0], set(seats[1:3]), seats[3]) == ((2, 3), {(7, 5), (7, 1)}, None)


def test_a_fork_plays_on_alike_and_leaves_the_play_alone(library):
    layout = office(room(9, 7), *STATION, pets=CAT)
    played, untouched = (Simulation(layout, library, 3, 1) for _ in range(2))
    alike, edited = played.fork(), played.fork()
    edited.follow(office(room(4, 4)), library)
    for simulation in (edited, alike, played, untouched):
        simulation.step(100)
    assert played.actors() == untouched.actors() == alike.actors() != edited.actors()


def test_the_size_of_steps_does_not_change_the_play(library):
    fine, coarse, other = (Simulation(library.default_layout, library, 8, seed) for seed in (3, 3, 4))
    watch(fine, 100, lambda: None, step=0.02)
    coarse.step(100)
    other.step(100)
    assert (
        [a[1:3] for a in fine.actors()]
        == [a[1:3] for a in coarse.actors()]
        != [a[1:3] for a in other.actors()]
    )


def test_no_one_crosses_a_solid_tile_in_the_default_office(library):
    simulation = Simulation(library.default_layout, library, 20)
    walkable, visited = Floorplan(library.default_layout, library.catalog).walkable, set()
    for _ in range(1500):
        simulation.step(0.1)
        for walker in (*simulation.agents, *simulation.pets.values()):
            assert tiles_under(walker) - walkable <= {getattr(walker, "seat_tile", None)}
            visited |= tiles_under(walker)
    assert len(visited) > len(walkable) * 0.8


def test_a_new_wall_gives_a_detour_and_a_new_door_a_short_cut(library):
    layout = office(room(), (STOOL, 8, 1))
    simulation, agent = called_from(library, layout, (1, 1))
    simulation.follow(paint_ground(layout, [(5, row) for row in range(1, 6)], WALL), library)
    simulation.step(0.34)
    assert (5, 6) in agent.path and len(agent.path) == 16
    simulation.follow(layout, library)
    simulation.step(0.34)
    assert len(agent.path) <= 7


def test_a_walled_in_agent_sits_where_it_stands_until_there_is_a_way(library):
    layout = office(room(), (STOOL, 8, 1))
    simulation, agent = called_from(library, layout, (1, 1))
    simulation.follow(paint_ground(layout, [(2, 1), (1, 2)], WALL), library)
    simulation.step(5)
    assert (agent.tile, agent.activity.is_seated) == ((1, 1), True)
    simulation.follow(layout, library)
    simulation.step(3)
    assert agent.tile == (8, 1)


def test_an_agent_goes_with_its_chair_and_finds_another_when_that_is_removed(library):
    layout = office(room(), *STATION, (STOOL, 7, 5))
    simulation = Simulation(layout, library, 1)
    (agent,), (desk, pc, chair, spare) = simulation.agents, layout.furniture
    agent.set_working(True)
    simulation.follow(layout.with_(furniture=(pc, desk, shifted(chair, 1, 0), spare)), library)
    assert (agent.tile, list(simulation.showing())) == ((3, 3), [0])
    simulation.follow(layout.with_(furniture=(spare,)), library)
    assert simulation.showing() == {}
    simulation.step(3)
    assert (agent.tile, agent.activity.is_seated) == ((7, 5), True)


@pytest.mark.parametrize("furniture", [STATION, ()])
@pytest.mark.parametrize(
    "frame", [Region(-3, -2, 13, 10), Region(0, 0, 64, 12), Region(-2, 0, 15, 8), Region(1, 1, 8, 6)]
)
def test_everyone_shifts_with_the_grid_and_back(library, furniture, frame):
    layout = office(room(), *furniture, pets=CAT)
    simulation = Simulation(layout, library, 6)
    simulation.step(0.25)
    before = [actor[1:3] for actor in simulation.actors()]
    simulation.follow(resize_grid(layout, frame), library)
    assert [(a.x + frame.col * 16, a.y + frame.row * 16) for a in simulation.actors()] == before
    simulation.follow(layout, library)
    assert [actor[1:3] for actor in simulation.actors()] == before


def test_everyone_leaves_with_the_floor_and_returns_with_it(library):
    layout = office(room(), pets=CAT)
    simulation = Simulation(layout, library, 3)
    simulation.follow(paint_ground(layout, Region.whole(layout).tiles, VOID), library)
    simulation.step(1)
    assert simulation.actors() == []
    simulation.follow(layout, library)
    assert len(simulation.actors()) == 4


def test_art_without_characters_or_pets_shows_no_one(library):
    layout = office(room(), *STATION, pets=CAT)
    simulation = Simulation(layout, library, 3)
    simulation.follow(layout, Library(Pack(Path())))
    assert (simulation.actors(), simulation.showing()) == ([], {})


@pytest.mark.parametrize("place", [(2.5, 2), (0, 2), (-4, 90)])
def test_a_chair_between_tiles_or_off_the_floor_still_seats_its_agent(library, place):
    layout = office(room(), (STOOL, *place))
    simulation = Simulation(layout, library, 1)
    simulation.follow(paint_ground(layout, [(5, 5)], WALL), library)
    assert simulation.agents[0].tile == place
    simulation.step(300)
    assert len(simulation.actors()) == 1


EDITS = st.tuples(
    st.sampled_from(["wall", "floor", "void", STOOL, "SOFA_FRONT", "BIN", "remove", "nudge", "frame"]),
    st.integers(0, 6),
    st.integers(0, 5),
)


def edited(layout, kind, col, row):
    if kind in ("wall", "floor", "void"):
        return paint_ground(
            layout, [(col, row), (col, row + 1)], {"wall": WALL, "floor": 1, "void": VOID}[kind]
        )
    if kind == "frame":
        return resize_grid(layout, Region(col - 3, row - 3, 4 + col, 9 - row))
    if kind == "remove":
        return layout.with_(furniture=layout.furniture[1:])
    if kind == "nudge":
        return layout.with_(furniture=tuple(shifted(placed, col % 3 - 1, 0) for placed in layout.furniture))
    placed = Placement.of(uid=f"new-{col}", type=kind, col=col, row=row)
    return layout.with_(furniture=(*layout.furniture, placed))


@given(st.lists(EDITS, min_size=10, max_size=30), st.integers(0, 99))
def test_no_one_is_on_a_solid_tile_whatever_is_edited(library, edits, seed):
    layout = office(room(7, 6), (STOOL, 1, 1), ("SOFA_FRONT", 3, 3), pets=CAT)
    simulation = Simulation(layout, library, 6, seed)
    for edit in edits:
        layout = edited(layout, *edit)
        simulation.follow(layout, library)
        walkable = Floorplan(layout, library.catalog).walkable
        for _ in range(8):
            for walker in (*simulation.agents, *simulation.pets.values()):
                assert tiles_under(walker) - walkable <= {getattr(walker, "seat_tile", None)}
            simulation.step(0.19)
