import json
import zipfile

from PySide6.QtTest import QTest

from asset_manager.blobs import Blob
from asset_manager.characters.sheets import add_pet
from asset_manager.furniture.credits import Credit
from asset_manager.packs.credits import credits_of, with_credits
from asset_manager.packs.info import read_info
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.boxes import unnamed_box
from asset_manager.slicing.record import read_slicing, with_slicing
from asset_manager.slicing.sheets import add_sheet
from asset_manager.storage.reading import read_pack
from tests.builders import manifest, office, picture, room
from tests.ui.driving import choose_menu, click_button, click_row, named, press, type_into
from ui.library.model import LibraryModel
from ui.state.documents import OfficeDocument
from ui.state.refs import FileRef, ItemRef, PackRef


def test_a_packs_details_are_typed_in_the_inspector_saved_and_undone(window, workspace, open_pack):
    pack = open_pack(manifest("CRATE"))
    click_row(window, PackRef(pack))
    type_into(named(window, "Author"), "Me")
    named(window, "Description").setFocus()
    QTest.keyClicks(named(window, "Description"), "Some boxes")
    press("Ctrl+S")
    stored = json.loads((pack.path / "pack.json").read_text())
    assert stored == {"version": 1, "author": "Me", "description": "Some boxes"}
    assert read_info(read_pack(pack.path)).author == "Me"
    workspace.undo()
    workspace.undo()
    assert named(window, "Author").text() == ""
    press("Ctrl+S")
    assert not (pack.path / "pack.json").exists()


def test_a_pack_goes_by_the_name_that_it_is_given(window, workspace):
    pack = workspace.writable_pack()
    click_row(window, PackRef(pack))
    type_into(named(window, "Name"), "Desks/chairs")
    model = window.findChild(LibraryModel)
    assert model.index_of(PackRef(pack)).data() == "Desks/chairs •"
    assert pack.file_name == "My pack"
    workspace.undo()
    assert model.index_of(PackRef(pack)).data() == "My pack"


def test_the_source_of_several_items_is_one_edit(window, workspace, open_pack):
    pack = open_pack(manifest("A"), manifest("B"))
    workspace.select(ItemRef(pack, "A"))
    type_into(named(window, "Licence"), "CC0")
    workspace.select(ItemRef(pack, "A"), ItemRef(pack, "B"))
    assert named(window, "Licence").placeholderText() == "Several"
    type_into(named(window, "Source"), "A shop")
    found = [credits_of(pack.value, f"furniture/{name}") for name in "AB"]
    assert found == [[Credit("A shop", "CC0")], [Credit("A shop")]]
    workspace.undo()
    assert credits_of(pack.value, "furniture/B") == []


def test_a_character_has_a_source_too(window, workspace, open_pack):
    pack, path = open_pack(), "characters/char_0.png"
    workspace.edit("Add", {pack: pack.value.with_files({path: Blob.of_image(picture(112, 96))})})
    workspace.select(FileRef(pack, path))
    type_into(named(window, "Source"), "A shop")
    assert credits_of(pack.value, path) == [Credit("A shop")]


def test_a_duplicate_of_a_pet_keeps_its_source(window, workspace, open_pack):
    document = open_pack()
    pack, path = add_pet(workspace.library, document.value, "Fox", Blob.of_image(picture(96, 96)))
    workspace.edit("Add", {document: with_credits(pack, {path: [Credit("A shop")]})})
    click_row(window, FileRef(document, path))
    press("Ctrl+D")
    assert credits_of(document.value, "pets/fox_copy/pet.png") == [Credit("A shop")]


def test_a_sheets_source_reaches_what_was_cut_from_it(window, workspace, open_pack):
    document = open_pack(manifest("CUT"), manifest("OTHER"))
    pack, path = add_sheet(document.value, "shop", Blob.of_image(picture()))
    box = unnamed_box(Rect(0, 0, 16, 16)).with_(sprite="CUT", digest="0")
    workspace.edit("Add", {document: with_slicing(pack, path, read_slicing(pack, path).with_boxes([box]))})
    workspace.select(FileRef(document, path))
    type_into(named(window, "Source"), "A shop")
    found = [credits_of(document.value, each) for each in (path, "furniture/CUT", "furniture/OTHER")]
    assert found == [[Credit("A shop")], [Credit("A shop")], []]


def test_a_source_typed_at_import_ends_in_the_readme(window, workspace, dialogs, open_pack, tmp_path):
    open_pack()
    picture().save(tmp_path / "lamp.png")

    def answer(dialog):
        type_into(named(dialog, "Source"), "A shop", enter=False)
        type_into(named(dialog, "Licence"), "CC BY 4.0", enter=False)
        click_button(dialog, "Import")

    dialogs.then(answer)
    workspace.open_requested.emit([tmp_path / "lamp.png"])
    dialogs.click("Export")
    dialogs.choose_path(tmp_path / "out.zip")
    choose_menu(window, "export-pack-zip")
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert "- A shop, CC BY 4.0: Lamp" in archive.read("README.md").decode()


def test_the_gallery_gets_fixed_copies_of_the_selected_items(window, workspace, dialogs, open_pack, tmp_path):
    pack = open_pack(manifest("crate"), manifest("SPARE"))
    workspace.select(ItemRef(pack, "crate"))
    (tmp_path / "zips").mkdir()

    def answer(dialog):
        assert "Fix: Write CRATE." in named(dialog, "What the gallery would refuse").toPlainText()
        click_button(dialog, "Fix and export")

    dialogs.then(answer)
    dialogs.choose_path(tmp_path / "zips")
    choose_menu(window, "export-pixel-index")
    assert [path.name for path in (tmp_path / "zips").iterdir()] == ["CRATE.zip"]
    assert not pack.modified

    (tmp_path / "zips/CRATE.zip").write_text("mine")
    dialogs.then(lambda dialog: (click_button(dialog, "All that can be exported"), answer(dialog)))
    dialogs.choose_path(tmp_path / "zips")
    dialogs.click("Cancel")
    choose_menu(window, "export-pixel-index")
    assert "already holds CRATE.zip" in dialogs.texts[-1]
    assert (tmp_path / "zips/CRATE.zip").read_text() == "mine"


def test_the_report_starts_on_the_selected_item(window, workspace, dialogs, open_pack):
    workspace.select(ItemRef(open_pack(manifest("box"), manifest("crate")), "crate"))

    def answer(dialog):
        reports.append(named(dialog, "What the gallery would refuse").toPlainText())
        dialog.reject()

    reports = []
    dialogs.then(answer)
    choose_menu(window, "export-pixel-index")
    assert "Fix: Write CRATE." in reports[0]


def test_an_office_keeps_furniture_that_the_user_says_is_published(window, dialogs, open_pack, tmp_path):
    open_pack(manifest("CRATE"))
    window.workspace.add_office(OfficeDocument(office(room(), ("CRATE", 2, 2))))

    def answer(dialog):
        assert "published: Crate" in named(dialog, "What the gallery would refuse").toPlainText()
        click_button(dialog, "Its furniture from packs is in the gallery already")
        click_button(dialog, "Export")

    dialogs.click("Next")
    dialogs.then(answer)
    dialogs.choose_path(tmp_path / "layout.json")
    choose_menu(window, "export-pixel-index")
    assert json.loads((tmp_path / "layout.json").read_text())["furniture"][0]["type"] == "CRATE"
