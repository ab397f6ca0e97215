"""Random characters that look like somebody, and teams whose members are easy to tell apart."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from asset_manager.art.tint import Rgb
from asset_manager.builder.parts import BODY, NONE, Part, Slot, slot_named, slots
from asset_manager.builder.recipe import Choice, Recipe
from asset_manager.pixels.ramps import oklab

_LEAST_CONTRAST = 0.11
_CANDIDATES = 8
_NOTICED = {BODY: 1, "hair": 2, "headwear": 1, "top": 2, "legs": 0.5}
"""How much each slot counts when two people are told apart across an office."""


def random_recipe(random: Random, fixed: Mapping[str, Choice] | None = None) -> Recipe:
    """Keeps the fixed choices and adds nothing that hides them. One without a colour gets a random one."""
    fixed = fixed or {}
    parts = {name: slot_named(name).part(choice.part) for name, choice in fixed.items()}
    for slot in slots():
        if slot.name not in parts:
            fitting = [part for part in slot.parts if _fits(slot, part, parts, fixed)] or [slot.parts[0]]
            parts[slot.name] = random.choices(fitting, [part.weight for part in fitting])[0]
    recipe = Recipe({slot.name: fixed.get(slot.name, Choice(parts[slot.name].name)) for slot in slots()})
    for slot in slots():
        if not recipe.choice(slot.name).colour and not slot.colour_from:
            recipe = recipe.with_colour(slot.name, _random_colour(random, recipe, slot))
    return recipe


def plain_recipe(random: Random) -> Recipe:
    """Anybody in a T-shirt and jeans, to start from."""
    plain = {BODY: "slim", "top": "t-shirt", "legs": "jeans", "shoes": "sneakers"}
    plain |= dict.fromkeys(("beard", "glasses", "headwear"), NONE)
    return random_recipe(random, {slot: Choice(part) for slot, part in plain.items()})


def random_team(
    random: Random, count: int, fixed: Mapping[str, Choice] | None = None, others: Sequence[Recipe] = ()
) -> list[Recipe]:
    """Each is the one of several random people who is least like the rest, and like the `others`."""
    team: list[Recipe] = []
    looks = [_look(recipe) for recipe in others]
    for _ in range(count):
        # Robots, animals and hats differ most from the rest, and would take over unless drawn by lot.
        anyone = random_recipe(random, fixed)
        by_lot = {slot: Choice(anyone.part(slot).name) for slot in (BODY, "headwear")}
        candidates = [random_recipe(random, by_lot | dict(fixed or {})) for _ in range(_CANDIDATES)]
        team.append(max(candidates, key=lambda recipe: _distance_to_nearest(_look(recipe), looks)))
        looks.append(_look(team[-1]))
    return team


def _fits(slot: Slot, part: Part, chosen: Mapping[str, Part], fixed: Mapping[str, Choice]) -> bool:
    return part.name == NONE or not any(
        {slot.name, f"{slot.name}/{part.name}"} & set(other.clashes)
        or {name, f"{name}/{other.name}"} & set(part.clashes)
        or (name in fixed and name in part.hides)
        for name, other in chosen.items()
        if other.name != NONE
    )


def _random_colour(random: Random, recipe: Recipe, slot: Slot) -> Rgb:
    part = recipe.part(slot.name)
    beside = [other for other in slot.touches if recipe.shows(other)]

    def stands_out(colour: Rgb, other: str) -> bool:
        one, two = oklab(colour), oklab(recipe.colour(other))
        # Cloth that is only a little lighter or darker than the skin still looks like skin.
        lightness = (one[0] - two[0]) / (2 if other == BODY and slot.name != "hair" else 1)
        return math.hypot(lightness, math.dist(one[1:], two[1:])) > _LEAST_CONTRAST

    weights = [
        weight * (1 if all(stands_out(colour, other) for other in beside) else 0.02)
        for colour, weight in zip(part.swatches, part.swatch_weights, strict=True)
    ]
    return random.choices(part.swatches, weights)[0]


_Look = list[tuple[str, Sequence[float]]]


def _look(recipe: Recipe) -> _Look:
    return [
        (recipe.choice(slot).part, oklab(recipe.colour(slot))) if recipe.shows(slot) else (NONE, (0, 0, 0))
        for slot in _NOTICED
    ]


def _distance_to_nearest(look: _Look, others: Sequence[_Look]) -> float:
    def distance(other: _Look) -> float:
        return sum(
            weight * ((one[0] != two[0]) + min(1, 5 * math.dist(one[1], two[1])))
            for weight, one, two in zip(_NOTICED.values(), look, other, strict=True)
        )

    return min(map(distance, others), default=0)
