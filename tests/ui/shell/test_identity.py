"""Selections and tabs stay with their things when a document changes under them."""

import pytest

from tests.builders import group, item, manifest, office, room, sprite
from tests.ui.driving import drag, press
from ui.state.documents import OfficeDocument
from ui.state.refs import ItemRef


@pytest.mark.parametrize("uid", [None, "", "same"])
def test_delete_after_a_reload_removes_the_piece_that_was_selected(window, uid):
    layout = office(room(), ("BIN", 2, 2), ("POT", 4, 2), ("BIN", 6, 2))
    pieces = tuple(each if uid is None else each.with_(uid=uid) for each in layout.furniture)
    window.workspace.add_office(document := OfficeDocument(layout.with_(furniture=pieces)))
    drag(window.view, (4 * 16 + 8, 2 * 16 + 10))
    window.workspace.edit("Reload", {document: layout.with_(furniture=pieces[1:])})
    press("Del")
    assert [(each.type, each.col) for each in document.value.furniture] == [("BIN", 6)]


def test_a_piece_that_is_gone_is_no_longer_selected(window):
    layout = office(room(), ("POT", 4, 2), ("BIN", 6, 2))
    window.workspace.add_office(document := OfficeDocument(layout))
    drag(window.view, (4 * 16 + 8, 2 * 16 + 10))
    assert window.workspace.selection
    window.workspace.edit("Reload", {document: layout.with_(furniture=layout.furniture[1:])})
    assert window.workspace.selection == ()


def test_a_selected_sprite_is_followed_within_its_item(window, open_pack):
    views = [sprite(f"SEAT_{view.upper()}", orientation=view) for view in ("front", "back", "side")]
    pack = open_pack(manifest("SEAT", group("rotation", *views)))
    window.workspace.select(ItemRef(pack, "SEAT", (1,)))
    for members, selected in ((views[1:], ["SEAT_BACK"]), (views[2:], [])):
        reloaded = pack.value.with_items(item(manifest("SEAT", group("rotation", *members))))
        window.workspace.edit("Reload", {pack: reloaded})
        assert [ref.node.id for ref in window.workspace.selection] == selected


def test_a_tab_does_not_pass_to_an_item_that_only_came_as_its_own_went(window, open_pack):
    pack = open_pack(manifest("LAMP"))
    window.workspace.show(ItemRef(pack, "LAMP"))
    window.workspace.edit("Reload", {pack: pack.value.with_items(item(manifest("PIANO")), without=["LAMP"])})
    assert window.tabs.count() == 0
