"""A test for each rule of the gallery. `accepted_*` restate the rules, and judge every file made."""

import io
import json
import random
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from asset_manager.blobs import Blob
from asset_manager.characters.sidecar import character_name, name_character
from asset_manager.furniture.credits import Credit
from asset_manager.furniture.item import Item
from asset_manager.packs.credits import with_credits
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.png import encode_png
from asset_manager.sharing.pixel_index import asset_submissions, office_submission
from asset_manager.sharing.unzipping import SharedZip
from asset_manager.storage.reading import read_pack
from tests.builders import group, item, manifest, office, picture, room, sprite

EMPTY = Pack(Path("mine/assets"))
SIDE = sprite("CHAIR_SIDE", orientation="side", mirrorSide=True)
VIEWS = group("rotation", sprite("CHAIR_FRONT", orientation="front"), SIDE, rotationScheme="3-way-mirror")


def accepted_asset(submission, sizes=()):
    assert len(submission.data) <= 5_000_000
    with zipfile.ZipFile(io.BytesIO(submission.data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert not any("/" in name for name in files)
    root = json.loads(files.pop("manifest.json"))
    found = {name: Image.open(io.BytesIO(data)).size for name, data in files.items()}
    nodes = [root]
    for node in nodes:
        nodes += node.get("members", [])
    assert all(re.fullmatch("[A-Z][A-Z0-9_]*", node["id"]) for node in nodes if "id" in node)
    assert root["id"]
    assert root["name"]
    if sizes:
        assert list(found.values()) in [[size] for size in sizes]
    else:
        assert found == {n["file"]: (n["width"], n["height"]) for n in nodes if n["type"] == "asset"}
    return root


def accepted_office(submission):
    assert len(submission.data) <= 2_000_000
    layout = json.loads(submission.data)
    assert layout["layoutRevision"] >= 1
    for placed in layout["furniture"]:
        assert type(placed["col"]) is type(placed["row"]) is int
        assert 0 <= placed["col"] < layout["cols"]
        assert (-1 if placed["type"] == "CLOCK" else 0) <= placed["row"] < layout["rows"]
    return [(placed["type"], placed["col"], placed["row"]) for placed in layout["furniture"]]


def only(pack):
    [submission] = asset_submissions(pack)
    return submission


def causes(submission):
    return " ".join(refusal.cause for refusal in submission.refusals)


def pet(pet_id="FOX", size=(96, 96), **keys):
    about = Blob.of_json({"id": pet_id, "name": "Fox", **keys})
    return EMPTY.with_files(
        {"pets/fox/manifest.json": about, "pets/fox/pet.png": Blob.of_image(picture(*size))}
    )


def character(*size):
    return EMPTY.with_files({"characters/char_3.png": Blob.of_image(picture(*size))})


def test_a_sound_office_goes_as_it_is(library):
    furniture = [("PLANT", 2, 2), ("CLOCK", 3, -1)]
    submission = office_submission("Mine", office(room(), *furniture), library)
    assert (submission.file_name, submission.refusals) == ("layout.json", [])
    assert accepted_office(submission) == furniture


@pytest.mark.parametrize(
    ("given", "fixed", "cause"),
    [
        (("PLANT", 2.5, 3.2), ("PLANT", 3, 3), "Between two tiles"),
        (("PLANT", -1, 2), ("PLANT", 0, 2), "outside the grid"),
        (("PLANT", 2, -1), ("PLANT", 2, 0), "outside the grid"),
        (("PLANT", 10, 8), ("PLANT", 9, 7), "outside the grid"),
        (("PLANT", 9.6, 2), ("PLANT", 9, 2), "outside the grid"),
        (("CLOCK", 2, -5), ("CLOCK", 2, -1), "outside the grid"),
    ],
)
def test_placements_lie_on_whole_tiles_of_the_grid(library, given, fixed, cause):
    submission = office_submission("Mine", office(room(), given), library)
    assert cause in causes(submission)
    assert accepted_office(submission) == [fixed]


def test_the_revision_becomes_that_of_the_base(library):
    default = Blob.of_json(office(room(), layoutRevision=4).to_json())
    newer = Library(library.base.with_files({"default-layout-4.json": default}))
    submission = office_submission("Mine", office(room()), newer)
    assert "layoutRevision" in causes(submission)
    assert json.loads(submission.data)["layoutRevision"] == 4


def test_only_stock_or_published_furniture_stays(library):
    chair = json.loads(json.dumps(manifest("CHAIR", VIEWS)).replace("CHAIR", "my-chair"))
    pack = EMPTY.with_items(item(chair), item(manifest("PLANT")))
    layout, mine = office(room(), ("PLANT", 2, 2), ("my-chair_SIDE:left", 4, 2)), library.with_pack(pack)
    unknown = office_submission("Mine", layout, mine)
    assert "Neither stock nor known to be published: Chair." in causes(unknown)
    assert accepted_office(unknown) == [("PLANT", 2, 2)]
    published = office_submission("Mine", layout, mine, published=True)
    side = accepted_asset(asset_submissions(pack)[1])["members"][1]["id"]
    assert accepted_office(published)[1][0] == f"{side}:left" == "MY_CHAIR_SIDE:left"


def test_a_large_office_is_written_tightly_or_refused(library):
    tight = office_submission("Mine", office(room(), notes=[0] * 400_000), library)
    assert "larger than 2,000,000 bytes" in causes(tight)
    assert accepted_office(tight) == []
    assert office_submission("Mine", office(room(), notes="x" * 2_000_000), library).data is None


def test_a_sound_item_goes_with_its_pictures_and_nothing_else():
    chair = item(manifest("CHAIR", VIEWS, mood="calm"))
    chair = chair.with_files({"old/manifest.json": Blob(b"{}"), "chair.psd": Blob(b"8BPS")})
    pack = with_credits(EMPTY.with_items(chair), {"furniture/CHAIR": [Credit("Somewhere", "CC0")]})
    submission = only(pack)
    assert (submission.file_name, submission.refusals, submission.credits) == (
        "CHAIR.zip",
        [],
        "Somewhere, CC0",
    )
    assert accepted_asset(submission) == chair.manifest.to_json()


@pytest.mark.parametrize(
    ("given", "fixed"),
    [("crate", "CRATE"), ("Café-2", "CAFE_2"), ("3D", "ID_3D"), ("_X", "X"), ("Кадка", "ID_[0-9A-F]{8}")],
)
def test_ids_are_capitals_digits_and_underscores(given, fixed):
    submission = only(EMPTY.with_items(item(manifest(given))))
    assert given in causes(submission)
    assert re.fullmatch(fixed, accepted_asset(submission)["id"])


def test_ids_that_differ_stay_different():
    submissions = asset_submissions(EMPTY.with_items(*(item(manifest(n)) for n in ("A-B", "A_B", "a_b"))))
    assert [accepted_asset(each)["id"] for each in submissions] == ["A_B_2", "A_B", "A_B_3"]


def test_a_single_sprite_names_its_file():
    crate = item(manifest("CRATE"))
    submission = only(EMPTY.with_items(crate.with_manifest(crate.manifest.with_(file=None))))
    assert 'names no "file"' in causes(submission)
    assert accepted_asset(submission)["file"] == "CRATE.png"


def test_a_manifest_loses_its_byte_order_mark():
    marked = Blob(json.dumps(manifest("CRATE")).encode("utf-8-sig"))
    submission = only(EMPTY.with_items(item(manifest("CRATE")).with_files({"manifest.json": marked})))
    assert zipfile.ZipFile(io.BytesIO(submission.data)).read("manifest.json").startswith(b"{")


def test_pictures_lie_beside_the_manifest():
    submission = only(EMPTY.with_items(item(manifest("CRATE", file="art/box.png"))))
    assert "art/box.png" in causes(submission)
    assert accepted_asset(submission)["file"] == "CRATE.png"


def test_each_picture_has_its_declared_size_even_if_two_share_a_file():
    members = sprite("A", 16, 32, state="off", file="B.png"), sprite("B", 16, 8, state="on")
    lamp = item(manifest("LAMP", group("state", *members))).with_files(
        {"B.png": Blob.of_image(picture(20, 20))}
    )
    submission = only(EMPTY.with_items(lamp))
    assert "Not of the size" in causes(submission)
    assert len({member["file"] for member in accepted_asset(submission)["members"]}) == 2


def test_a_zip_is_at_most_five_megabytes():
    noise = random.Random(1).randbytes(5_100_000)
    padded = item(manifest("CRATE")).with_files({"CRATE.png": Blob(encode_png(picture()) + noise)})
    submission = only(EMPTY.with_items(padded))
    assert "5 MB" in causes(submission)
    accepted_asset(submission)
    art = Blob.of_image(Image.frombytes("RGBA", (1125, 1125), noise[: 4 * 1125**2]))
    files = {
        "manifest.json": Blob.of_json(manifest("BIG", sprite("BIG", 1125, 1125), footprintW=1, footprintH=1))
    }
    big = only(EMPTY.with_items(Item("BIG", files | {"BIG.png": art})))
    assert (big.data, causes(big)) == (None, "The zip is larger than 5 MB.")


def test_an_item_without_its_picture_is_refused_alone():
    broken = item(manifest("A")).with_files({"A.png": None})
    first, second = asset_submissions(EMPTY.with_items(broken, item(manifest("B"))))
    assert (first.data, "A.png is missing" in causes(first)) == (None, True)
    accepted_asset(second)


def test_a_pet_has_an_id_a_name_and_one_picture_of_96x96():
    assert only(pet()).refusals == []
    assert accepted_asset(only(pet("fox")), [(96, 96)]) == {"id": "FOX", "name": "Fox"}
    for faulty, cause in ((pet(size=(96, 64)), "96x64"), (pet(name=""), '"name"')):
        assert (only(faulty).data, cause in causes(only(faulty))) == (None, True)


@pytest.mark.parametrize(
    ("size", "exported", "refusals"),
    [((112, 96), (112, 96), 0), ((128, 96), (128, 96), 0), ((120, 100), (112, 96), 1), ((64, 96), None, 1)],
)
def test_a_character_has_an_id_a_name_and_one_picture_of_either_size(size, exported, refusals):
    submission = only(character(*size))
    assert len(submission.refusals) == refusals
    if exported:
        assert accepted_asset(submission, [exported]) == {
            "id": "MINE_CHARACTER_3",
            "name": "mine character 3",
        }
    else:
        assert submission.data is None


def reopened(pack, tmp_path):
    submission = only(pack)
    (tmp_path / submission.file_name).write_bytes(submission.data)
    [assets] = SharedZip(tmp_path / submission.file_name).unpack(tmp_path)
    return read_pack(assets)


def test_each_kind_of_zip_opens_here(tmp_path):
    rug = reopened(EMPTY.with_items(item(manifest("RUG", sprite("RUG", 96, 96)))), tmp_path)
    assert [entry.id for entry in Library(rug).catalog] == ["RUG"]
    fox = reopened(pet(), tmp_path)
    assert ([each.name for each in Library(fox).pets], fox.items) == (["Fox"], {})
    zoe = reopened(name_character(character(128, 96), "characters/char_3.png", "Zoë"), tmp_path)
    [sheet] = Library(zoe).characters
    assert (sheet.blob.image.size, character_name(zoe, sheet.path), zoe.items) == ((128, 96), "Zoë", {})


@pytest.mark.parametrize("folder", ["", "FOX/", "download/FOX/"])
def test_a_pet_opens_whatever_its_picture_and_folder_are_called(tmp_path, folder):
    with zipfile.ZipFile(tmp_path / "fox.zip", "w") as archive:
        archive.writestr(f"{folder}manifest.json", '{"id": "../FOX", "name": "Fox"}')
        archive.writestr(f"{folder}FOX.png", encode_png(picture(96, 96)))
    [assets] = SharedZip(tmp_path / "fox.zip").unpack(tmp_path)
    assert [each.path for each in Library(read_pack(assets)).pets] == ["pets/FOX/pet.png"]
