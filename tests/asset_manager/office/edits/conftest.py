from collections import Counter
from functools import cache

import pytest

from asset_manager.checks.placements import check_placements
from asset_manager.generator.offices import generate_office
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import Rooms

TWO = "########### #....#....# #.........# #.........# #....#....# ###########"
_WALLS, _DOORS = "#......" * 3 + "# ", f"#{'.' * 20}# "
_THREE_ROOMS = f"{_WALLS}{_DOORS * 3}{_WALLS}"
NINE_ROOMS = f"{'#' * 22} " + f"{'###..##' * 3}# ".join([_THREE_ROOMS] * 3) + "#" * 22
WING = [
    "##################",
    *["#........#.......#"] * 4,
    "###..#######..####",
    *["#................#"] * 3,
    "###..#############",
    *["#........#________"] * 4,
    "##########________",
]
"""A corridor that runs on past the office, to one more room."""


@pytest.fixture
def catalog(library):
    return library.catalog


def plan(layout):
    text = "".join({0: "#", 255: "_"}.get(tile, ".") for tile in layout.tiles)
    return " ".join(text[i : i + layout.cols] for i in range(0, len(text), layout.cols))


def pieces(layout):
    return [(placed.type, placed.col, placed.row) for placed in layout.furniture]


def desk(col, row, *places):
    at = [[("PC_FRONT_OFF", col + n, row), ("CUSHIONED_BENCH", col + n, row + 2)] for n in places]
    return [("DESK_FRONT", col, row), *(piece for place in at for piece in place)]


def problems(layout, catalog):
    return Counter(problem.code for problem in check_placements(layout, catalog) if problem)


def resized(layout, catalog, tile, way, distance):
    found = Rooms(layout).at(tile)
    return EdgeMove(layout, catalog, found, found.outermost_edge(way)).by(distance)


@cache
def generated(library, style):
    return generate_office(library, 8, ["api", "web"], style, 3)
