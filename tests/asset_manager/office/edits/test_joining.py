import pytest

from asset_manager.office.edits.joining import front_doors
from tests.builders import office


@pytest.mark.parametrize(
    ("front", "has_one"),
    [("#.#########", True), ("#..########", True), ("#..#......#", False), ("#" * 11, False)],
)
def test_an_entrance_as_wide_as_its_corridor_is_a_front_door_and_an_open_front_is_none(front, has_one):
    assert bool(front_doors(office(f"{'#' * 11} {'#..#......# ' * 4}{front}"))) is has_one
