import pytest

from asset_manager.png import encode_png
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.reading import read_pack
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
        write_atomically(document.path / path, encode_png(image))
        document.value = document.saved = read_pack(document.path)
        window.workspace.refresh()
        window.workspace.show(FileRef(document, path))
        return window.tabs.editor

    return opened
