import json

from asset_manager.layout.file import dump_layout
from asset_manager.office.edits.grid import Region, resize_grid
from tests.builders import office


def test_an_unknown_list_of_the_grids_length_follows_a_resize():
    layout = office("## ..", wallSets=[1, 2, 3, 4], tags=["a"], note="four")
    grown = json.loads(dump_layout(resize_grid(layout, Region(-1, 0, 3, 2))))
    assert (grown["wallSets"], grown["tags"], grown["note"]) == ([None, 1, 2, None, 3, 4], ["a"], "four")
    assert list(grown) == list(layout.to_json())
    assert resize_grid(layout, Region(1, 1, 1, 1)).to_json()["wallSets"] == [4]
    assert layout.to_json()["wallSets"] == [1, 2, 3, 4]
