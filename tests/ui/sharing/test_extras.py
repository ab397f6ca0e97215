import json
import zipfile

import pytest
from PySide6.QtWidgets import QCheckBox

from asset_manager.checks.packs import check_pack
from asset_manager.storage.extras import installed_extras_assets
from tests.builders import office, room
from tests.ui.driving import choose_menu, click_button, click_row, press
from ui.shell.base_art import locked_extras
from ui.state.documents import OfficeDocument
from ui.state.refs import ItemRef

DUCK, GLOBE, USE = "EXTRA_RUBBER_DUCK", "EXTRA_GLOBE", "Use in Pixel Agents"


@pytest.fixture
def workspace(workspace):
    workspace.extras = locked_extras()
    workspace.add_office(OfficeDocument(office(room(), (DUCK, 2, 2), (GLOBE, 4, 2), layoutRevision=1)))
    workspace.refresh()
    return workspace


def installed():
    return sorted(path.name for path in (installed_extras_assets() / "furniture").iterdir())


def copy_in_place(window, dialogs, folder):
    click_row(window, ItemRef(window.workspace.extras, folder))
    dialogs.click("Keep the ids")
    choose_menu(window, "item-copy-to-pack")


def test_an_extra_is_read_only_but_can_be_copied(window, workspace, dialogs):
    click_row(window, ItemRef(workspace.extras, DUCK))
    press("Del")
    assert "Extras is read-only" in window.status.message.text()
    copy_in_place(window, dialogs, DUCK)
    assert workspace.library.catalog.source(DUCK)[0] is workspace.packs[0].value.items[DUCK]


def test_use_takes_them_along_and_my_office_opens_without_a_second_extras(window, workspace, dialogs):
    dialogs.click(USE)
    dialogs.click("OK")
    choose_menu(window, "use-in-pixel-agents")
    assert installed() == [GLOBE, DUCK]
    assert "2 extras" in dialogs.texts[-1]
    choose_menu(window, "open-my-office")
    assert (workspace.packs, workspace.extras.locked, len(workspace.offices)) == ([], True, 2)


def test_use_can_take_them_all_and_leave_my_office_alone(window, workspace, dialogs, home):
    workspace.add_office(OfficeDocument(workspace.library.default_layout))

    def tick(dialog):
        click_button(dialog, dialog.findChild(QCheckBox).text())
        click_button(dialog, USE)

    dialogs.then(tick)
    dialogs.click("OK")
    choose_menu(window, "use-in-pixel-agents")
    assert installed() == sorted(workspace.extras.value.items)
    assert not (home / ".pixel-agents/layout.json").exists()


def test_a_zip_holds_each_extra_once_and_opens_without_a_warning(window, workspace, dialogs, tmp_path):
    copy_in_place(window, dialogs, DUCK)
    dialogs.choose_path(tmp_path / "office.zip")
    choose_menu(window, "export-office-zip")
    with zipfile.ZipFile(tmp_path / "office.zip") as archive:
        manifests = [json.loads(archive.read(n)) for n in archive.namelist() if n.endswith("manifest.json")]
    assert sorted(each["id"] for each in manifests) == [GLOBE, DUCK]
    workspace.close(workspace.packs[0])
    dialogs.choose_path(tmp_path)
    workspace.open_requested.emit([tmp_path / "office.zip"])
    assert list(filter(None, check_pack(workspace.packs[0].value, workspace.library))) == []
