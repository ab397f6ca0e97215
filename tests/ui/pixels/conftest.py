import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication, QVBoxLayout

from asset_manager.blobs import Blob
from asset_manager.item_edits.images import with_sprites_changed
from tests.builders import manifest
from ui.pixels.editor import PixelEditor
from ui.shell import tabs
from ui.state.refs import ItemRef
from ui.widgets.editor import Editor


class Host(Editor):
    """The least that embeds a pixel editor: it edits one sprite of an item."""

    title = "Host"

    def __init__(self, workspace, target):
        super().__init__(workspace, target)
        self.index = 0
        self.pixels = PixelEditor(self, self.store, resizable=True, recolour=self.recolour)
        QVBoxLayout(self).addWidget(self.pixels)
        self.refresh()

    @property
    def view(self):
        return self.pixels.view

    @property
    def sprite(self):
        return self.target.item.sprites[self.index]

    @property
    def image(self):
        return self.target.item.art(self.sprite).image

    def refresh(self):
        self.pixels.show_image(
            self.image, ItemRef(self.target.document, self.target.folder, self.sprite.path)
        )

    def store(self, label, image):
        self._edit(label, self.target.item.with_files({self.sprite.file: Blob.of_image(image)}))

    def recolour(self, label, change):
        self._edit("Replace colour", with_sprites_changed(self.target.item, change))

    def _edit(self, label, item):
        pack = self.target.document
        self.workspace.edit(label, {pack: pack.value.with_items(item)})


@pytest.fixture
def open_host(window, monkeypatch):
    monkeypatch.setattr(tabs, "create_editor", Host)

    def opened(ref):
        window.workspace.show(ref)
        QApplication.processEvents()
        return window.tabs.editor

    yield opened
    QApplication.clipboard().clear()


@pytest.fixture
def host(open_host, open_pack):
    """A clear 16x16 sprite, with no history."""
    editor = open_host(ItemRef(open_pack(manifest("CRATE")), "CRATE"))
    editor.store("Start", Image.new("RGBA", (16, 16)))
    editor.workspace.history.forget(editor.target.document)
    return editor
