"""Builds a group from the text that a recipe has for it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from asset_manager.generator.groups import Group, Piece, Spot, off_edge, overlap
from asset_manager.generator.items import ItemPicker
from asset_manager.layout.model import Tile
from asset_manager.office.placement import solid_tiles
from asset_manager.office.table_tops import misses_top

_SLOT = re.compile(r"(\w+)(?::(front|back|left|right))?(#[0-9a-f]{6})?(\?)?(?: (\d+) (\d+))?")
_CHOICE = re.compile(r"\(([^()]*)\)")
_DESK = "desk"
_OPPOSITE = {"left": "right", "right": "left"}


class Slot(NamedTuple):
    """One term of a written group. `at` is the top-left solid tile; None is right of the one before."""

    name: str
    view: str
    colour: str | None
    optional: bool
    at: Tile | None


@lru_cache(maxsize=2000)
def parse_group(text: str) -> list[Slot]:
    slots = []
    for term in filter(None, map(str.strip, text.split(","))):
        if not (match := _SLOT.fullmatch(term)):
            raise ValueError(f"{term!r} in the group {text!r} is not NAME[:VIEW][#RRGGBB][?] [COL ROW]")
        name, view, colour, optional, col, row = match.groups()
        slots.append(
            Slot(name, view or "front", colour, bool(optional), (int(col), int(row)) if col else None)
        )
    return slots


def settled(text: str, random: Random) -> str:
    """With one alternative in place of each (ONE | OTHER), from the innermost out."""
    while "(" in text:
        text, found = _CHOICE.subn(lambda choice: random.choice(choice[1].split("|")).strip(), text)
        if not found:
            raise ValueError(f"A bracket in the group {text!r} is not closed")
    return text


def build_group(text: str, picker: ItemPicker, *, mirrored: bool = False, name: str = "") -> Group | None:
    """None if it is empty, or an item is missing or has a shape that the group has no room for."""
    pieces: list[Piece] = []
    positions: list[Spot] = []
    # Those that lack the views or the shape which the recipes are written for.
    odd_desks: list[Piece] = []
    next_col = 0
    for slot in parse_group(text):
        col, row = slot.at or (next_col, 0)
        if slot.optional:
            positions.append((slot.name, -col - 1 if mirrored else col, row))
            continue
        entry = picker.pick(slot.name, _OPPOSITE.get(slot.view, slot.view) if mirrored else slot.view)
        if entry is None or min(entry.solid_size) < 1:
            return None
        next_col = col + entry.footprint_w
        top = row - (entry.footprint_h - 1 if entry.on_walls else entry.background_tiles)
        pieces.append(Piece(entry, -next_col if mirrored else col, top))
        if slot.name == _DESK and (entry.orientation is None or min(entry.solid_size) > 1):
            odd_desks.append(pieces[-1])
    if not pieces or (odd_desks and not _suits_any_desk(pieces)):
        return None
    if deep := [desk for desk in odd_desks if desk.entry.solid_size[1] == 2]:
        pieces, positions = _deepened(deep, pieces, positions)
    left, top = min(piece.col for piece in pieces), min(piece.row for piece in pieces)
    pieces = [Piece(entry, col - left, row - top) for entry, col, row in pieces]
    pieces = [off_edge(piece, pieces) for piece in pieces]
    if overlap(pieces):
        return None
    spots = tuple((item, col - left, row - top) for item, col, row in positions)
    colours = tuple(slot.colour for slot in parse_group(text) if not slot.optional)
    # A place to work needs its computer, however that is drawn.
    has_seat = any(piece.entry.is_chair for piece in pieces)
    adrift = {
        p.entry.item for p in pieces if not (has_seat and p.entry.is_computer) and misses_top(p, pieces)
    }
    return Group(text, tuple(pieces), colours, spots, mirrored, name).without(adrift)


def _suits_any_desk(pieces: Sequence[Piece]) -> bool:
    """A desk with drawers would be an odd table for meals, and would not join up with another kind."""
    kinds = {piece.entry.item for piece in pieces if piece.entry.is_desk}
    return len(kinds) == 1 and any(piece.entry.is_computer for piece in pieces)


def _deepened(desks: list[Piece], pieces: list[Piece], spots: list[Spot]) -> tuple[list[Piece], list[Spot]]:
    """Desks of two rows push all that is before them forward, so that they stay in line."""
    rows = {_first_row(desk) for desk in desks}
    # Things stand in the front row if it has a top, since that seldom reaches the back of the other.
    at_back = {
        (col, _first_row(desk))
        for desk in desks
        if any(
            _first_row(p) == _first_row(desk) and misses_top(p._replace(row=p.row + 1), [desk])
            for p in pieces
        )
        for col, _ in solid_tiles(*desk)
    }

    def push(col: int, row: int, *, stays: bool = False) -> int:
        return sum(each <= row for each in rows) - (stays or (col, row) in at_back)

    return (
        [p._replace(row=p.row + push(p.col, _first_row(p), stays=p in desks)) for p in pieces],
        [(name, col, row + push(col, row)) for name, col, row in spots],
    )


def _first_row(piece: Piece) -> int:
    return piece.row + piece.entry.background_tiles
