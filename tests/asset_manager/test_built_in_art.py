from asset_manager.office.placement import Floorplan
from asset_manager.office.reachability import unreachable


def test_the_base_is_complete(library):
    assert (len(library.base.items), len(library.catalog.palette())) == (25, 25)
    assert sum(len(item.sprites) for item in library.base.items.values()) == 38
    assert [item.cause for item in library.base.items.values() if item.cause] == []
    sheets = (library.characters, library.pets, library.floors, library.walls, library.carpets)
    assert [[sheet.blob.image.size for sheet in kind] for kind in sheets] == [
        [(112, 96)] * 6,
        [(96, 96)] * 2,
        [(16, 16)] * 9,
        [(64, 128)],
        [(64, 64)] * 3,
    ]


def test_the_pc_has_four_different_screens(library):
    entries = [library.catalog.get("PC_FRONT_OFF"), *library.catalog.frames("PC_FRONT_ON_1")]
    assert len({entry.image().tobytes() for entry in entries}) == 4


def test_the_default_office_can_be_built_in_order_and_every_seat_is_reachable(library):
    layout, catalog = library.default_layout, library.catalog
    for index, placed in enumerate(layout.furniture):
        plan = Floorplan(layout, catalog, ignoring=range(index, len(layout.furniture)))
        assert plan.refusal(catalog.get(placed.type), placed.col, placed.row) is None
    assert unreachable(layout, catalog).seats == []
