"""Styles, room recipes and roles, as the files in `resources/styles` and `resources/rooms` hold them."""

import tomllib
from collections.abc import Container, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from asset_manager.bundled import bundled
from asset_manager.errors import AssetError

WORK, HALL, LOUNGE, KITCHEN, GARDEN = "work", "hall", "lounge", "kitchen", "garden"
"""The kinds of room that the code knows by name."""

Colour = Annotated[str, Field(pattern="^#[0-9a-f]{6}$")]
PlanKind = Literal["suite", "corridor", "spine", "courtyard"]


class _Table(BaseModel):
    """A table of a TOML file, in which a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Role(_Table):
    """A job that several items can do, such as being a desk chair."""

    items: tuple[str, ...] = ()
    matching: bool = False
    """Whether one item is chosen for the whole room, as chairs are, rather than one each time."""
    categories: tuple[str, ...] = ()
    """Items that no recipe names join the role if they are of these categories, and suit the keys below."""
    words: tuple[str, ...] = ()
    """If there are any, its name must hold one."""
    stands_on: Literal["floor", "wall", "desk"] = "floor"
    sizes: tuple[tuple[int, int], ...] = ((1, 1),)
    """Columns and rows of the solid tiles."""
    views: tuple[str, ...] = ()
    one_view: Literal["front", "any"] | None = None
    """Which of the `views` an item with a single view may stand for. By default it does not suit."""
    switches_on: bool | None = None


class Recipe(_Table):
    """How a kind of room is furnished. `shared/roles.toml` explains how groups are written."""

    from_agents: tuple[int, int] | None = None
    """Offices have such a room from a number of agents on, which the seed picks between these two."""
    rare: bool = False
    """The rare kinds come one by one after all others, in an order that the seed picks."""
    needs: tuple[str, ...] = ()
    """Without these items, another rare kind takes its turn."""
    signs: tuple[str, ...] = ()
    """A room that has one of these items and no seat is of this kind."""
    floor: str | None = None
    """The kind of room whose floors it has, if a palette has none for it."""
    serves: int = 100
    """It gets one more for every so many agents."""
    seats: tuple[int, int] = (0, 0)
    """The seats of a small room and of a large one."""
    spare_seats: int = 0
    most_groups: int = 12
    repeats: bool = True
    """Whether a main group may stand in the room twice."""
    back_rows: int = 1
    """Rows kept free between the back wall and the main groups."""
    smallest: tuple[int, int] = (5, 5)
    main: tuple[str, ...] = ()
    packed: tuple[str, ...] = ()
    """More main groups for a crowded office, which take little floor for their seats."""
    unturned: tuple[str, ...] = ()
    """Main groups of desks alone, all seen from the front, for an office that takes the user's desk."""
    studies: tuple[str, ...] = ()
    """Main groups that each furnish a room alone, for an office of very few agents."""
    at_side: tuple[str, ...] = ()
    """Main groups for a side wall, beside a larger one. They are written for the left wall."""
    added: tuple[str, ...] = ()
    """For Add desks, since many single desks look scattered."""
    table_ends: tuple[str, ...] = ()
    """For Add desks, to go before or behind a large table of the same width."""
    fallback: tuple[str, ...] = ()
    """Small main groups that make up a number."""
    squeezed: tuple[str, ...] = ()
    """For a room that is being furnished and is too small for any main group."""
    rugs: float = 0
    """The chance that the main groups stand on a rug."""
    ornate_rugs: float = 0
    """The chance that such a rug has the richer pattern."""
    stands_in_for: str | None = None
    """A variant with this key is for an office without a room of that kind, whose floor its fittings get."""
    quiet: bool = False
    """Whether the way to other rooms should avoid it."""
    runner: bool = False
    fittings: tuple[tuple[str, ...], ...] = ()
    """Of each list, the first group that fits goes against the back wall."""
    corners: tuple[str, ...] = ()
    """One of these goes in the back corners. They are written for a left one."""
    front_corners: tuple[str, ...] = ()
    filled_corners: tuple[float, float] = (0.9, 0.4)
    """The chance that the back and the front corners are filled. Unless both are 0, a room gets something."""
    accents: tuple[str, ...] = ()
    """Scenes for a back corner, which take turns through the office. They are written for a left one."""
    front_accents: tuple[str, ...] = ()
    casual: float = 0.5
    """The chance of a lived-in room, with accents and odd pieces, in place of a symmetrical one."""
    beside_desks: tuple[str, ...] = ()
    back_ends: tuple[str, ...] = ()
    """One of these goes next to a corner, where it leaves the wall in view."""
    back: tuple[str, ...] = ()
    sides: tuple[str, ...] = ()
    front: tuple[str, ...] = ()
    islands: tuple[str, ...] = ()
    """For a stretch of floor that would be bare."""
    wall_first: tuple[str, ...] = ()
    """One of these is hung before all else, since it tells what the room is for."""
    wall_middle: tuple[str, ...] = ()
    wall_ends: tuple[str, ...] = ()
    """One of these goes at both ends of a wall. They are written for the left end."""
    wall_corners: tuple[str, ...] = ()
    """Such a pair may take the place of what would stand in the back corners."""
    hung_corners: float = 0.4
    """The chance that it does."""
    wall_fillers: tuple[str, ...] = ("picture", "shelf", "wide_picture", "CLOCK", "HANGING_PLANT")
    """For what is then left of a wall."""
    outer_wall: tuple[str, ...] = ()
    """Preferred in the middle of a wall that has no room behind it."""
    groups: dict[str, str] = {}
    variants: tuple[dict[str, Any], ...] = ()
    """Each room takes one of these, whose keys replace those above."""
    large: dict[str, Any] = {}
    """Keys in place of a variant's, for a room that is being furnished and is too large for any of them."""

    def with_keys(self, keys: dict[str, Any]) -> "Recipe":
        """Unlike `model_copy`, this checks them."""
        return Recipe(**dict(self) | keys)

    def varied(self, lacking: Container[str] = ()) -> list["Recipe"]:
        """Its variants, for an office that is `lacking` some kinds of room."""
        variants = [self.with_keys(variant) for variant in self.variants] or [self]
        stand_ins = [variant for variant in variants if variant.stands_in_for in lacking]
        return stand_ins or [variant for variant in variants if not variant.stands_in_for]


class Theme(_Table):
    """A character that a room of any style can take."""

    kinds: tuple[str, ...] = (WORK, LOUNGE, "meeting")
    needs: tuple[str, ...] = ()
    """The items without which it is not used."""
    recipe: dict[str, Any] = {}
    """The keys of the room's recipe that it replaces."""


NO_THEME = Theme()


class Taste(NamedTuple):
    """How one office departs from its recipes, as any two would. The first three scale chances."""

    casual: float
    rugs: float
    mugs: float
    seed: float
    """Settles which groups and variants it likes."""
    crowded: bool
    """A crowded office likes them all, and takes what packs best."""

    @classmethod
    def drawn(cls, random: Random, *, crowded: bool) -> "Taste":
        casual, rugs = random.uniform(0.3, 1.7), random.choice((0.8, 1.2, 1.5, 2))
        return cls(casual, 0.4 if crowded else rugs, random.uniform(0.4, 1.3), random.random(), crowded)

    def favourites(self, groups: Sequence[str], count: int) -> Sequence[str]:
        """Without them, every office would end up with the few groups that pack best."""
        if self.crowded:
            return groups
        return sorted(groups, key=lambda group: Random(f"{self.seed} {group}").random())[:count]


class Finish(_Table):
    """The colour of a floor or a wall. `pattern` counts the floors from 1."""

    colour: Colour
    pattern: int = 1
    contrast: int = -45
    materials: dict[str, Colour] = {}
    """What goes with this floor, in place of the palette's."""


class Palette(_Table):
    """Colours that go together."""

    wall: Finish
    floors: dict[str, tuple[Finish, ...]]
    """By kind of room. A kind that is left out has the floors of a work room."""
    rugs: tuple[tuple[Colour, Colour], ...]
    materials: dict[str, tuple[Colour, ...]] = {}
    accent: int | None = None
    """Which of the rugs and of each material all rooms take. Without it, they take turns."""


class Style(_Table):
    """A plan, a way to furnish its rooms, and the palettes that suit it."""

    name: str
    description: str
    plan: PlanKind
    centre: str = HALL
    """The kind of room that the others lie around."""
    stepped: float = 0
    """The chance that outer rooms end where their furniture does, rather than on a common outline."""
    enclosed: float = 0.4
    """The chance of a front wall with an entrance, rather than an open front."""
    third_room: str = ""
    """The kind that an office gets which would else have only a room for work and a lounge."""
    open_rooms: tuple[str, ...] = ()
    """The kinds of room that have no walls between them."""
    roles: dict[str, tuple[str, ...]] = {}
    rooms: dict[str, dict[str, Any]] = {}
    """By kind of room, the keys of its recipe that this style replaces."""
    palettes: tuple[Palette, ...]

    def recipe(self, kind: str) -> Recipe:
        if kind not in _recipes():
            raise AssetError(f'There is no kind of room named "{kind}". Choose from {", ".join(_recipes())}.')
        usual, own = _recipes()[kind], self.rooms.get(kind, {})
        groups = shared_roles().groups | usual.get("groups", {}) | own.get("groups", {})
        return Recipe(**usual | own | {"groups": groups})

    def floor_kind(self, kind: str, palette: Palette) -> str:
        """The kind of room whose colours this kind has."""
        return kind if kind in palette.floors else self.recipe(kind).floor or kind


class Tones(_Table):
    """Tints of which a room may give one to all of these items."""

    items: tuple[str, ...]
    chance: float
    tints: tuple[dict[str, Any], ...]


class Roles(_Table):
    """The roles and groups that all recipes share, and the items that a palette's materials recolour."""

    roles: dict[str, Role]
    groups: dict[str, str]
    materials: dict[str, tuple[str, ...]]
    base_seats: tuple[str, ...]
    repeatable: tuple[str, ...]
    scarce: tuple[str, ...]
    trailing: tuple[str, ...]
    tones: dict[str, Tones]
    stand_ins: dict[str, tuple[str, ...]]


@cache
def styles() -> dict[str, Style]:
    return {name: Style(name=name, **table) for name, table in _tables("styles").items()}


def choose_style(name: str | None, seed: int) -> Style:
    """Without a name, the seed picks one."""
    if name is None:
        return Random(seed).choice(list(styles().values()))
    if (style := styles().get(name.lower())) is None:
        raise AssetError(f'There is no style named "{name}". Choose from {", ".join(styles())}.')
    return style


def window_items() -> set[str]:
    """Those of all styles."""
    own = (item for style in styles().values() for item in style.roles.get("window", ()))
    return {*own, *shared_roles().roles["window"].items}


def room_kinds() -> list[str]:
    return list(_recipes())


def kind_shown_by(items: set[str]) -> str | None:
    return next(
        (kind for kind, table in _recipes().items() if items.intersection(table.get("signs", ()))), None
    )


@cache
def shared_roles() -> Roles:
    return Roles(**_tables("rooms/shared")["roles"])


@cache
def themes() -> dict[str, Theme]:
    return {name: Theme(**table) for name, table in _tables("rooms/shared")["themes"].items()}


@cache
def _recipes() -> dict[str, dict[str, Any]]:
    return _tables("rooms")


def _tables(folder: str) -> dict[str, dict[str, Any]]:
    paths = sorted(Path(bundled("resources"), folder).glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in paths}
