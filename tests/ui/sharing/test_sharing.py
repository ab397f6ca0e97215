import json
import shutil
import zipfile

import pytest

from asset_manager.layout.file import dump_layout
from asset_manager.sharing.installed_office import office_backups, replace_office
from tests.builders import item, manifest, office, office_json, room, write_pack
from tests.figures import built_in
from tests.ui.driving import choose_menu, click_button, named, pick, press
from ui.state.documents import OfficeDocument
from ui.state.refs import ItemRef

USE = "Use in Pixel Agents"


@pytest.fixture
def mine(home):
    """The office in Pixel Agents, 5 tiles wide."""
    (home / ".pixel-agents").mkdir()
    path = home / ".pixel-agents/layout.json"
    path.write_text(json.dumps(office_json(room(5), layoutRevision=0)))
    return path


def read(path):
    return json.loads(path.read_bytes())


def use(window, dialogs, *buttons):
    for button in buttons:
        dialogs.click(button)
    choose_menu(window, "use-in-pixel-agents")


def test_my_office_opens_with_its_packs_and_a_missing_one_is_named(
    window, dialogs, mine, tmp_path, workspace
):
    pack = write_pack(tmp_path / "pack", manifest("CRATE"))
    config = {"externalAssetDirectories": [str(tmp_path / "gone"), str(pack)]}
    mine.with_name("config.json").write_text(json.dumps(config))
    dialogs.click("OK")
    choose_menu(window, "open-my-office")
    assert [document.path for document in workspace.documents[1:]] == [pack / "assets", mine]
    assert "gone" in dialogs.texts[0]


def test_without_an_office_it_says_what_to_do(window, dialogs):
    dialogs.click("OK")
    choose_menu(window, "open-my-office")
    assert "no office yet" in dialogs.texts[0]


def test_a_new_pack_is_saved_and_registered(window, dialogs, workspace, home, tmp_path):
    pack = workspace.writable_pack()
    workspace.edit("Add", {pack: pack.value.with_items(item(manifest("CRATE")))})
    dialogs.choose_path(tmp_path / "new")
    use(window, dialogs, "OK")
    assert read(home / ".pixel-agents/config.json") == {"externalAssetDirectories": [str(tmp_path / "new")]}
    assert (tmp_path / "new/assets/furniture/CRATE/CRATE.png").is_file()
    assert "Start Pixel Agents" in dialogs.texts[-1]


def test_an_error_stops_it_and_leads_to_the_place(window, dialogs, open_pack, workspace, home):
    pack = open_pack(manifest("CRATE"))
    workspace.edit("Break", {pack: pack.value.with_files({"furniture/CRATE/CRATE.png": None})})
    use(window, dialogs, "Go to the first")
    assert "CRATE.png is missing" in dialogs.texts[0]
    assert (workspace.selection, pack.modified) == ((ItemRef(pack, "CRATE"),), True)
    assert not (home / ".pixel-agents").exists()


def test_an_unreadable_config_is_named_and_left_alone(window, dialogs, open_pack, mine):
    open_pack(manifest("CRATE"))
    mine.with_name("config.json").write_text("{")
    use(window, dialogs, "OK")
    assert "config.json cannot be read" in dialogs.texts[0]
    assert mine.with_name("config.json").read_text() == "{"


def test_an_office_replaces_mine_which_can_be_restored(window, dialogs, workspace, mine):
    before = mine.read_bytes()
    workspace.add_office(OfficeDocument(office(room(7))))
    dialogs.then(lambda dialog: press("Return"))
    use(window, dialogs, "OK")
    assert read(mine)["cols"] == 7
    assert "Start Pixel Agents" in dialogs.texts[-1]
    dialogs.then(lambda dialog: press("Return"))
    dialogs.click("OK")
    choose_menu(window, "restore-office")
    assert "Restored the office" in dialogs.texts[-1]
    assert mine.read_bytes() == before


def test_each_replaced_office_is_chosen_by_its_picture(window, dialogs, mine):
    def answer(dialog):
        for _ in range(3):
            shown.append(named(dialog, "Picture of the replaced office").preview)
            press("Down")
        press("Up")
        press("Return")

    shown = []
    mine.write_bytes(b"{")
    for cols in (5, 6, 7):
        replace_office(dump_layout(office(room(cols))))
    dialogs.then(answer)
    dialogs.click("OK")
    choose_menu(window, "restore-office")
    assert [preview.picture and preview.picture.width // 16 for preview in shown] == [6, 5, None]
    assert "JSON" in shown[2].caption and read(mine)["cols"] == 5


def test_the_untouched_default_office_does_not_replace_mine_unasked(
    window, dialogs, workspace, open_pack, mine
):
    open_pack(manifest("CRATE"))
    workspace.add_office(OfficeDocument(workspace.library.default_layout))
    use(window, dialogs, USE, "OK")
    assert (read(mine)["cols"], mine.with_name("config.json").exists()) == (5, True)


def test_a_pack_can_go_in_without_the_open_office(window, dialogs, workspace, open_pack, mine):
    open_pack(manifest("CRATE"))
    workspace.add_office(OfficeDocument(office(room(7))))

    def keep_mine(dialog):
        pick(named(dialog, "Office"), "Keep the one in Pixel Agents")
        click_button(dialog, USE)

    dialogs.then(keep_mine)
    use(window, dialogs, "OK")
    assert (read(mine)["cols"], mine.with_name("config.json").exists()) == (5, True)


@pytest.mark.parametrize("cols", [5, 7])
def test_using_my_own_open_office_saves_it_and_keeps_the_earlier_file(cols, window, dialogs, workspace, mine):
    before = mine.read_bytes()
    choose_menu(window, "open-my-office")
    [document] = workspace.offices
    if cols != 5:
        workspace.edit("Widen", {document: office(room(cols))})
    use(window, dialogs, USE, "OK")
    assert (read(mine)["cols"], read(mine)["layoutRevision"]) == (cols, 1)
    assert (document.modified, document.disk_bytes) == (False, mine.read_bytes())
    assert [kept.path.read_bytes() for kept in office_backups()] == [before]


def test_an_exported_office_opens_again_with_its_items(window, dialogs, workspace, open_pack, tmp_path):
    pack = open_pack(manifest("CRATE"), manifest("SPARE"))
    workspace.add_office(OfficeDocument(office(room(), ("CRATE", 2, 2))))
    dialogs.choose_path(tmp_path / "gift.zip")
    choose_menu(window, "export-office-zip")
    workspace.close(pack)
    dialogs.choose_path(tmp_path)
    workspace.open_requested.emit([tmp_path / "gift.zip"])
    assert [list(document.value.items) for document in workspace.packs] == [["CRATE"]]
    assert workspace.front.document.path == tmp_path / "gift/office.json"


def test_of_several_packs_the_selected_one_is_exported(window, dialogs, workspace, open_pack, tmp_path):
    workspace.select(ItemRef(open_pack(manifest("CRATE")), "CRATE"))
    open_pack(manifest("OTHER"), name="other")
    dialogs.click("Export")
    dialogs.choose_path(tmp_path / "gift.zip")
    choose_menu(window, "export-pack-zip")
    with zipfile.ZipFile(tmp_path / "gift.zip") as archive:
        assert [name for name in archive.namelist() if "/" in name] == [
            f"assets/furniture/CRATE/{name}" for name in ("CRATE.png", "manifest.json")
        ]


def test_a_file_that_is_no_zip_is_refused_before_a_folder_is_asked_for(window, dialogs, workspace, tmp_path):
    (tmp_path / "gift.zip").write_text("hello")
    dialogs.click("OK")
    workspace.open_requested.emit([tmp_path / "gift.zip"])
    assert "not a zip" in dialogs.texts[0]


WITH_THIRD_PET = office_json(room(), pets=[{"id": "p", "petType": 2}])


def pet_pack(root, name):
    (folder := root / name / "assets/pets" / name).mkdir(parents=True)
    (folder / "manifest.json").write_text(json.dumps({"id": name, "name": name}))
    built_in("pets/cat/pet.png").save(folder / "pet.png")
    return root / name


def animals(workspace):
    pets = workspace.library.pets
    return [[pets[pet.pet_type].name for pet in document.value.pets] for document in workspace.offices]


def test_my_office_puts_its_packs_first_and_no_office_changes_its_animal(window, workspace, mine, tmp_path):
    (other := tmp_path / "other.json").write_text(json.dumps(WITH_THIRD_PET))
    window.opener.open([pet_pack(tmp_path, "owl"), other])
    mine.write_text(json.dumps(WITH_THIRD_PET))
    config = {"externalAssetDirectories": [str(pet_pack(tmp_path, "fox"))]}
    mine.with_name("config.json").write_text(json.dumps(config))
    choose_menu(window, "open-my-office")
    assert [pack.title for pack in workspace.packs] == ["fox", "owl"]
    assert animals(workspace) == [["owl"], ["fox"]]
    assert [document.modified for document in workspace.offices] == [True, False]


def test_an_office_from_a_zip_keeps_its_animal_among_other_packs(window, workspace, dialogs, tmp_path):
    window.opener.open([pet_pack(tmp_path, "owl")])
    (pet_pack(tmp_path, "fox") / "office.json").write_text(json.dumps(WITH_THIRD_PET))
    archive = shutil.make_archive(tmp_path / "gift", "zip", tmp_path / "fox")
    dialogs.choose_path(tmp_path)
    workspace.open_requested.emit([tmp_path / archive])
    assert animals(workspace) == [["fox"]]
