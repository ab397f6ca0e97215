import json

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.file import dump_layout
from asset_manager.office.edits.clipboard import Paste, clip, lift
from asset_manager.office.edits.grid import Region, resize_grid
from tests.builders import office


def test_an_unknown_list_of_the_grids_length_follows_a_resize():
    layout = office("## ..", wallSets=[1, 2, 3, 4], tags=["a"], note="four")
    grown = json.loads(dump_layout(resize_grid(layout, Region(-1, 0, 3, 2))))
    assert (grown["wallSets"], grown["tags"], grown["note"]) == ([None, 1, 2, None, 3, 4], ["a"], "four")
    assert list(grown) == list(layout.to_json())
    assert resize_grid(layout, Region(1, 1, 1, 1)).to_json()["wallSets"] == [4]
    assert layout.to_json()["wallSets"] == [1, 2, 3, 4]


def test_it_follows_a_region_that_is_moved_or_pasted():
    layout, catalog = office("### ...", wallSets=[1, 2, 3, 4, 5, 6], tags=["a", "b"]), Catalog([])
    region = Region(0, 0, 1, 2)
    moved = lift(layout, catalog, [], region)[0].at((2, 0)).to_json()
    assert (moved["wallSets"], moved["tags"]) == ([None, 2, 1, 4, 5, 4], ["a", "b"])
    assert lift(layout, catalog, [], region)[0].dropped.to_json()["wallSets"] == [None, 2, 3, 4, 5, 6]
    clipping = clip(layout, catalog, [], region)
    assert Paste(layout, catalog, clipping).at((3, 0)).to_json()["wallSets"] == [1, 2, 3, 1, 4, 5, 6, 4]
    assert "wallSets" not in Paste(office("## .."), catalog, clipping).at((0, 0)).to_json()
