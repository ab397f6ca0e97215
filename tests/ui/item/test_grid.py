import json

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from asset_manager.bundled import bundled
from asset_manager.storage.reading import read_pack
from tests.builders import group, manifest, picture, sprite
from tests.ui.driving import at, choose_menu, click_button, drag, drop, named, pick, press, type_into
from tests.ui.item.clicks import CTRL, click_cell, drag_cell, middle, open_item, sprite_ids, tv
from ui.item.grid_layout import CellKind
from ui.state.refs import ItemRef
from ui.widgets.pixmaps import to_qimage

PC = bundled("assets") / "furniture/PC"


def pixels(pack, folder, sprite_id):
    return pack.value.items[folder].files[f"{sprite_id}.png"].image.tobytes()


def test_the_pc_is_built_in_the_grid(window, workspace, open_pack, dialogs):
    pack = open_pack()

    def describe(dialog):
        type_into(named(dialog, "Name"), "Terminal", enter=False)
        pick(named(dialog, "Category"), "Electronics")
        click_button(dialog, "On desks")
        named(dialog, "Name").setFocus()
        press("Return")

    dialogs.then(describe)
    choose_menu(window, "new-item")
    editor = window.tabs.editor
    drop(editor.grid, [PC / "PC_FRONT_OFF.png"], middle(editor, "front"))
    drop(editor.grid, [PC / f"PC_FRONT_ON_{n}.png" for n in (3, 1, 2)], middle(editor, "front", "on"))
    drop(editor.grid, [PC / "PC_BACK.png"], middle(editor, "back"))
    stock = workspace.base.value.items["PC"]
    QGuiApplication.clipboard().setImage(to_qimage(stock.files["PC_SIDE.png"].image))
    click_cell(editor, "side")
    press("Ctrl+V")
    press("F")
    drag(editor.view, (8, 0), (8, 15))
    press("Ctrl+S")

    saved = read_pack(pack.path).items["TERMINAL"]
    wanted = json.dumps(stock.manifest.to_json() | {"name": "Terminal"}).replace('"PC', '"TERMINAL')
    assert json.dumps(saved.manifest.to_json()) == wanted
    for ours, theirs in zip(saved.sprites, stock.sprites, strict=True):
        assert saved.art(ours).image.tobytes() == stock.art(theirs).image.tobytes()
    assert editor.grid.grid_layout.at(("left", "off")).kind is CellKind.MIRRORED


def test_a_cell_and_the_selection_follow_each_other(window, workspace, open_pack):
    editor = open_item(window, pack := open_pack(tv()), "TV")
    click_cell(editor, "front", "on", 1)
    assert workspace.selection == (ItemRef(pack, "TV", (0, 0, 1)),)
    assert len(editor.view.ghosts) == 2
    press("Up")
    press("Right")
    assert named(window, "Sprite id").text() == "TV_BACK"
    workspace.select(ItemRef(pack, "TV", (2,)))
    assert editor.grid.current.slot == ("side", "off")


def test_drawing_in_an_empty_cell_makes_its_sprite_in_one_step(window, workspace, open_pack):
    editor = open_item(window, pack := open_pack(manifest("BOX", sprite("BOX", 16, 32))), "BOX")
    click_cell(editor, "front", "on")
    drag(editor.view, (2.5, 20.5), (5.5, 20.5))
    assert sprite_ids(pack, "BOX") == ["BOX_ON", "BOX"]
    assert pack.value.items["BOX"].files["BOX_ON.png"].image.getbbox() == (2, 20, 6, 21)
    press("Ctrl+Z")
    assert not pack.modified


def test_frames_are_reordered_added_and_deleted(window, open_pack):
    editor = open_item(window, pack := open_pack(tv()), "TV")

    def frames():
        return [pixels(pack, "TV", name) for name in sprite_ids(pack, "TV") if "_ON_" in name]

    one, two, three = frames()
    drag_cell(editor, ("front", "on", 0), ("front", "on", 2))
    assert frames() == [two, three, one]
    press("Alt+Left")
    assert frames() == [two, one, three]
    press("Del")
    click_cell(editor, "front", "on", 2)
    assert frames() == [two, three, three]


def test_a_drag_swaps_two_cells_and_with_ctrl_copies(window, open_pack):
    editor = open_item(window, pack := open_pack(tv()), "TV")
    back, side = pixels(pack, "TV", "TV_BACK"), pixels(pack, "TV", "TV_SIDE")
    drag_cell(editor, ("back",), ("side",))
    assert (pixels(pack, "TV", "TV_BACK"), pixels(pack, "TV", "TV_SIDE")) == (side, back)
    drag_cell(editor, ("back",), ("back", "on"), CTRL)
    assert pixels(pack, "TV", "TV_BACK_ON") == side


def test_the_left_is_derived_until_it_gets_a_picture(window, open_pack, refusals):
    editor = open_item(window, pack := open_pack(tv()), "TV")
    drop(editor.grid, [PC / "PC_SIDE.png"], middle(editor, "left", "on"))
    assert "mirrors only the off picture" in refusals[0]
    drop(editor.grid, [PC / "PC_SIDE.png"], middle(editor, "left"))
    assert pack.value.items["TV"].manifest.rotation_scheme == "4-way"
    assert editor.grid.current.sprite.node.id == "TV_LEFT"


def test_a_corrupt_png_is_named_and_changes_nothing(window, open_pack, refusals, tmp_path):
    editor = open_item(window, pack := open_pack(tv()), "TV")
    (tmp_path / "bad.png").write_bytes((PC / "PC_SIDE.png").read_bytes()[:60])
    drop(editor.grid, [tmp_path / "bad.png"], middle(editor, "back"))
    assert refusals[0].startswith("bad.png: a damaged PNG")
    assert not pack.modified


def test_a_missing_picture_is_mended_by_a_paste(window, open_pack):
    pack = open_pack(tv())
    window.workspace.edit("Lose it", {pack: pack.value.with_files({"furniture/TV/TV_BACK.png": None})})
    editor = open_item(window, pack, "TV")
    click_cell(editor, "back")
    assert "TV_BACK.png is missing" in editor.view.note
    QGuiApplication.clipboard().setImage(to_qimage(picture()))
    press("Ctrl+V")
    assert pack.value.items["TV"].cause is None


def test_the_footprint_is_dragged_for_the_whole_view_and_its_overlay_hides(window, open_pack):
    editor = open_item(window, pack := open_pack(tv()), "TV")
    press("F")
    editor.view.zoom_by(-4)
    drag(editor.view, (16, 16), (31, 30))
    assert [s.node.footprint_w * s.node.footprint_h for s in pack.value.items["TV"].sprites] == [
        4,
        4,
        4,
        4,
        1,
        1,
    ]
    press("B")
    assert editor.overlay.isVisible()
    press("Shift+F")
    assert not editor.overlay.isVisible()


def test_a_new_canvas_size_changes_the_size_and_the_footprint(window, open_pack, dialogs):
    open_item(window, pack := open_pack(manifest("BOX")), "BOX")
    dialogs.then(lambda dialog: (type_into(named(dialog, "Height"), 40, enter=False), dialog.accept()))
    press("C")
    root = pack.value.items["BOX"].manifest
    assert (root.height, root.footprint_h) == (40, 3)


def test_drawing_on_base_art_copies_it_first(window, workspace, dialogs):
    editor = open_item(window, workspace.base, "DESK")
    click_cell(editor, "side")
    dialogs.click("Copy to my pack")
    drag(editor.view, (0.5, 0.5))
    (pack,) = workspace.packs
    assert editor.target == ItemRef(pack, "DESK")
    assert pixels(pack, "DESK", "DESK_SIDE") != pixels(workspace.base, "DESK", "DESK_SIDE")
    assert (
        pack.value.items["DESK"].files["DESK_FRONT.png"]
        is workspace.base.value.items["DESK"].files["DESK_FRONT.png"]
    )


def test_a_template_takes_given_pictures_by_their_names(window, open_pack, dialogs):
    pack = open_pack()

    def describe(dialog):
        pick(named(dialog, "Template"), "3-way mirror")
        dialogs.choose_path(PC / "PC_SIDE.png", PC / "PC_BACK.png")
        click_button(dialog, "Choose pictures")
        click_button(dialog, "Create")

    dialogs.then(describe)
    choose_menu(window, "new-item")
    made = pack.value.items["PC_2"]
    assert [bool(made.art(each).image.getbbox()) for each in made.sprites] == [False, True, True]
    assert {each.node.height for each in made.sprites} == {32}


def test_a_picture_pasted_on_a_blank_canvas_is_not_cut_off(window, open_pack):
    editor = open_item(window, pack := open_pack(manifest("BOX")), "BOX")
    click_cell(editor, "side")
    press("B")
    QGuiApplication.clipboard().setImage(to_qimage(picture(16, 48)))
    assert editor.view.hasFocus()
    press("Ctrl+V")
    assert pack.value.items["BOX"].files["BOX_SIDE.png"].image.size == (16, 48)


def test_the_commands_follow_a_cell_that_is_selected_in_the_library(window, workspace, open_pack):
    editor = open_item(window, pack := open_pack(tv()), "TV")
    click_cell(editor, "back", "on")
    workspace.select(ItemRef(pack, "TV", (2,)))
    click_button(editor, "Delete cell")
    assert "TV_SIDE" not in sprite_ids(pack, "TV")


def test_a_footprint_larger_than_its_sprite_is_in_view_with_room_to_grow(window, open_pack):
    editor = open_item(window, open_pack(manifest("RUG", footprintW=5, footprintH=4)), "RUG")
    seen = editor.view.viewport().rect()
    assert seen.contains(at(editor.view, 0, 0))
    assert seen.contains(at(editor.view, 80, 64))
    press("F")
    drag(editor.view, (80, 64), (90, 74))
    assert editor.overlay.footprint[:2] == (6, 5)
    assert seen.contains(at(editor.view, 106, 90))


def test_a_huge_picture_leaves_the_other_cells_visible(window, open_pack):
    views = sprite("A", orientation="front"), sprite("B", 1024, 1024, orientation="back")
    editor = open_item(window, pack := open_pack(manifest("BOX", group("rotation", *views))), "BOX")
    shown = editor.grid.grab().toImage().pixelColor(middle(editor, "front") + QPoint(5, 5))
    assert shown.getRgb() == pack.value.items["BOX"].files["A.png"].image.getpixel((0, 0))


def test_a_low_tab_opens_with_its_cell_in_view(window, open_pack):
    doors = group("state", sprite("SAFE_OPEN", state="open"), sprite("SAFE_SHUT", state="shut"))
    pack = open_pack(manifest("SAFE", doors))
    window.resize(window.width(), 420)
    grid = open_item(window, pack, "SAFE").grid
    assert grid.current.slot == ("front", "open")
    assert grid.visibleRegion().contains(grid.current.rect.center())


def test_an_empty_column_is_titled_as_its_scheme_will_name_it(window, workspace, open_pack):
    views = sprite("BED_FRONT", orientation="front"), sprite("BED_LEFT", orientation="left")
    editor = open_item(
        window, open_pack(manifest("BED", group("rotation", *views, rotationScheme="4-way"))), "BED"
    )
    said = []
    workspace.status_message.connect(said.append)
    click_cell(editor, "side")
    assert said[-1].startswith("Right: empty.")
