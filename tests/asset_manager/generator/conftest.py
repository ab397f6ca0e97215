import pytest

from asset_manager.layout.model import WALL
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.templates import one_room

LEFT, RIGHT = Region(1, 1, 11, 9), Region(13, 1, 8, 9)
DOORWAY = [(12, 4), (12, 5)]


@pytest.fixture
def two_rooms(library):
    wall = [tile for tile in Region(12, 0, 1, 11).tiles if tile not in DOORWAY]
    return paint_ground(one_room(library, 22, 11), wall, WALL)
