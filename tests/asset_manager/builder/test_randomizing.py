from itertools import combinations
from random import Random

from asset_manager.builder.parts import slot_named
from asset_manager.builder.randomizing import random_recipe, random_team
from asset_manager.builder.recipe import Choice, Recipe

GREEN = (40, 200, 90)


def test_a_seed_decides_and_fixed_choices_stay_in_sight():
    fixed = {"hair": Choice("afro"), "legs": Choice("shorts", GREEN)}
    for seed in range(200):
        recipe = random_recipe(Random(seed), fixed)
        assert recipe == random_recipe(Random(seed), fixed)
        assert (recipe.part("hair").name, recipe.choice("legs")) == ("afro", fixed["legs"])
        assert recipe.shows("hair") and recipe.shows("legs")
        assert recipe.part("top").name != "suit"


def test_random_beards_match_the_hair_and_go_with_no_dress():
    bearded = [r for seed in range(300) if (r := random_recipe(Random(seed))).shows("beard")]
    assert 20 < len(bearded) < 100
    assert all(r.colour("beard") == r.colour("hair") and r.part("top").name != "dress" for r in bearded)


def test_dark_skin_seldom_gets_a_brown_top_that_looks_bare():
    fixed = {"body": Choice("slim", slot_named("body").part("slim").swatches[-1]), "top": Choice("t-shirt")}
    tops = [random_recipe(Random(seed), fixed).colour("top") for seed in range(300)]
    assert sum(red > green > blue and red < 160 for red, green, blue in tops) < 4


def test_any_two_of_a_team_differ_in_several_ways():
    for one, other in combinations(random_team(Random(1), 12), 2):
        slots = ("body", "hair", "headwear", "top")
        assert sum(one.choice(slot) != other.choice(slot) for slot in slots) >= 3


def test_a_team_shares_what_is_locked():
    uniform = {"top": Choice("hoodie", GREEN)}
    assert {recipe.choice("top") for recipe in random_team(Random(1), 5, uniform)} == {uniform["top"]}


def test_a_lab_coat_comes_white_and_a_hoodie_keeps_the_colour():
    shirt = Recipe({"top": Choice("t-shirt", GREEN)})
    assert shirt.with_part("top", "hoodie").colour("top") == GREEN
    assert min(shirt.with_part("top", "lab-coat").colour("top")) > 230


def test_a_beard_follows_the_hair_until_it_has_a_colour_of_its_own():
    recipe = Recipe({"hair": Choice("short", GREEN), "beard": Choice("full")})
    grey = recipe.with_colour("beard", (99, 99, 99))
    assert grey.with_colour("hair", (1, 2, 3)).colour("beard") == (99, 99, 99)
    assert grey.with_colour("beard", GREEN) == recipe
