"""The problems of an office's ground, layers and pets."""

import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal

from asset_manager.checks.placements import check_placements
from asset_manager.checks.problem import Findings, Fix, Problem
from asset_manager.layout.model import VOID, WALL, Layout, Tile
from asset_manager.office.templates import needed_revision
from asset_manager.packs.library import Library

_Layer = Literal["carpet_tiles", "area_tiles"]
_LAYERS: dict[_Layer, tuple[str, str]] = {
    "carpet_tiles": ("carpetTiles", "carpet"),
    "area_tiles": ("areaTiles", "area"),
}


def low_revision(layout: Layout, library: Library) -> Problem:
    needed = needed_revision(library)
    cause = (
        f'"layoutRevision" is {layout.layout_revision}, below the default layout\'s {needed}, '
        "so the extension overwrites this office."
    )
    fix = Fix(f"Set to {needed}", lambda current: current.with_(layout_revision=needed))
    return Problem("layout-revision", cause, f"Set it to {needed}.", fix=fix)


def check_layout(layout: Layout, library: Library) -> Findings:
    for check in LAYOUT_CHECKS:
        yield from check(layout, library)
        yield None


def _tile(layout: Layout, index: int) -> Tile:
    return index % layout.cols, index // layout.cols


def _where(layout: Layout, indexes: Sequence[int]) -> str:
    col, row = _tile(layout, indexes[0])
    return f"at {col},{row}" if len(indexes) == 1 else f"on {len(indexes):,} tiles from {col},{row}"


def _floors(layout: Layout, library: Library) -> Iterator[Problem]:
    patterns, count = set(layout.tiles) - {WALL, VOID}, len(library.floors)
    if not patterns:
        yield Problem("no-floor", "The office has no floor, so agents have nowhere to stand.", "Paint some.")
    for pattern in sorted(patterns - set(range(1, count + 1))):
        indexes = [index for index, tile in enumerate(layout.tiles) if tile == pattern]
        cause = f"Floor pattern {pattern} {_where(layout, indexes)} does not exist, and is drawn magenta."
        remedy = f"Paint over it with one of the base art's {count} patterns."
        yield Problem("unknown-floor", cause, remedy, tile=_tile(layout, indexes[0]))


def _carpets(layout: Layout, library: Library) -> Iterator[Problem]:
    unknown: dict[int, list[int]] = defaultdict(list)
    for index, carpet in enumerate((layout.carpet_tiles or ())[: len(layout.tiles)]):
        if carpet and not 0 <= carpet.variant < len(library.carpets):
            unknown[carpet.variant].append(index)
    for variant, indexes in unknown.items():
        cause = f"Carpet variant {variant} {_where(layout, indexes)} does not exist, and is not drawn."
        remedy = f"Paint over it with one of the base art's {len(library.carpets)} carpets, or erase it."
        yield Problem("unknown-carpet", cause, remedy, tile=_tile(layout, indexes[0]))


def _layer(layout: Layout, layer: _Layer) -> Iterator[Problem]:
    (key, noun), cells, size = _LAYERS[layer], getattr(layout, layer) or (), len(layout.tiles)
    if cells and len(cells) != size:
        cause = f'"{key}" has {len(cells)} values for {size} tiles, so it may not line up with them.'
        fix = Fix("Fit it to the grid", lambda now: now.with_(**{layer: (*cells, *[None] * size)[:size]}))
        remedy = "Give it one value for each tile."
        yield Problem("layer-length", cause, remedy, fix=None if any(cells[size:]) else fix)
    elif astray := _off_floor(layout, cells):

        def erase(now: Layout) -> Layout:
            gone = set(astray)
            return now.with_(**{layer: tuple(None if i in gone else cell for i, cell in enumerate(cells))})

        cause = f'The {noun} {_where(layout, astray)} lies on wall or void, but "{key}" is for floor only.'
        remedy, tile = "Erase it there, or paint floor under it.", _tile(layout, astray[0])
        yield Problem("off-floor", cause, remedy, tile=tile, fix=Fix("Erase it there", erase))


def _off_floor(layout: Layout, cells: Sequence[object]) -> list[int]:
    """Published offices let an area spill past its room, which does no harm while some of it is floor."""
    is_floor = [tile not in (WALL, VOID) for tile in layout.tiles]
    usable = {cell for index, cell in enumerate(cells) if isinstance(cell, str) and is_floor[index]}
    return [index for index, cell in enumerate(cells) if cell and not is_floor[index] and cell not in usable]


def _areas(layout: Layout) -> Iterator[Problem]:
    labels = Counter(area.label for area in layout.areas or ())
    for label, count in labels.items():
        if count > 1:
            yield Problem(
                "area", f'{count} areas share the label "{label}".', "Rename or delete all but one."
            )
    for area in layout.areas or ():
        if not area.has_valid_color:
            cause = f'The area "{area.label}" has the color "{area.color}", which is not #rrggbb.'
            yield Problem("area", cause, "Choose its colour again.")
    cells = (layout.area_tiles or ())[: len(layout.tiles)]
    for label in dict.fromkeys(cell for cell in cells if cell and cell not in labels):
        cause = f'Tiles belong to the area "{label}", which is not among "areas", so it is not shown.'
        remedy = "Add an area with this label, or erase its tiles."
        yield Problem("area", cause, remedy, tile=_tile(layout, cells.index(label)))


def _pets(layout: Layout, library: Library) -> Iterator[Problem]:
    placed, loaded = layout.pets or (), len(library.pets)
    for number in dict.fromkeys(pet.pet_type for pet in placed):
        if not 0 <= number < loaded:
            cause = f'The pet with "petType" {number} is not shown: {loaded} pets are loaded, counted from 0.'
            yield Problem("unknown-pet", cause, "Open the pack that has it, or remove the pet.")
    fix = Fix("Give new ids", _new_pet_ids)
    for name, count in Counter(pet.id for pet in placed).items():
        if not name:
            cause = f'Pixel Agents drops a pet without an "id", and this office has {count}.'
            yield Problem("pet-id-missing", cause, "Give each an id of its own.", fix=fix)
        elif count > 1:
            cause = f'{count} pets share the id "{name}", so Pixel Agents drops all but the first.'
            yield Problem("pet-id-repeated", cause, "Give each its own.", fix=fix)


def _new_pet_ids(layout: Layout) -> Layout:
    pets = layout.pets or ()
    first = {pet.id: index for index, pet in reversed(list(enumerate(pets)))}
    return layout.with_(
        pets=tuple(
            pet if pet.id and first[pet.id] == i else pet.with_(id=str(uuid.uuid4()))
            for i, pet in enumerate(pets)
        )
    )


LAYOUT_CHECKS: tuple[Callable[[Layout, Library], Iterable[Problem | None]], ...] = (
    _floors,
    _carpets,
    _pets,
    lambda layout, _: (problem for layer in _LAYERS for problem in _layer(layout, layer)),
    lambda layout, _: _areas(layout),
    lambda layout, library: check_placements(layout, library.catalog),
)
