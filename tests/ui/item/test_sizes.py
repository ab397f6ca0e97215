"""Changing the size of an item's pictures."""

from PySide6.QtWidgets import QSpinBox

from tests.builders import manifest
from tests.ui.driving import click_button, named, press, type_into
from tests.ui.item.clicks import click_cell, click_rows, open_item, tv
from ui.state.refs import ItemRef


def test_canvas_size_takes_all_states_and_frames_of_the_view_in_one_step(window, open_pack, dialogs):
    def answer(dialog):
        type_into(named(dialog, "Height", QSpinBox), 32, enter=False)
        click_button(dialog, "Resize")

    pack = open_pack(tv())
    editor = open_item(window, pack, "TV")
    click_cell(editor, "front", "on", 1)
    dialogs.then(answer)
    press("C")
    item = pack.value.items["TV"]
    heights = {each.node.id: (each.node.height, item.art(each).image.height) for each in item.sprites}
    assert heights == {name: (32, 32) if "FRONT" in name else (16, 16) for name in heights}
    assert len(window.workspace.history.steps) == 1
    assert (editor.grid.current.slot, editor.grid.current.frame) == (("front", "on"), 1)


def test_a_declared_size_that_crops_says_so(window, open_pack, refusals):
    pack = open_pack(manifest("BOX"))
    click_rows(window, ItemRef(pack, "BOX"))
    type_into(named(window.inspector, "Width", QSpinBox), 12)
    assert "crops 64 drawn pixels" in refusals[-1]
