import json

from asset_manager.bundled import bundled
from tests.builders import manifest, office_json, room, write_pack
from ui.cli.main import main


def check(capsys, *words):
    status = main(["check", *map(str, words), "--json"])
    return status, json.loads(capsys.readouterr().out)["problems"]


def test_the_built_in_art_and_its_office_show_nothing(capsys):
    assert check(capsys, bundled("assets"), bundled("assets") / "default-layout-1.json") == (0, [])


def test_only_an_error_fails_the_check(tmp_path, capsys):
    folder = write_pack(tmp_path, manifest("CRATE", category="kitchens")) / "assets/furniture/CRATE"
    status, [warning] = check(capsys, tmp_path)
    assert (status, warning["severity"], warning["file"]) == (0, "warning", str(folder / "manifest.json"))
    assert warning["message"].startswith("furniture/CRATE/manifest.json: ")
    (folder / "CRATE.png").unlink()
    assert main(["check", str(tmp_path)]) == 1
    assert "CRATE.png is missing" in capsys.readouterr().out


def test_a_layout_may_use_the_packs_named_beside_it_and_flags_are_not_checked(tmp_path, capsys):
    pack, layout = write_pack(tmp_path / "pack", manifest("CRATE"), manifest("BIN")), tmp_path / "office.json"
    layout.write_text(json.dumps(office_json(room(), ("CRATE", 2, 2))))
    assert [(p["code"], p["place"]) for p in check(capsys, layout)[1]] == [("unknown-type", "furniture[0]")]
    assert [p["code"] for p in check(capsys, layout, pack)[1]] == ["replaces"]
    assert check(capsys, layout, "--pack", pack) == (0, [])


def test_a_path_to_one_item_reports_only_that(tmp_path, capsys):
    furniture = write_pack(tmp_path, manifest("BIN"), manifest("POT")) / "assets/furniture"
    for path in (furniture / "POT", furniture / "POT/manifest.json"):
        assert [p["file"] for p in check(capsys, path)[1]] == [str(furniture / "POT/manifest.json")]


def test_art_in_a_misspelt_folder_is_not_taken_for_an_empty_pack(tmp_path, capsys):
    assets = write_pack(tmp_path, manifest("CRATE")) / "assets"
    (assets / "furniture").rename(assets / "furnitures")
    status, [problem] = check(capsys, tmp_path)
    assert (status, "furnitures" in problem["message"]) == (1, True)


def test_a_wrong_path_is_a_problem_among_the_others(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("hello")
    status, problems = check(capsys, tmp_path / "gone", tmp_path / "notes.txt")
    assert (status, [p["code"] for p in problems]) == (1, ["not-a-pack", "layout-invalid"])


def test_a_file_of_another_kind_is_not_sent_to_a_text_editor(tmp_path, capsys):
    (tmp_path / "art.psd").write_bytes(b"8BPS\0\1\xff")
    (tmp_path / "art.bin").write_bytes(b"\xd0\xcf\x11\xe0\0\0\xff")
    known, unknown = (p["message"] for p in check(capsys, tmp_path / "art.psd", tmp_path / "art.bin")[1])
    assert "Photoshop" in known and "text editor" not in known
    assert "binary data" in unknown and "UTF-8" not in unknown
