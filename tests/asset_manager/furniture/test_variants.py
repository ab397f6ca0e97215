import json

import pytest

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.roles import guess_cell
from asset_manager.furniture.variants import Cell, build_item
from asset_manager.packs.used_names import free_item_id
from tests.builders import picture


def art(*cells, size=(16, 16)):
    return {cell: Blob.of_image(picture(*size)) for cell in cells}


@pytest.mark.parametrize("item_id", ["PC", "BIN", "DESK", "SOFA"])
def test_a_stock_item_is_built_again_key_for_key(library, item_id):
    stock = library.base.items[item_id]
    root = stock.manifest
    built = build_item(
        item_id,
        stock.name,
        stock.category,
        {Cell(s.orientation, s.state, s.frame): stock.art(s) for s in reversed(stock.sprites)},
        on_surfaces=root.can_place_on_surfaces,
        background_tiles=root.background_tiles,
    )
    assert json.dumps(built.manifest.to_json()) == json.dumps(root.to_json())
    assert built.files.keys() == stock.files.keys()


@pytest.mark.parametrize(
    ("name", "stem", "cell"),
    [
        ("pc front-ON_1", "PC", Cell("front", "on", 0)),
        ("Side table_back.PNG", "SIDE_TABLE", Cell("back")),
        ("lamp on2", "LAMP", Cell(None, "on", 1)),
        ("tv_off_left", "TV", Cell("left", "off")),
        ("PLANT_2_FRONT", "PLANT_2", Cell("front")),
        ("picture frame 2", "PICTURE_FRAME", Cell(frame=1)),
        ("front", "", Cell("front")),
        ("椅子_side", "椅子", Cell("side")),
    ],
)
def test_roles_are_guessed_from_endings(name, stem, cell):
    assert guess_cell(name) == (stem, cell)


def test_a_side_view_with_states_mirrors_its_off_sprite_and_is_offered_once():
    item = build_item(
        "TV", "TV", "misc", art(*(Cell(v, s) for v in ("front", "back", "side") for s in ("on", "off")))
    )
    assert [sprite.node.id for sprite in item.sprites if sprite.mirror_side] == ["TV_SIDE_OFF"]
    assert [entry.id for entry in Catalog([item]).palette()] == ["TV_FRONT_OFF"]


def test_missing_roles_are_filled_in_and_frames_closed_up():
    item = build_item("A", "A", "misc", art(Cell(), Cell(None, "on", 7), Cell(None, "on", 3), Cell("right")))
    assert [s.node.id for s in item.sprites] == ["A_FRONT_ON_1", "A_FRONT_ON_2", "A_FRONT_OFF", "A_SIDE"]
    assert item.manifest.rotation_scheme == "2-way"


def test_cells_that_do_not_fit_are_refused():
    with pytest.raises(AssetError, match="both front"):
        build_item("A", "A", "misc", art(Cell(), Cell("front"), Cell("back")))
    with pytest.raises(AssetError, match="no back view"):
        build_item("A", "A", "misc", art(Cell("front"), Cell("back")), scheme="2-way")


def test_a_free_id_avoids_items_sprites_members_and_earlier_answers(library):
    assert free_item_id("pc", library) == "pc_2"
    assert free_item_id("PC_BACK", library) == "PC_BACK_2"
    assert free_item_id("PC_FRONT", library, [Cell(None, "on"), Cell(None, "off")]) == "PC_FRONT_2"
    taken = set()
    assert [free_item_id("MUG", library, taken=taken) for _ in range(2)] == ["MUG", "MUG_2"]
