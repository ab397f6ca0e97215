import json

import pytest

from tests.builders import office_json, room


@pytest.fixture
def layout_file(tmp_path):
    path = tmp_path / "office.json"
    path.write_text(json.dumps(office_json(room(), ("BIN", 2, 2))))
    return path


@pytest.fixture
def office(window, layout_file):
    return window.opener.office(layout_file)


@pytest.fixture
def edit(window):
    """Makes some edit: moves an office's first placement, or gives an item another name."""

    def edited(document, folder=None, to=None):
        value = document.value
        if folder:
            item = value.items[folder]
            value = value.with_items(item.with_manifest(item.manifest.with_(name=to or "Edited")))
        else:
            value = value.with_(furniture=(value.furniture[0].with_(col=to or 5),))
        window.workspace.edit("Test edit", {document: value})

    return edited
