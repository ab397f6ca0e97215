"""The window copes with art that Pixel Agents counts but does not show, or does not load."""

from PySide6.QtWidgets import QApplication

from asset_manager.blobs import Blob
from asset_manager.storage.reading import read_pack
from tests.builders import link_folder, manifest, office, room, write_pack
from tests.ui.driving import click_button, click_row, press
from ui.state.documents import OfficeDocument, PackDocument
from ui.state.refs import FileRef, ItemRef


def test_a_damaged_pet_plays_unseen_and_the_studio_shows_the_others(window, workspace, open_pack):
    pack = open_pack()
    files = {
        "pets/emu/manifest.json": Blob.of_json({"id": "e", "name": "Emu"}),
        "pets/emu/pet.png": Blob(b"?"),
    }
    workspace.edit("Add", {pack: pack.value.with_files(files)})
    workspace.add_office(OfficeDocument(office(room(), pets=[{"id": "a", "petType": 2}])))
    click_button(window, "Play")
    assert len(window.tabs.editor.player.simulation.pets) == 1
    workspace.clock.advance(5)
    workspace.show(FileRef(workspace.base, "pets/cat/pet.png"))
    window.tabs.editor.view.setFocus()
    press("1")
    assert window.tabs.editor.view.board.captions[2] == "Pet type 2\nEmu"


def test_a_linked_item_opens_but_is_in_no_office(window, workspace, tmp_path):
    assets = write_pack(tmp_path / "pack") / "assets"
    elsewhere = write_pack(tmp_path / "other", manifest("LAMP")) / "assets/furniture/LAMP"
    link_folder(assets / "furniture/LAMP", elsewhere)
    workspace.add_pack(pack := PackDocument(read_pack(assets)))
    workspace.add_office(OfficeDocument(office(room())))
    click_row(window, ref := ItemRef(pack, "LAMP"))
    assert window.tabs.editor.state.held is None
    workspace.show(ref)
    QApplication.processEvents()
    assert window.tabs.editor.target == ref
