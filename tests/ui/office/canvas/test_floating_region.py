"""A region that is moved or pasted hides the ground beneath it, and takes none of it away."""

import pytest

PLAN = "######## #......# #..#...# #..#...# #......# ########"


@pytest.mark.parametrize(("away", "back"), [("Left", "Right"), ("Up", "Down"), ("Right", "Left")])
def test_nudging_away_and_back_changes_nothing(open_tab, away, back):
    tab = open_tab(("BIN", 5, 2), plan=PLAN)
    tab.keys("M")
    tab.drag((4, 2), (5, 3))
    tab.keys(*[away] * 5, *[back] * 5)
    assert tab.layout == tab.start


def test_a_region_goes_on_floating_between_drags_until_it_is_put_down(open_tab):
    tab = open_tab(plan=PLAN)
    tab.keys("M")
    tab.drag((5, 2), (5, 3))
    tab.drag((5, 2), (3, 2))
    assert tab.plan.split()[2] == "#...._.#"
    tab.drag((3, 2), (2, 2))
    assert tab.plan.split()[2] == "#..#._.#"
    tab.keys("Right", "Esc")
    tab.drag((3, 2), (3, 3))
    tab.keys("Left")
    assert tab.plan.split()[2] == "#.._._.#"


@pytest.mark.parametrize("key", ["Del", "Ctrl+X"])
@pytest.mark.parametrize("moves", [["Left"] * 2, ["Left"] * 7])
def test_the_ground_beneath_comes_back_when_a_moved_region_is_removed(open_tab, key, moves):
    tab = open_tab(("BIN", 5, 2), plan=PLAN)
    tab.keys("M")
    tab.drag((5, 2), (5, 3))
    tab.keys(*moves, key)
    assert tab.plan == PLAN.replace("#..#...#", "#..#._.#") and tab.pieces == []


def test_a_moved_region_does_not_take_in_the_furniture_beneath_it(open_tab):
    tab = open_tab(("BIN", 2, 2), ("POT", 6, 1))
    tab.keys("M")
    tab.drag((5, 1), (7, 3))
    tab.keys(*["Left"] * 4, "Shift+H", "Del")
    assert tab.pieces == [("BIN", 2, 2)]


def test_a_pasted_region_floats_too(open_tab):
    tab = open_tab(plan=PLAN)
    tab.keys("M")
    tab.drag((3, 2), (3, 2))
    tab.keys("Ctrl+C", "Ctrl+V")
    tab.drag((5, 1))
    tab.keys("Right")
    assert tab.plan.split()[1] == "#.....##"


def test_a_region_still_floats_after_undo_and_redo(open_tab):
    tab = open_tab(("BIN", 5, 2), plan=PLAN)
    tab.keys("M")
    tab.drag((4, 2), (5, 3))
    tab.keys("Left", "Left", "Left", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Right", "Right")
    assert tab.layout == tab.start


def test_a_region_of_void_is_nudged_off_the_grid(open_tab):
    tab = open_tab(plan="_.. _..")
    tab.keys("M")
    tab.drag((0, 0), (0, 1))
    tab.keys("Left")
    assert (tab.plan, tab.state.region) == ("_.. _..", None)
