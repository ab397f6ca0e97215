"""Dealing themes to rooms, and what a theme may change."""

from random import Random

import pytest

from asset_manager.generator.colours import RoomColours
from asset_manager.generator.decorating import decorate
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.items import Inventory
from asset_manager.generator.styles import NO_THEME, styles, themes
from asset_manager.generator.themes import ThemeDeck
from asset_manager.office.templates import one_room


def test_no_theme_is_dealt_twice_before_the_others_that_suit(with_extras):
    deck, suiting = (
        ThemeDeck(Random(0), with_extras.catalog),
        [theme for theme in themes().values() if "work" in theme.kinds],
    )
    dealt = [deck.deal("work") for _ in range(60)]
    first = [theme for theme in dealt if theme != NO_THEME][: len(suiting)]
    assert NO_THEME in dealt and all(theme in first for theme in suiting)
    assert {deck.deal("kitchen") == NO_THEME for _ in range(20)} == {True}


def test_a_theme_decides_what_stands_in_the_corners(library):
    inventory, room = Inventory(library.catalog, style := styles()["cosy"]), one_room(library, 10, 8)
    colours, draft = RoomColours(library, style.palettes[0], "meeting", 0), Draft(room, library.catalog)
    decorate(
        draft, Furnisher(inventory, "meeting", colours, Random(0), theme=themes()["desert"]), draft.floor
    )
    assert {p.col < 5 for p in draft.layout.furniture if p.type == "CACTUS"} == {True, False}


def test_a_library_keeps_its_walls_of_books_under_any_theme(library):
    inventory = Inventory(library.catalog, style := styles()["library"])
    colours = RoomColours(library, style.palettes[0], "work", 0)
    for theme in themes().values():
        recipe = Furnisher(inventory, "work", colours, Random(0), theme=theme).recipe
        assert recipe.wall_middle == style.recipe("work").wall_middle


@pytest.mark.parametrize(
    "theme", [name for name, t in themes().items() if "meeting" in t.kinds and not t.needs]
)
def test_a_meeting_room_has_its_board_under_any_theme(library, theme):
    inventory, room = Inventory(library.catalog, style := styles()["cosy"]), one_room(library, 8, 8)
    colours, draft = RoomColours(library, style.palettes[0], "meeting", 0), Draft(room, library.catalog)
    decorate(draft, Furnisher(inventory, "meeting", colours, Random(0), theme=themes()[theme]), draft.floor)
    assert "WHITEBOARD" in {p.type for p in draft.layout.furniture}


@pytest.mark.parametrize("theme", [name for name, t in themes().items() if "meeting" in t.kinds and t.needs])
def test_a_meeting_room_has_a_board_under_a_theme_of_the_extras(with_extras, theme):
    inventory, room = Inventory(with_extras.catalog, style := styles()["cosy"]), one_room(with_extras, 8, 8)
    colours = RoomColours(with_extras, style.palettes[0], "meeting", 0)
    draft = Draft(room, with_extras.catalog)
    decorate(draft, Furnisher(inventory, "meeting", colours, Random(0), theme=themes()[theme]), draft.floor)
    assert set(inventory.items_for("board")) & {p.type for p in draft.layout.furniture}


def test_a_theme_is_not_dealt_without_its_items(library):
    deck = ThemeDeck(Random(0), library.catalog)
    assert any(theme.needs for theme in themes().values())
    assert not any(deck.deal("work").needs for _ in range(60))
