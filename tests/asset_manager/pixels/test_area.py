from itertools import product

import pytest
from PIL import Image

from asset_manager.pixels.area import Area
from asset_manager.pixels.geometry import Cells, Rect
from asset_manager.pixels.paint_scope import PaintScope
from asset_manager.pixels.painting import ellipse

ALL = Rect(-20, -20, 20, 20)


def test_an_outline_runs_round_holes_too():
    ring = Area(Rect(1, 1, 4, 4)).without(Area(Rect(2, 2, 3, 3)))
    assert sorted(ring.edges) == sorted(Area(ring.box).edges + Area(Rect(2, 2, 3, 3)).edges)


@pytest.mark.parametrize("thickness", [None, 1, 2, 16])
def test_an_ellipse_is_symmetric_and_touches_its_box(thickness):
    for size in product(range(1, 14), repeat=2):
        area = ellipse(box := Rect.at((-3, 2), size), thickness, ALL)
        assert area.box == box
        assert all(area.mirrored(box, way) == area for way in list(Image.Transpose)[:2]), size


def test_other_frames_borrow_the_selection_unless_they_have_their_own():
    image = Image.new("RGBA", (9, 1))
    selection = Area(Rect(0, 0, 1, 1)).union(Area(Rect(4, 0, 5, 1)))
    spread = PaintScope(Rect(0, 0, 9, 1), Cells(3, 1), selection, all_frames=True)
    spread.paint(image, [Area(Rect(0, 0, 3, 1))], (1, 1, 1, 1))
    assert [*image.getchannel("A").tobytes()] == [1, 0, 0, 0, 1, 0, 1, 0, 0]
