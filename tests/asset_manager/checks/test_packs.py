import json
import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asset_manager.blobs import Blob
from asset_manager.checks.items import check_item
from asset_manager.checks.packs import check_pack
from asset_manager.checks.problem import ErrorCode, WarningCode, problem_in
from asset_manager.errors import AssetError
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.png import encode_png, enlarged
from tests.builders import group, item, item_files, manifest, picture, sprite

BOM = b"\xef\xbb\xbf"
PET = b'{"id": "fox", "name": "Fox"}'


def png(*size, **keys):
    return encode_png(picture(*size, **keys))


def files_of(root, changes=(), folder="X"):
    files = item_files(root) | dict(changes)
    return {f"furniture/{folder}/{name}": data for name, data in files.items() if data is not None}


def single(changes=(), **keys):
    root = {key: value for key, value in manifest("X", **keys).items() if value is not None}
    return files_of(manifest("X"), {"manifest.json": json.dumps(root).encode(), **dict(changes)})


def tree(group_type, *members, **keys):
    return files_of(manifest("X", group(group_type, *members), **keys))


def views(*names, **keys):
    return [sprite(f"X_{name}", orientation=name, **keys) for name in names]


def frames(*numbers):
    return [
        sprite(f"X_{n}", **({} if frame is None else {"frame": frame})) for n, frame in enumerate(numbers)
    ]


def lamp(*numbers):
    return tree("state", sprite("X_OFF", state="off"), group("animation", *frames(*numbers), state="on"))


def switched_side(**on_keys):
    side = group(
        "state",
        sprite("OFF", state="off", mirrorSide=True),
        sprite("ON", state="on", **on_keys),
        orientation="side",
    )
    return tree("rotation", *views("front"), side, rotationScheme="3-way-mirror")


def without(node, key):
    return {name: value for name, value in node.items() if name != key}


def padded(size):
    canvas = picture(*size, colour=(0, 0, 0, 0))
    canvas.paste(picture(112, 96))
    return encode_png(canvas)


def pack_of(files, assets="pack/assets"):
    return Pack(Path(assets)).with_files({path: Blob(data) for path, data in files.items()})


def problems_of(pack, library):
    return problem_in(check_pack(pack, Library(library.base, [pack])))


ON, OFF = sprite("X_ON", state="on"), sprite("X_OFF", state="off")
MIRRORED = views("side", mirrorSide=True)

SOUND = {
    "odd size": files_of(manifest("X", sprite("X", 10, 22, footprintH=1))),
    "rug": single(backgroundTiles=1),
    "extra keys and files": single({"notes.txt": b"", "unused.png": png()}, author="Zoë", isDesk=False),
    "file in a subfolder": single({"art/a.png": png()}, file="./art/a.png"),
    "default file": single(file=None),
    "both flags": single(category="wall", canPlaceOnWalls=True, canPlaceOnSurfaces=True),
    "2-way": tree("rotation", *views("front", "side"), rotationScheme="2-way"),
    "mirror": tree("rotation", *views("front", "back"), *MIRRORED, rotationScheme="3-way-mirror"),
    "4-way": tree("rotation", *views("front", "back", "left", "right")),
    "flipped left": tree("rotation", *views("front", "right"), *views("left", mirrorSide=True)),
    "pair": tree("state", ON, OFF),
    "frames out of order": lamp(2, 0, 1),
    "numbers with gaps": {"characters/CHAR_7.PNG": png(112, 96), "characters/._char_0.png": b""},
    "clear margin": {"characters/char_0.png": padded((128, 128))},
    "pet": {"pets/fox/manifest.json": PET, "pets/fox/pet.png": png(96, 96), "pets/README.md": b""},
    "sheets being sliced": {"slicing/sheet.png": png(40, 40), "furniture/README.md": b""},
}

# Files, the one code they give, a word of its message, and whether one click mends it.
FAULTY = [
    (single({"manifest.json": b'{"id": "X",}'}), "manifest-invalid", "line 1", False),
    (single(width="16", canPlaceOnWalls="false"), "manifest-invalid", "should be", True),
    (single(width="wide"), "manifest-invalid", '"width"', False),
    (single(members=[ON]), "ignored-key", "members", False),
    (single(id=None), "manifest-invalid", '"id"', False),
    (single({"manifest.json": BOM + json.dumps(manifest("X")).encode()}), "encoding", "mark", True),
    (single({"manifest.json": json.dumps(manifest("X")).encode("utf-16")}), "encoding", "UTF-8", True),
    (single({"manifest.json": None}), "manifest-missing", "X.png", False),
    (single({"manifest.json": None, "Manifest.JSON": b"{}"}), "manifest-missing", "Manifest.JSON", False),
    (files_of(manifest("X"), folder="storage/X"), "manifest-misplaced", "storage", True),
    ({"furniture/manifest.json": b"{}", "furniture/X.png": png()}, "manifest-misplaced", "directly", False),
    ({"furniture/X.png": png()}, "loose-file", "X.png", False),
    (single({"X.png": None}), "file-missing", "X.png", False),
    (single({"X.png": None, "crate.png": png()}), "file-missing", "crate.png", True),
    (single({"art/X.png": png()}, file="art\\X.png"), "file-missing", "art/X.png", True),
    (tree("state", without(ON, "file"), OFF), "file-missing", '"file"', True),
    (single(file="../X.png"), "file-outside", "../X.png", False),
    (single({"X.png": b"GIF89a"}), "png-unreadable", "X.png", False),
    (single(footprintH=None), "size-invalid", "footprintH", True),
    (single(width=0), "size-invalid", "width", False),
    (single(height=32), "size-too-large", "16x32", True),
    (single({"X.png": png(64, 64)}), "art-cropped", "64x64", True),
    (single({"X.png": png(64, 48)}), "art-cropped", "64x48", False),
    (single({"X.png": png(colour=(9, 9, 9, 1))}), "art-empty", "X.png", False),
    (single(footprintW=16, footprintH=16), "footprint", "pixels", True),
    (single(footprintW=0), "footprint", "0x1", False),
    (single(backgroundTiles=3), "background-rows", "3", False),
    (single(category="chairs", backgroundTiles=1), "no-seat", "seat", False),
    (single(name=None), "name-missing", "name", False),
    (single(category="kitchens"), "unknown-category", "kitchens", False),
    (single(category="Desk"), "unknown-category", "desks", True),
    (files_of(manifest("X", sprite("X", 12, 9), canPlaceOnWalls=True)), "behind-wall", "9 px high", True),
    (files_of(manifest("X", sprite("X", 16, 32, footprintH=1))), "below-footprint", "16 px below", True),
    (
        files_of(manifest("X", sprite("X", 32, 48, footprintH=1), canPlaceOnWalls=True)),
        "below-footprint",
        "by 2.",
        True,
    ),
    (
        tree("state", ON, sprite("X_OFF", 16, 32, footprintH=1, state="off")),
        "below-footprint",
        "X_OFF",
        False,
    ),
    (single(category="wall"), "not-on-walls", "canPlaceOnWalls", False),
    (single(isDesk=True), "ignored-key", "isDesk", False),
    (single(canPlaceOnWall=True), "ignored-key", "canPlaceOnWalls", False),
    (single(orientation="back"), "ignored-key", "orientation", True),
    (tree("state", ON, {**OFF, "canPlaceOnWalls": True}), "ignored-key", "member", True),
    (files_of(manifest("plant")), "old-id", "PLANT", False),
    (
        tree("state", {**ON, "type": "sprite"}, OFF) | {"furniture/X/X_ON.png": png()},
        "member-invalid",
        "sprite",
        True,
    ),
    (tree("state", OFF, group("animation")), "member-invalid", "members", False),
    (tree("state", ON, {**OFF, "state": "closed"}), "unknown-value", "closed", False),
    (tree("rotation", *views("Front", "back")), "unknown-value", "Front", True),
    (tree("rotation", *views("front", "back"), rotationScheme="5-way"), "unknown-value", "5-way", False),
    (tree("state", ON, {**OFF, "id": "X_ON"}), "duplicate-id", "X_ON", False),
    (single() | files_of(manifest("X"), folder="Y"), "duplicate-id", "folder X", False),
    (
        tree("state", ON, OFF) | files_of(manifest("Y", group("state", ON, OFF)), folder="Y"),
        "duplicate-id",
        "ids X_ON and X_OFF are",
        False,
    ),
    (single() | files_of(manifest("X", group("state", ON, OFF)), folder="Y"), "shared-item-id", "X", False),
    (files_of(manifest("BIN")), "replaces", "BIN", False),
    (tree("rotation", *views("front"), sprite("B")), "role-missing", "orientation", False),
    (tree("state", ON, sprite("B")), "role-missing", "state", False),
    (tree("rotation", *views("front", "side", "right")), "role-repeated", "X_side", False),
    (tree("rotation", *views("back", "left")), "no-front", "front", False),
    (tree("rotation", *views("front")), "no-ring", "turn", False),
    (
        tree("rotation", *views("front", "side", "back"), rotationScheme="2-way"),
        "outside-scheme",
        "back",
        False,
    ),
    (
        tree("rotation", *views("front", "back", "side"), rotationScheme="3-way-mirror"),
        "mirror",
        "left",
        True,
    ),
    (tree("rotation", *views("front"), *MIRRORED, rotationScheme="2-way"), "mirror", "palette", True),
    (switched_side(), "left-never-on", "left", False),
    (tree("state", ON), "no-pair", '"off"', False),
    (tree("state", OFF), "no-pair", '"on"', False),
    (lamp(1, 2), "frame-numbers", "frame 0", True),
    (lamp(0, 1, 1), "frame-numbers", "repeats", True),
    (lamp(0, None), "frame-numbers", "X_1", True),
    (tree("animation", *frames(0, 1)), "never-plays", "animation", False),
    (tree("state", ON, group("animation", *frames(0, 1), state="off")), "never-plays", "X_0", False),
    (
        files_of(manifest("X", without(group("", *views("front"), sprite("B")), "groupType"))),
        "palette-count",
        "B",
        False,
    ),
    ({"characters/char_0.png": png(448, 384)}, "sheet-size", "112x96", True),
    ({"characters/char_0.png": png(64, 96)}, "sheet-size", "64x96", False),
    ({"characters/char_0.png": png(112, 128)}, "art-cropped", "112x128", False),
    ({"characters/char_0.png": png(112, 96, colour=(0, 0, 0, 0))}, "art-empty", "down 1", False),
    ({"characters/char_0.png": b""}, "png-unreadable", "char_0.png", False),
    (
        {"characters/boss.png": png(112, 96), "characters/char_0.png": png(112, 96)},
        "sheet-name",
        "boss",
        True,
    ),
    ({"characters/new/char_0.png": png(112, 96)}, "sheet-name", "char_0", True),
    ({"pets/fox/manifest.json": PET, "pets/fox/pet.png": png(192, 192)}, "pet-invalid", "96x96", True),
    (
        {"pets/fox/manifest.json": PET, "pets/fox/pet.png": png(96, 96) + bytes(2**19)},
        "pet-invalid",
        "512",
        False,
    ),
    ({"pets/fox/manifest.json": PET, "pets/fox/fox.png": png(96, 96)}, "pet-invalid", "pet.png", False),
    (
        {"pets/fox/manifest.json": b'{"id": "a"}', "pets/fox/pet.png": png(96, 96)},
        "pet-invalid",
        "name",
        False,
    ),
    ({"pets/fox/manifest.json": BOM + PET, "pets/fox/pet.png": png(96, 96)}, "encoding", "mark", True),
    ({"pets/fox.png": png(96, 96)}, "pet-invalid", "fox.png", False),
    ({"floors/floor_0.png": png()}, "base-only", "floor_0.png", False),
    ({"default-layout-2.json": b"{}"}, "base-only", "default-layout-2", False),
]


def test_the_built_in_art_shows_nothing(library):
    assert problem_in(check_pack(library.base, library)) == []


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_pack_shows_nothing(name, library):
    assert problems_of(pack_of(SOUND[name]), library) == []


@pytest.mark.parametrize(("files", "code", "word", "is_certain"), FAULTY, ids=[row[1] for row in FAULTY])
def test_one_fault_gives_one_problem_and_its_fix_leaves_none(files, code, word, is_certain, library):
    pack = pack_of(files)
    [problem] = problems_of(pack, library)
    assert (problem.code, bool(problem.fix)) == (code, is_certain)
    assert word in f"{problem.cause} {problem.remedy}"
    if problem.fix:
        assert problems_of(problem.fix.apply(pack), library) == []


def test_a_deepened_item_blocks_only_the_row_of_its_foot_in_every_view(library):
    tall = (sprite(f"X_{view}", 16, 48, footprintH=1, orientation=view) for view in ("front", "side"))
    pack = pack_of(tree("rotation", *tall, rotationScheme="2-way"))
    for problem in problems_of(pack, library):
        pack = problem.fix.apply(pack)
    entries = library.with_pack(pack).catalog.of_item("X").values()
    assert [(entry.footprint_h, entry.background_tiles) for entry in entries] == [(3, 2)] * 2


def test_a_file_in_another_letter_case_is_mended_on_every_system(library):
    pack = pack_of(single({"X.png": None, "x.PNG": png()}))
    [problem] = problems_of(pack, library)
    assert problem.fix.apply(pack).items["X"].manifest.file == "x.PNG"


def test_a_mirrored_on_sprite_is_a_stray_palette_entry(library):
    codes = {(p.code, p.place) for p in problems_of(pack_of(switched_side(mirrorSide=True)), library)}
    assert ("mirror", "members[1].members[1]") in codes


def test_moving_an_item_up_never_overwrites_another(library):
    pack = pack_of(single() | files_of(manifest("Y"), folder="storage/X"))
    [problem] = problems_of(pack, library)
    with pytest.raises(AssetError, match="exists already"):
        problem.fix.apply(pack)


def test_scaling_back_is_not_offered_when_it_would_lose_pixels(library):
    image = enlarged(picture(112, 96), 2)
    image.putpixel((0, 0), (1, 2, 3, 255))
    [problem] = problems_of(pack_of({"characters/char_0.png": encode_png(image)}), library)
    assert problem.fix is None


def test_a_pack_needs_an_assets_folder(library):
    assert [p.code for p in problems_of(pack_of(single(), "pack"), library)] == ["not-in-assets"]


@pytest.mark.parametrize(
    ("path", "data", "code"),
    [
        ("floors/floor_0.png", png(8, 8), "sheet-size"),
        ("floors/wood.png", png(), "sheet-name"),
        ("walls/wall_9.png", png(64, 128), "never-drawn"),
        ("carpets/carpet_0.png", None, "carpet-colours"),
        ("default-layout-2.json", b"[]", "layout-invalid"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_of_the_base(path, data, code, library):
    colourful = picture(64, 64)
    colourful.putdata([(n, n, n, 255) for n in range(3)])
    base = library.base.with_files({path: Blob(data or encode_png(colourful))})
    assert [(p.code, p.file) for p in problem_in(check_pack(base, Library(base)))] == [(code, path)]


ROLES = {
    "orientation": st.sampled_from(["front", "back", "side", "left", "right"]),
    "state": st.sampled_from(["on", "off"]),
    "frame": st.integers(0, 2),
    "mirrorSide": st.booleans(),
    "rotationScheme": st.sampled_from(["2-way", "3-way-mirror", "4-way"]),
}
KINDS, KEYS = st.sampled_from(["rotation", "state", "animation"]), st.fixed_dictionaries({}, optional=ROLES)
NODES = st.recursive(
    st.builds(lambda n, keys: sprite(f"S{n}", **keys), st.integers(0, 999), KEYS),
    lambda inner: st.builds(
        lambda kind, m, keys: group(kind, *m, **keys), KINDS, st.lists(inner, max_size=3), KEYS
    ),
    max_leaves=6,
)


@given(NODES)
def test_any_tree_without_problems_gives_one_palette_entry_and_every_fix_changes_it(library, node):
    pack = pack_of(files_of(manifest("X", node)))
    problems = problems_of(pack, library)
    assert problems or len(Library(pack).catalog.palette()) == 1
    assert all(problem.fix.apply(pack) is not pack for problem in problems if problem.fix)


def test_an_item_is_checked_only_once():
    faulty = item(manifest("X", category="nowhere"))
    assert check_item(faulty)[0] is check_item(faulty)[0]


def test_the_manual_lists_every_code_with_its_severity():
    page = (Path(__file__).parents[3] / "docs/problems.md").read_text("utf-8")
    severities = dict.fromkeys(get_args(ErrorCode), "error") | dict.fromkeys(get_args(WarningCode), "warning")
    assert dict(re.findall(r"^\| `([a-z-]+)` \| (error|warning) \|", page, re.MULTILINE)) == severities


def test_a_last_comma_is_taken_out_but_none_within_a_text(library):
    root = manifest("X", name='A ",} crate,]')
    pack = pack_of(single({"manifest.json": json.dumps(root).encode()[:-1] + b",\n}"}))
    [problem] = problems_of(pack, library)
    assert problem.fix.apply(pack).items["X"].manifest.to_json() == root


@pytest.mark.parametrize(
    ("file", "codes"),
    [
        ("assets/Pets/fox/pet.png", ["folder-name"]),
        ("assets/character/char_0.png", ["folder-name"]),
        ("assets/CRATE/manifest.json", ["manifest-misplaced"]),
        ("characters/char_0.png", ["not-in-assets"]),
        ("assets/sources/crate.png", []),
        ("screenshots/office.png", []),
    ],
)
def test_art_in_a_folder_that_is_never_opened(tmp_path, library, file, codes):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_bytes(png())
    assert [p.code for p in problems_of(pack_of(single(), tmp_path / "assets"), library)] == codes
