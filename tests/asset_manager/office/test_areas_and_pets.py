"""Whom Play seats where, and what its pets do."""

from collections import Counter
from itertools import product

import pytest

from asset_manager.generator.offices import generate_office
from asset_manager.office.seats import area_of, computer_seats, count_by_area
from asset_manager.office.simulation.world import Simulation
from tests.builders import office, room

STOOL = "WOODEN_BENCH"
STATION = (("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), (STOOL, 2, 3))
ZONES = {(2, 3): "Lab", (5, 5): "Lab", (7, 1): "Hall"}
ZONED = office(
    room(),
    (STOOL, 5, 5),
    *STATION,
    (STOOL, 7, 1),
    (STOOL, 7, 5),
    areas=[{"label": "Lab"}, {"label": "Hall"}],
    areaTiles=[ZONES.get((col, row)) for row in range(8) for col in range(10)],
)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("ties", "first"),
    [
        ({}, [(7, 5), (2, 3)]),
        ({"Elsewhere": ["api"]}, [(7, 5), (2, 3)]),
        ({"Lab": ["api"]}, [(2, 3), (5, 5), (7, 5), (7, 1)]),
        ({"Hall": ["api"]}, [(7, 1), (7, 5), (2, 3), (5, 5)]),
        ({"Lab": ["api"], "Hall": ["web"]}, [(2, 3), (7, 1), (5, 5), (7, 5)]),
    ],
)
def test_an_agent_sits_in_its_folders_area_else_in_none_else_anywhere(library, ties, first, seed):
    agents = Simulation(ZONED, library, 4, seed, **({"area_folders": ties} if ties else {})).agents
    assert [agent.seat_tile for agent in agents[: len(first)]] == first


def test_a_pet_without_an_id_or_with_a_repeated_one_is_dropped(library):
    pets = [{"petType": 0}, {"id": "a", "petType": 0}, {"id": "a", "petType": 1}]
    assert len(Simulation(office(room(), pets=pets), library, 0).pets) == 1


def share_that_follows(library, tile):
    layout, count = office(room(30, 30), (STOOL, 10, 10), pets=[{"id": "a", "petType": 0}]), 0
    for seed in range(100):
        simulation = Simulation(layout, library, 1, seed)
        (pet,) = simulation.pets.values()
        simulation.agents[0].set_working(True)
        pet.tile = tile
        simulation.step(4.5)
        count += not pet.path and abs(pet.tile[0] - 10) + abs(pet.tile[1] - 10) == 1
    return count / 100


def test_three_times_in_ten_a_pet_goes_to_an_agent_within_three_tiles(library):
    assert 0.18 < share_that_follows(library, (13, 10)) < 0.42
    assert share_that_follows(library, (13, 11)) < 0.04


def teams_at_play(library, sizes):
    layout = generate_office(library, sum(sizes.values()), list(sizes), "corporate", 0, sizes)
    desks = count_by_area(layout, computer_seats(layout, library.catalog))
    agents = Simulation(layout, library, desks.total(), 0, {team: [team] for team in sizes}).agents
    return desks, [(area_of(layout, agent.seat), agent) for agent in agents]


def test_teams_of_different_sizes_each_fill_their_desks(library):
    desks, agents = teams_at_play(library, {"api": 8, "data": 2, "app": 4})
    assert Counter(team for team, _ in agents) == desks


def test_every_one_of_three_teams_has_some_at_work_and_some_on_a_break(library):
    _, agents = teams_at_play(library, dict.fromkeys("abc", 4))
    assert {(team, agent.working) for team, agent in agents} == set(product("abc", (True, False)))
