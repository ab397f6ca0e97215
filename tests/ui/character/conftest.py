import pytest

from asset_manager.blobs import Blob
from tests.ui.driving import choose_menu
from ui.state.refs import FileRef


@pytest.fixture
def studio(window):
    """The studio on the first built-in character."""
    choose_menu(window, "character-studio")
    return window.tabs.editor


@pytest.fixture
def own_sheet(window, open_pack):
    """Puts a picture into an open pack, and opens the studio on it."""
    document = open_pack()

    def opened(image, path="characters/char_0.png"):
        document.value = document.saved = document.value.with_files({path: Blob.of_image(image)})
        window.workspace.refresh()
        window.workspace.show(FileRef(document, path))
        return window.tabs.editor

    return opened
