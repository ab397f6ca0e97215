"""Generated offices differ from one another, and so do their rooms."""

from collections import Counter, defaultdict
from random import Random

import pytest

from asset_manager.generator.offices import _kinds_of_room, generate_office
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.styles import styles
from asset_manager.office.edits.fitting import desks_under
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.grouping import seating_groups
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.seats import computer_seats, find_seats


def test_extras_bring_rooms_of_their_own_to_some_offices(library, with_extras):
    def has_games(art, seed):
        furniture = generate_office(art, 45, style="cosy", seed=seed).furniture
        return any(p.type.startswith(("EXTRA_POOL_TABLE", "EXTRA_TABLE_TENNIS")) for p in furniture)

    assert any(has_games(with_extras, seed) for seed in range(4)) and not has_games(library, 0)


@pytest.mark.parametrize("style", styles().values(), ids=list(styles()))
def test_no_rare_room_comes_before_the_kitchen_and_the_meeting_room(with_extras, style):
    for seed in range(10):
        least = _kinds_of_room(style, with_extras.catalog, Random(seed), rare=True)
        assert max(least["kitchen"], least["meeting"]) <= min(
            least["games"], least["lab"], least["reading"], least["servers"]
        )


def test_large_offices_use_most_of_the_extras(with_extras):
    catalog = with_extras.catalog
    offices = (generate_office(with_extras, 50, seed=seed) for seed in range(12))
    used = {catalog.get(placed.type).item for layout in offices for placed in layout.furniture}
    extras = {item for item in catalog.item_ids() if item.startswith("EXTRA_")}
    assert len(extras & used) >= 0.8 * len(extras)


def test_no_seating_is_in_a_third_of_the_kitchens(library):
    seatings = Counter()
    for seed in range(30):
        office = generate_office(library, 8, seed=seed)
        seats = {(seat.col, seat.row) for seat in find_seats(office, library.catalog)}
        for room in Rooms(office).rooms:
            if guess_kind(office, library.catalog, room.tiles) == "kitchen":
                box = Region.around(own := seats.intersection(room.tiles))
                seatings[len(own), box.cols, box.rows] += 1
    assert seatings.total() >= 30 and max(seatings.values()) < 10


@pytest.mark.parametrize("style", ["cosy", "garden"])
def test_no_set_of_desks_is_in_half_of_the_small_offices_of_a_style(library, style):
    desks = Counter()
    for seed in range(16):
        office = generate_office(library, 8, style=style, seed=seed)
        desks[
            tuple(sorted(p.type for p in office.furniture if p.type.startswith(("PC", "TABLE_FRONT"))))
        ] += 1
    assert max(desks.values()) < 8


def test_a_small_office_seldom_hangs_a_picture_twice(library):
    offices = [generate_office(library, 8, style=s, seed=seed) for s in styles() for seed in range(4)]
    hung = [Counter(p.type for p in office.furniture if "PAINTING" in p.type) for office in offices]
    assert sum(max(each.values(), default=0) > 1 for each in hung) <= len(offices) // 4
    assert sum(each.total() for each in hung) >= 2 * len(offices)


@pytest.mark.parametrize("agents", [20, 40])
def test_teams_of_one_size_seldom_sit_at_the_same_table(library, agents):
    tables = repeats = 0
    for seed in range(18):
        office, teams = generate_office(library, agents, list("abcd"), seed=seed), defaultdict(set)
        under = desks_under(office, library.catalog)
        for group in seating_groups(office, library.catalog):
            on_top = (office.furniture[index] for index, desk in under.items() if desk in group)
            if len(screens := [p for p in on_top if p.type.startswith("PC")]) > 2:
                left, top = min(p.col for p in screens), min(p.row for p in screens)
                table = frozenset((p.type, p.col - left, p.row - top) for p in screens)
                teams[table].add(office.area(screens[0].col, screens[0].row + 1))
        tables += len(teams)
        repeats += any(len(alike) > 1 for alike in teams.values())
    assert tables >= 18 and repeats <= 6


@pytest.mark.parametrize("agents", [1, 2])
def test_no_set_of_desks_is_in_a_third_of_the_smallest_offices(library, agents):
    desks = Counter()
    for seed in range(24):
        furniture = generate_office(library, agents, seed=seed).furniture
        kinds = (p.type.removesuffix(":left") for p in furniture if p.type.startswith(("PC", "DESK")))
        desks[tuple(sorted(kinds))] += 1
    assert max(desks.values()) < 8


@pytest.mark.parametrize("study", styles()["cosy"].recipe("work").studies)
def test_every_study_can_be_an_offices_only_desks(library, monkeypatch, study):
    style = styles()["corporate"]
    only = style.model_copy(
        update={"rooms": {"work": {"main": ["long_bench"], "fallback": [], "studies": [study]}}}
    )
    monkeypatch.setattr("asset_manager.generator.offices.choose_style", lambda *_: only)
    seats = style.recipe("work").groups[study].count("chair")
    assert len(computer_seats(generate_office(library, min(seats, 3)), library.catalog)) == seats


@pytest.mark.parametrize("agents", [1, 2, 4])
def test_a_small_office_is_not_packed_like_a_crowded_one(library, monkeypatch, agents):
    monkeypatch.setattr("asset_manager.generator.offices._ATTEMPTS", 1)
    for seed in range(6):
        assert len(computer_seats(generate_office(library, agents, seed=seed), library.catalog)) >= agents


def test_the_smallest_offices_have_the_room_that_marks_their_style(library, with_extras):
    for seed in range(3):
        assert len(Rooms(generate_office(library, 1, style="garden", seed=seed)).rooms) == 3
        furniture = generate_office(with_extras, 1, style="night", seed=seed).furniture
        assert any(p.type.startswith(("EXTRA_POOL_TABLE", "EXTRA_TABLE_TENNIS")) for p in furniture)


def test_two_teams_seldom_have_just_the_same_desks(library):
    def desks_of(office, team):
        own = [p for p in office.furniture if office.area(p.col, p.row + 1) == team]
        own = [p for p in own if p.type.startswith(("PC", "TABLE_FRONT", "DESK"))]
        rows = sorted({p.row for p in own})
        return tuple(sorted((rows.index(p.row), p.type) for p in own))

    offices = [generate_office(library, 20, list("abcd"), "corporate", seed) for seed in range(20)]
    assert sum(len({desks_of(office, team) for team in "abcd"}) < 4 for office in offices) <= 2
