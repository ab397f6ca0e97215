import zipfile

import pytest

from asset_manager.blobs import Blob, Unreadable
from asset_manager.furniture.item import LINKS
from tests.builders import manifest, office, picture, room
from tests.ui.driving import choose_menu, click_button
from ui.state.documents import OfficeDocument

CRATE = {"assets/furniture/CRATE/CRATE.png", "assets/furniture/CRATE/manifest.json"}


@pytest.fixture
def exported(window, dialogs, open_pack, tmp_path):
    """The names in the zip of a pack that has these files too, or of an office that uses it."""

    def names(files, command="export-pack-zip", *, tick=None, anyway=False):
        def answer(dialog):
            if tick:
                click_button(dialog, tick)
            click_button(dialog, "Export")

        if command == "export-pack-zip":
            dialogs.then(answer)
        if anyway:
            dialogs.click("Export anyway")
        pack = open_pack(manifest("CRATE"))
        window.workspace.edit("Add files", {pack: pack.value.with_files(files)})
        window.workspace.add_office(OfficeDocument(office(room(), ("CRATE", 2, 2))))
        dialogs.choose_path(tmp_path / "out.zip")
        choose_menu(window, command)
        with zipfile.ZipFile(tmp_path / "out.zip") as archive:
            return set(archive.namelist()) - {"office.json", "README.md", "contact-sheet.png", "showroom.gif"}

    return names


@pytest.mark.parametrize("command", ["export-pack-zip", "export-office-zip"])
def test_no_litter_and_no_path_of_the_author_is_shipped(exported, command):
    names = [".DS_Store", "._CRATE.png", "Thumbs.db", "desktop.ini", "Icon\r", LINKS]
    assert exported({f"furniture/CRATE/{name}": Blob(b"{}") for name in names}, command) == CRATE


@pytest.mark.parametrize("ticked", [False, True])
def test_source_sheets_are_shipped_only_if_ticked(exported, ticked):
    names = exported(
        {"slicing/bought.png": Blob.of_image(picture())}, tick=ticked and "Include the source sheets"
    )
    assert names - CRATE == ({"assets/slicing/bought.png"} if ticked else set())


@pytest.mark.parametrize("command", ["export-pack-zip", "export-office-zip"])
def test_source_art_stays_out(exported, command):
    assert exported({"furniture/CRATE/crate.aseprite": Blob(b"")}, command) == CRATE


@pytest.mark.parametrize(
    ("name", "blob"),
    [("caf\udce9.txt", Blob(b"")), ("caf?.txt", Blob(b"")), ("cafe", Unreadable(OSError(13, "Denied")))],
    ids=["not UTF-8", "not for Windows", "unreadable"],
)
def test_a_file_that_no_zip_can_take_costs_only_itself(exported, dialogs, name, blob):
    assert exported({f"furniture/CRATE/{name}": blob}, tick="Include the source art", anyway=True) == CRATE
    assert "CRATE/caf" in dialogs.texts[1]
