"""Replace all of a type, for items that have several views."""

import pytest
from PySide6.QtTest import QTest

from asset_manager.office.edits.furniture import matching_views, replace_type
from tests.builders import office, room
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
    one = ["WOODEN_CHAIR_FRONT", "CUSHIONED_CHAIR_SIDE", "CUSHIONED_CHAIR_SIDE:left"]
    assert [kind for kind, _, _ in tab.pieces] == ([f"WOODEN_CHAIR_{v}" for v in VIEWS] if all_views else one)


def test_a_missing_view_gives_way_to_the_other_side_or_to_the_front(library):
    views = matching_views(library.catalog, "CUSHIONED_CHAIR", "DESK")
    assert [views[f"CUSHIONED_CHAIR_{view}"].id for view in VIEWS] == ["DESK_FRONT", "DESK_SIDE", "DESK_SIDE"]


def test_a_wider_screen_stays_in_the_middle_of_its_desk(with_extras):
    catalog = with_extras.catalog
    wide = matching_views(catalog, "PC", "EXTRA_DUAL_MONITORS")["PC_FRONT_OFF"]
    after = replace_type(office(room(), ("PC_FRONT_OFF", 4, 2)), catalog, "PC_FRONT_OFF", wide)
    assert (wide.footprint_w, wide.state, after.furniture[0].col) == (3, "off", 3)
