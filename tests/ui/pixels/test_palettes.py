import threading

import pytest
from PIL import Image
from PySide6.QtTest import QTest

from asset_manager.blobs import Blob
from asset_manager.cleanup import palette
from tests.builders import manifest
from tests.ui.driving import LEFT, choose_menu, drop, named, pick, press
from tests.ui.pixels.drawing import RED, steps, stroke, use_colour
from ui.state.refs import FileRef, ItemRef
from ui.state.settings import SettingsStore

BLUE = (0, 0, 255, 255)


def swatches(host):
    return named(host, "Swatches").colours[1:]


def load(host, tmp_path):
    (path := tmp_path / "duo.hex").write_text("ff0000\n0000ff\n")
    host.workspace.open_requested.emit([path])


def test_no_swatch_moves_while_drawing(host):
    before = swatches(host)
    for code in ("#FF0000", "#0000FF", "#000000"):
        use_colour(host, code)
        stroke(host, (0, 0))
    assert swatches(host) == [*before, RED, BLUE, (0, 0, 0, 255)]
    pick(named(host, "Palette"), "This art")
    assert swatches(host) == [(0, 0, 0, 255)]


def test_a_palette_dropped_on_the_canvas_gives_the_swatches_and_is_remembered(host, window, tmp_path):
    (path := tmp_path / "duo.gpl").write_text("GIMP Palette\n#Palette Name: Duo\n255 0 0\n0 0 255\n")
    drop(host.view.viewport(), [path])
    assert (named(host, "Palette").currentText(), swatches(host)) == ("Duo", [RED, BLUE])
    listed = named(host, "Swatches")
    QTest.mouseClick(listed.viewport(), LEFT, pos=listed.visualItemRect(listed.item(2)).center())
    stroke(host, (0, 0))
    assert (host.image.getpixel((0, 0)), swatches(host)) == (BLUE, [RED, BLUE])
    assert SettingsStore().value.palette_colours == ("#FF0000", "#0000FF")


def test_load_takes_any_small_image_and_names_what_is_wrong_with_a_file(host, window, dialogs, tmp_path):
    Image.new("RGBA", (5, 5), BLUE).save(tmp_path / "sea.png")
    dialogs.choose_path(tmp_path / "sea.png")
    pick(named(host, "Palette"), "Load…")
    (tmp_path / "bad.hex").write_text("ff0000\nred\n")
    dialogs.choose_path(tmp_path / "bad.hex")
    dialogs.click("OK")
    choose_menu(window, "pixels.load_palette")
    assert "line 2" in dialogs.texts[-1]
    assert (named(host, "Palette").currentText(), swatches(host)) == ("sea", [BLUE])


def test_the_packs_palette_is_that_of_its_other_art(open_host, open_pack, window):
    pack = open_pack(manifest("CRATE"), manifest("BALL"))
    ball = {"furniture/BALL/BALL.png": Blob.of_image(Image.new("RGBA", (16, 16), RED))}
    window.workspace.edit("Red", {pack: pack.value.with_files(ball)})
    host = open_host(ItemRef(pack, "CRATE"))
    pick(named(host, "Palette"), "This pack")
    assert swatches(host) == [RED]
    pick(named(host, "Palette"), "Base art")
    assert len(swatches(host)) > 10 and RED not in swatches(host)


def test_a_palette_without_colours_and_snapping_to_the_arts_own_are_refused(host, window):
    pick(named(host, "Palette"), "This pack")
    assert "no other art" in window.status.message.text()
    assert named(host, "Palette").currentText() == "This art"
    press("Shift+P")
    assert "another palette" in window.status.message.text()


def test_snapping_keeps_alpha_and_stays_within_a_selection(host, tmp_path):
    image = Image.new("RGBA", (16, 16), (9, 9, 9, 0))
    for x, colour in enumerate([(200, 30, 30, 255), (20, 20, 180, 60), (200, 30, 30, 255)]):
        image.putpixel((x, 0), colour)
    host.store("Art", image)
    load(host, tmp_path)
    press("V")
    stroke(host, (1, 0), (3, 0))
    press("Shift+P")
    row = [host.image.getpixel((x, 0)) for x in range(4)]
    assert row == [(200, 30, 30, 255), (0, 0, 255, 60), RED, (9, 9, 9, 0)]


def test_snapping_takes_all_of_an_items_sprites_in_one_step(window, tmp_path):
    workspace = window.workspace
    workspace.base.locked = False
    workspace.show(pc := ItemRef(workspace.base, "PC"))
    load(window, tmp_path)
    choose_menu(window, "pixels.snap")
    pictures = map(pc.item.picture, pc.item.sprites)
    assert {c[:3] for image in pictures for _, c in image.getcolors() if c[3]} == {RED[:3], BLUE[:3]}
    assert steps(window) == ["Snap to palette"]


@pytest.mark.parametrize("name", ["PC", "walls/wall_0.png"])
def test_snapping_leaves_the_windows_thread_free(window, tmp_path, monkeypatch, name):
    def with_palette(*arguments, real=palette.with_palette, **keywords):
        threads.add(threading.current_thread())
        return real(*arguments, **keywords)

    threads, workspace = set(), window.workspace
    monkeypatch.setattr(palette, "with_palette", with_palette)
    workspace.base.locked = False
    workspace.show((FileRef if "/" in name else ItemRef)(workspace.base, name))
    load(window, tmp_path)
    choose_menu(window, "pixels.snap")
    assert steps(window) == [f"Snap to palette{' in wall_0.png' if '/' in name else ''}"]
    assert threads and threading.main_thread() not in threads
