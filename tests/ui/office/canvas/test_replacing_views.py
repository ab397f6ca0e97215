"""Replace all of a type, for items that have several views."""

from math import dist

import pytest
from PySide6.QtTest import QTest

from asset_manager.art.tint import Shade, shade_of
from asset_manager.office.edits.furniture import tint
from asset_manager.office.edits.replacing import count_unfit, matching_views, replace_types
from asset_manager.office.edits.tints import typical_colour
from tests.builders import manifest, office, room
from tests.ui.driving import click_button, named

VIEWS = ["BACK", "SIDE", "SIDE:left"]


@pytest.mark.parametrize("all_views", [True, False])
def test_each_chair_keeps_its_facing_unless_one_view_is_asked_for(open_tab, dialogs, all_views):
    tab = open_tab(*((f"CUSHIONED_CHAIR_{view}", 2 * n + 2, 3) for n, view in enumerate(VIEWS)))

    def answer(dialog):
        if not all_views:
            click_button(dialog, "All its views, each facing as it does now")
        QTest.keyClicks(named(dialog, "Search"), "wooden_chair")
        assert (named(dialog, "Replacement").count() == 1) == all_views
        click_button(dialog, "Replace")

    dialogs.then(answer)
    tab.keys("Ctrl+H")
    one = ["WOODEN_CHAIR_BACK", "CUSHIONED_CHAIR_SIDE", "CUSHIONED_CHAIR_SIDE:left"]
    assert [kind for kind, _, _ in tab.pieces] == ([f"WOODEN_CHAIR_{v}" for v in VIEWS] if all_views else one)


def test_a_missing_view_gives_way_to_the_other_side_or_to_the_front(library):
    views = matching_views(library.catalog, "CUSHIONED_CHAIR", "DESK")
    assert [views[f"CUSHIONED_CHAIR_{view}"].id for view in VIEWS] == ["DESK_FRONT", "DESK_SIDE", "DESK_SIDE"]


def test_a_wider_screen_stays_in_the_middle_of_its_desk(with_extras):
    catalog = with_extras.catalog
    wide = matching_views(catalog, "PC", "EXTRA_DUAL_MONITORS")["PC_FRONT_OFF"]
    layout = office(room(), ("PC_FRONT_OFF", 4, 2), ("DESK_FRONT", 3, 2), ("COFFEE", 5, 3))
    after = replace_types(layout, catalog, {"PC_FRONT_OFF": wide})
    assert (wide.footprint_w, wide.state, after.furniture[0].col) == (3, "off", 3)
    assert (count_unfit(layout, catalog, [0]), count_unfit(after, catalog, [0])) == (0, 1)


def test_what_stood_on_a_desk_moves_onto_the_smaller_one_that_replaces_it(library):
    layout, catalog = office(room(), ("DESK_FRONT", 3, 2), ("COFFEE", 5, 3)), library.catalog
    table, mug = replace_types(layout, catalog, {"DESK_FRONT": catalog.get("SMALL_TABLE_FRONT")}).furniture
    assert (table.col, mug.col, mug.row) == (3, 4, 3)


def test_a_seat_whose_hue_was_shifted_keeps_its_colour_in_other_art(library):
    catalog, layout = library.catalog, office(room(), ("CUSHIONED_CHAIR_FRONT", 2, 2))
    layout = tint(layout, [0], Shade(94, 0, 0, 0))
    after = replace_types(layout, catalog, {"CUSHIONED_CHAIR_FRONT": catalog.get("WOODEN_CHAIR_FRONT")})
    was, now = (
        typical_colour(catalog.get(placed.type).image(shade_of(placed.color)))
        for placed in (*layout.furniture, *after.furniture)
    )
    assert dist(was, now) < 12 and was[2] > was[0]


def test_another_view_of_the_same_item_is_taken_as_typed(open_tab, dialogs):
    tab = open_tab(("WOODEN_CHAIR_FRONT", 2, 3))

    def answer(dialog):
        QTest.keyClicks(named(dialog, "Search"), "WOODEN_CHAIR_BACK")
        click_button(dialog, "Replace")

    dialogs.then(answer)
    tab.keys("Ctrl+H")
    assert tab.pieces == [("WOODEN_CHAIR_BACK", 2, 3)]


def test_my_own_chair_is_found_first_by_its_name_and_keeps_its_colours(open_tab, open_pack, dialogs):
    open_pack(manifest("CHAIR", category="chairs"))
    tab = open_tab(layout=tint(office(room(), ("CUSHIONED_BENCH", 2, 2)), [0], Shade(94, 0, 0, 0)))

    def answer(dialog):
        QTest.keyClicks(named(dialog, "Search"), "chair")
        click_button(dialog, "Replace")

    dialogs.then(answer)
    tab.keys("Ctrl+H")
    assert [(placed.type, placed.color) for placed in tab.layout.furniture] == [("CHAIR", None)]
