import json

import pytest
from PIL import Image

from asset_manager.errors import AssetError
from asset_manager.readers.table import read_artwork
from tests.imports import all_shown, imported, shade, shades, write
from tests.sheets import blocks, laid_out


def box(x, y, w=16, h=16):
    return {"x": x, "y": y, "w": w, "h": h}


def atlas(folder, names, *, as_map=False, meta={}, **keys):  # noqa: B006
    """A row of pictures numbered from 1."""
    frames = {name: {"frame": box(16 * at, 0), **keys} for at, name in enumerate(names)}
    listed = frames if as_map else [{"filename": name, **frame} for name, frame in frames.items()]
    text = json.dumps({"frames": listed, "meta": {"image": "C:\\art\\Lamp.PNG", **meta}})
    sheet = laid_out(shades(*range(1, len(names) + 1)), 0, 16 * len(names))[0]
    return write(folder, {"lamp.json": text.encode(), "lamp.png": sheet})


@pytest.mark.parametrize("as_map", [False, True])
@pytest.mark.parametrize("given", [[0], [1], [0, 1]], ids=["json", "png", "both"])
def test_the_tags_of_an_exported_sheet_give_roles(tmp_path, as_map, given):
    tags = [{"name": "off", "from": 0, "to": 0}, {"name": "on", "from": 1, "to": 2, "direction": "reverse"}]
    names = [f"lamp {at}.aseprite" for at in range(3)]
    paths = atlas(tmp_path, names, as_map=as_map, meta={"frameTags": tags}, duration=200)
    assert all_shown(imported([paths[at] for at in given])) == {
        "LAMP": {"front off": [1], "front on": [3, 2]}
    }


def test_frames_keep_their_order_when_a_formatter_sorts_the_keys(tmp_path):
    path, _ = atlas(tmp_path, [f"lamp {at}.ase" for at in range(11)], as_map=True, duration=200)
    path.write_text(json.dumps(json.loads(path.read_text()), sort_keys=True))
    assert all_shown(imported([path]))["LAMP"]["front on"] == list(range(1, 12))


def test_a_sheet_that_is_split_by_layer_gives_views(tmp_path):
    names = [f"lamp ({view}) {at}.aseprite" for view in ("front", "side") for at in range(2)]
    assert all_shown(imported(atlas(tmp_path, names, duration=200))) == {
        "LAMP": {"front off": [1], "front on": [1, 2], "side off": [3], "side on": [3, 4]}
    }


def test_slices_of_an_exported_sheet_give_views(tmp_path):
    slices = [
        {"name": n, "keys": [{"frame": 0, "bounds": box(x, 0, 8)}]} for n, x in (("front", 0), ("back", 8))
    ]
    (item,) = imported(atlas(tmp_path, ["lamp"], meta={"slices": slices}, duration=100)).pack.items.values()
    assert [(s.orientation, s.node.width) for s in item.sprites] == [("front", 8), ("back", 8)]


def test_packed_pictures_are_read_as_the_files_that_they_were(tmp_path):
    names = [
        "pc/side.png",
        "crate.png",
        "pc/front.png",
        "plant_1.png",
        "plant_2.png",
        "desk_north.png",
        "desk_south.png",
    ]
    assert all_shown(imported(atlas(tmp_path, names, as_map=True))) == {
        "PC": {"side off": [1], "front off": [3]},
        "CRATE": {"front off": [2]},
        "PLANT_1": {"front off": [4]},
        "PLANT_2": {"front off": [5]},
        "DESK": {"back off": [6], "front off": [7]},
    }


def test_a_trimmed_and_rotated_frame_comes_back_whole_and_upright(tmp_path):
    whole = blocks((16, 32), (2, 3, 7, 6), (2, 6, 4, 11))
    packed = whole.crop((2, 3, 7, 11)).transpose(Image.Transpose.ROTATE_270)
    frame = {
        "frame": box(0, 0, 5, 8),
        "rotated": True,
        "spriteSourceSize": box(2, 3, 5, 8),
        "sourceSize": {"w": 16, "h": 32},
    }
    text = json.dumps({"textures": [{"image": "sheet.png", "frames": [frame]}]})
    path, _ = write(tmp_path, {"a.json": text.encode(), "sheet.png": packed})
    assert read_artwork(path).frames[0].image.tobytes() == whole.tobytes()


def test_a_missing_stale_or_huge_sheet_says_so(tmp_path):
    path, sheet = atlas(tmp_path, ["a", "b"])
    shade(1).save(sheet)
    with pytest.raises(AssetError, match=r"“b” lies outside lamp\.png"):
        read_artwork(path)
    sheet.unlink()
    with pytest.raises(AssetError, match="is not beside it"):
        read_artwork(path)
    with pytest.raises(AssetError, match="too many"):
        read_artwork(atlas(tmp_path, ["a"], sourceSize={"w": 10**6, "h": 10**6})[0])
