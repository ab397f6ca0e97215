from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from asset_manager.errors import AssetError
from asset_manager.generator.items import Inventory, ItemPicker
from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import room_kinds, shared_roles, styles, themes
from asset_manager.generator.written_groups import build_group, settled
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.layout.model import WALL
from asset_manager.office.edits.areas import SHARED_AREA
from asset_manager.office.placement import Floorplan
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from tests.offices import assert_rules_hold

TEAMS = ["Web", "API", "Données", "Ops", "QA", "Docs", "Area 1", "ML"]


@settings(max_examples=25)
@given(
    agents=st.integers(1, 24) | st.integers(1, 100),
    teams=st.integers(0, 8),
    style=st.sampled_from(list(styles())),
    seed=st.integers(-5, 10**6),
    extras=st.booleans(),
)
@example(agents=100, teams=8, style="corporate", seed=1, extras=True)
@example(agents=100, teams=0, style="library", seed=2, extras=False)
@example(agents=2, teams=8, style="night", seed=1, extras=False)
@example(agents=1, teams=8, style="garden", seed=3, extras=False)
def test_every_office_holds_the_rules(library, with_extras, agents, teams, style, seed, extras):
    assert_rules_hold(with_extras if extras else library, agents, TEAMS[:teams], style, seed)


@pytest.mark.parametrize("seed", [1, 3])
@pytest.mark.parametrize("style", styles())
def test_the_most_agents_fit_in_teams_that_each_need_two_rooms(with_extras, style, seed):
    assert_rules_hold(with_extras, 100, TEAMS[:7], style, seed)


@settings(max_examples=8)
@given(
    sizes=st.lists(st.integers(1, 12), min_size=1, max_size=8),
    style=st.sampled_from(list(styles())),
    seed=st.integers(0, 10**6),
)
@example(sizes=[*[14] * 7, 2], style="corporate", seed=36)
@example(sizes=[93, *[1] * 7], style="loft", seed=0)
def test_teams_of_any_sizes_hold_the_rules(with_extras, sizes, style, seed):
    assert_rules_hold(with_extras, sum(sizes), TEAMS[: len(sizes)], style, seed, sizes)


def test_a_seed_repeats_its_file_and_another_gives_another(library):
    first, again, other = (dump_layout(generate_office(library, 9, ["Web"], seed=s)) for s in (5, 5, 6))
    assert first == again != other
    assert dump_layout(load_layout(first)) == first


def test_the_styles_differ_in_plan_and_in_furniture(library):
    offices = [generate_office(library, 20, TEAMS[:4], style) for style in styles()]
    assert len(offices) >= 5
    assert len({tuple(tile == 0 for tile in office.tiles) for office in offices}) == len(offices)
    assert len({style.recipe("work").main for style in styles().values()}) == len(offices)


def test_with_teams_no_seat_is_outside_an_area_so_that_desks_fill_before_sofas(library):
    layout = generate_office(library, 12, ["Web", SHARED_AREA])
    assert [area.first_label for area in layout.areas] == ["Web", SHARED_AREA, f"{SHARED_AREA} 2"]
    floor = [(c, r) for r in range(layout.rows) for c in range(layout.cols) if layout.is_floor(c, r)]
    assert all(layout.area(*tile) for tile in floor)
    assert generate_office(library, 12).areas is None


@pytest.mark.parametrize("style", styles())
def test_with_extras_every_kitchen_has_its_counter(with_extras, style):
    furniture = generate_office(with_extras, 12, TEAMS[:2], style, 1).furniture
    assert any(placed.type.startswith("EXTRA_COFFEE_MACHINE") for placed in furniture)


def test_a_small_office_has_its_kitchen_in_the_lounge_and_a_larger_one_a_room(library):
    def depths(agents):
        offices = [generate_office(library, agents, style="cosy", seed=seed) for seed in range(6)]
        return [len({i // each.cols for i, tile in enumerate(each.tiles) if tile == 9}) for each in offices]

    assert min(depths(2)) <= 3 < min(depths(12))


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"agents": 101}, "1 to 100 agents"),
        ({"agents": 0}, "1 to 100 agents"),
        ({"agents": 9, "teams": [*TEAMS, "More"]}, "at most 8 teams"),
        ({"agents": 9, "teams": ["Web", " Web"]}, 'Two teams are named "Web"'),
        ({"agents": 9, "teams": [" "]}, "needs a name"),
        ({"agents": 9, "teams": ["Web"], "sizes": {"API": 2}}, '"API" has a size, but is not one of'),
        ({"agents": 9, "teams": ["Web", "API"], "sizes": {"API": 9}}, "come to 10 agents, not 9"),
        ({"agents": 9, "teams": ["Web", "API"], "sizes": {"Web": 1, "API": 2}}, "come to 3 agents, not 9"),
        ({"agents": 9, "style": "baroque"}, "Choose from corporate, cosy"),
    ],
)
def test_a_refusal_says_why(library, wishes, reason):
    with pytest.raises(AssetError, match=reason):
        generate_office(library, **wishes)


def test_a_base_without_desks_is_refused():
    with pytest.raises(AssetError, match="lacks the desks"):
        generate_office(Library(Pack(Path())), 3)


@pytest.mark.parametrize("style", styles().values(), ids=list(styles()))
def test_every_group_and_item_that_the_data_names_can_be_built(with_extras, style):
    picker = ItemPicker(Inventory(with_extras.catalog, style), Random(0))
    random = Random(0)
    recipes = [
        (kind, recipe)
        for kind in room_kinds()
        for recipe in style.recipe(kind).varied() + style.recipe(kind).varied(["kitchen"])
    ]
    recipes += [
        (kind, style.recipe(kind).with_keys(theme.recipe))
        for theme in themes().values()
        for kind in theme.kinds
    ]
    for kind, recipe in recipes:
        lists = [value for _, value in recipe if isinstance(value, tuple)] + list(recipe.fittings)
        for name in (name for names in lists for name in names if isinstance(name, str)):
            written = recipe.groups.get(name, name)
            for text in {settled(written, random) for _ in range(1 + 12 * written.count("|"))} - {""}:
                group = build_group(text, picker)
                assert group, f"{kind}: {text}"
                assert group.is_workplace or not (kind == "work" and name in recipe.main + recipe.studies), (
                    text
                )
    shared = shared_roles()
    named = [
        *style.roles.values(),
        *shared.materials.values(),
        *(tones.items for tones in shared.tones.values()),
        shared.repeatable + shared.scarce + shared.trailing,
        *(role.items for role in shared.roles.values()),
    ]
    assert all(with_extras.catalog.of_item(item) for items in named for item in items)
    assert set(style.roles) <= set(shared.roles) and set(style.rooms) <= set(room_kinds())


@pytest.mark.parametrize(("agents", "style"), [(8, "cosy"), (14, "corporate")])
def test_an_enclosed_office_has_a_way_in_with_a_mat_and_nothing_in_the_way(library, agents, style):
    entered = 0
    # About one in eight has an entrance.
    for seed in range(80):
        office = generate_office(library, agents, style=style, seed=seed)
        gap = [col for col in range(office.cols) if office.is_floor(col, office.rows - 1)]
        if 1 < len(gap) <= 3:
            entered += 1
            way_in = {(col, office.rows - back) for col in gap for back in (1, 2, 3)}
            assert way_in <= Floorplan(office, library.catalog).walkable
            assert all(office.carpet(col, office.rows - 3) for col in gap)
        if entered == 3:
            break
    assert entered == 3 <= seed


def test_seeds_vary_the_colours_beyond_the_palettes(library):
    offices = [generate_office(library, 2, style="cosy", seed=seed) for seed in range(8)]
    walls = [office.tint(*divmod(office.tiles.index(WALL), office.cols)[::-1]) for office in offices]
    assert len(set(walls)) > len(styles()["cosy"].palettes)
