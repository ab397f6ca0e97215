import pytest
from PySide6.QtWidgets import QLineEdit

from asset_manager.api import write_layout
from asset_manager.sharing.config import office_path
from tests.builders import office
from tests.figures import built_in
from tests.ui.driving import choose_menu, click_button, named, press, type_into
from ui.state.documents import OfficeDocument
from ui.state.refs import FileRef

WITH_OWL = office("..", pets=[{"id": "p", "petType": 2}])


@pytest.fixture
def new_pet(window, dialogs):
    def created(name, *clicks):
        dialogs.then(lambda dialog: type_into(named(dialog, "Name", QLineEdit), name))
        for text in clicks:
            dialogs.click(text)
        choose_menu(window, "new-pet")

    created("Owl")
    return created


@pytest.fixture
def animals(workspace, new_pet):
    """What an open office shows, which starts with the owl."""
    document = OfficeDocument(WITH_OWL)
    workspace.offices.append(document)
    return lambda: [workspace.library.pets[pet.pet_type].name for pet in document.value.pets]


def test_a_new_pet_starts_from_its_template(workspace, new_pet):
    assert workspace.library.pets[2].blob.image == built_in("pets/cat/pet.png")


def test_a_pet_that_sorts_last_asks_nothing(new_pet, animals):
    new_pet("Zebra")
    assert animals() == ["Owl"]


@pytest.mark.parametrize(
    ("answer", "shown", "count"),
    [("Keep the animals", "Owl", 4), ("Let them change", "Fox", 4), ("Cancel", "Owl", 3)],
)
def test_an_earlier_folder_warns(workspace, dialogs, new_pet, animals, answer, shown, count):
    new_pet("Fox", answer)
    assert "Owl becomes Fox" in dialogs.texts[-1]
    assert (animals(), len(workspace.library.pets)) == ([shown], count)


def test_one_undo_takes_back_the_pet_and_the_renumbering(workspace, new_pet, animals):
    new_pet("Fox", "Keep the animals")
    press("Ctrl+Z")
    assert (workspace.offices[0].value, len(workspace.library.pets)) == (WITH_OWL, 3)


def test_the_office_in_pixel_agents_is_warned_of_but_never_written(dialogs, new_pet):
    write_layout(WITH_OWL, office_path())
    before = office_path().read_bytes()
    new_pet("Fox", "Let them change")
    assert "Your office in Pixel Agents: Owl becomes Fox" in dialogs.texts[-1]
    assert office_path().read_bytes() == before


def test_duplicate_rename_and_delete_keep_the_animals(window, workspace, dialogs, animals):
    def rename(dialog):
        type_into(named(dialog, "Folder", QLineEdit), "OWL", enter=False)
        assert not dialog.accept_button.isEnabled()
        type_into(named(dialog, "Folder", QLineEdit), "bat", enter=False)
        click_button(dialog, "Rename")

    choose_menu(window, "duplicate-character")
    dialogs.then(rename)
    dialogs.click("Keep the animals")
    choose_menu(window, "rename-character")
    assert ([pet.name for pet in workspace.library.pets[2:]], animals()) == (["Owl copy", "Owl"], ["Owl"])
    dialogs.click("Keep the animals")
    choose_menu(window, "delete-character")
    assert (sorted(workspace.packs[0].value.files), animals()) == (
        ["pets/owl/manifest.json", "pets/owl/pet.png"],
        ["Owl"],
    )


def test_the_inspector_names_a_pet(window, workspace, new_pet):
    type_into(named(window.inspector, "Pet name", QLineEdit), "Hoot")
    assert (workspace.library.pets[2].name, window.tabs.editor.title) == ("Hoot", "Hoot")


def test_a_base_pet_cannot_be_deleted(window, workspace, qtbot):
    workspace.select(FileRef(workspace.base, "pets/cat/pet.png"))
    with qtbot.waitSignal(workspace.refused):
        choose_menu(window, "delete-character")
    assert not workspace.base.modified
