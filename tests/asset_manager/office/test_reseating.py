"""The teams of a playing office keep to their desks through edits, and through taking those back."""

from collections import Counter

import pytest

from asset_manager.generator.offices import generate_office
from asset_manager.generator.team_lounge import with_lounge_instead
from asset_manager.generator.teams import add_team
from asset_manager.office.edits.areas import rename_area
from asset_manager.office.edits.furniture import delete
from asset_manager.office.seats import area_of, computer_seats, find_seats
from asset_manager.office.simulation.world import Simulation

TEAMS = ["Web", "API", "Data"]
FOLDERS = {team: [team.lower()] for team in (*TEAMS, "QA")}


@pytest.fixture(params=range(3))
def playing(library, request):
    layout = generate_office(library, 12, TEAMS, "corporate", 1)
    return layout, Simulation(layout, library, 12, request.param, FOLDERS)


def seats(simulation):
    return [agent.seat.uid for agent in simulation.agents]


def teams(simulation, layout):
    return Counter(area_of(layout, agent.seat) for agent in simulation.agents)


def without_chairs(layout, library, team):
    return delete(
        layout, {s.chair for s in find_seats(layout, library.catalog) if area_of(layout, s) == team}
    )


def test_agents_go_back_to_the_chairs_that_an_undo_brings_back(library, playing):
    layout, simulation = playing
    before, fewer = seats(simulation), without_chairs(layout, library, "Web")
    for each in (fewer, without_chairs(fewer, library, "Shared rooms"), fewer, layout):
        simulation.follow(each, library)
        simulation.step(1)
    assert seats(simulation) == before
    assert not any(agent.lost_seats for agent in simulation.agents)


def test_a_team_that_is_removed_takes_its_own_agents_along_and_gets_them_back(library, playing):
    layout, simulation = playing
    before = teams(simulation, layout)
    others = [agent for agent in simulation.agents if area_of(layout, agent.seat) != "Web"]
    simulation.follow(with_lounge_instead(layout, library, "Web", 0), library)
    simulation.set_agent_count(len(others))
    assert simulation.agents == others
    simulation.follow(layout, library)
    simulation.set_agent_count(12)
    assert teams(simulation, layout) == before


def test_a_new_team_gets_as_many_agents_as_if_play_began_anew(library, playing):
    layout, simulation = playing
    larger = add_team(layout, library, "QA", 4).layout
    simulation.follow(larger, library)
    simulation.set_agent_count(16)
    assert teams(simulation, larger) == teams(Simulation(larger, library, 16, 0, FOLDERS), larger)


def test_the_agents_of_a_renamed_team_still_count_as_its_own(library, playing):
    layout, simulation = playing
    before = teams(simulation, layout)
    simulation.set_agent_count(6)
    renamed = rename_area(layout, "Web", "QA")
    simulation.follow(renamed, library)
    simulation.set_agent_count(12)
    assert teams(simulation, renamed) == {"QA": before["Web"], "API": before["API"], "Data": before["Data"]}


def test_those_who_were_sent_to_the_sofas_take_the_desks_of_the_next_team(library, playing):
    layout, simulation = playing
    simulation.follow(fewer := without_chairs(layout, library, "Web"), library)
    assert teams(simulation, fewer)["Shared rooms"]
    simulation.follow(larger := add_team(fewer, library, "QA", 5).layout, library)
    assert set(seats(simulation)) <= {seat.uid for seat in computer_seats(larger, library.catalog)}


def test_agents_who_come_back_to_a_team_that_was_gone_count_as_its_own_again(library, playing):
    layout, simulation = playing
    simulation.set_agent_count(6)
    for each in (with_lounge_instead(layout, library, "Web", 0), layout):
        simulation.follow(each, library)
    simulation.set_agent_count(12)
    assert teams(simulation, layout) == teams(Simulation(layout, library, 12, 0, FOLDERS), layout)
