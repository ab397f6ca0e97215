import pytest
from PIL import Image

from tests.builders import manifest, picture
from tests.ui.driving import choose_menu, click_button, drop, named, pick
from tests.ui.item.clicks import middle, open_item, sprite_ids
from ui.item.image_input import CUT, KEEP_SIZE, KEEP_WHOLE, SCALE_BACK

VIEWS = ("front", "back", "side")


def frame(number):
    image = Image.new("RGBA", (16, 16))
    image.paste(picture(11, 13), (2, 3))
    image.putpixel((4 + number, 6), (0, 255, 0, 255))
    return image


@pytest.fixture
def art(tmp_path):
    strip = Image.new("RGBA", (48, 16))
    for number in range(3):
        strip.paste(frame(number), (16 * number, 0))
    strip.save(tmp_path / "fan_strip3.png")
    for name in ("fan.png", "fan_off.png"):
        frame(5).save(tmp_path / name)
    for number, view in enumerate(VIEWS):
        for ending in (number, f"on_{number}", f"{view}_off"):
            frame(number).save(tmp_path / f"fan_{ending}.png")
    frame(0).save(tmp_path / "fan.gif", save_all=True, append_images=[frame(1)], disposal=2)
    frame(0).resize((64, 64), Image.Resampling.NEAREST).save(tmp_path / "large.png")
    return tmp_path


def marks(item):
    """For each sprite, its state and which frame of the art it shows."""
    rows = ((s.state, [item.art(s).image.getpixel((x, 6))[1] for x in range(4, 12)]) for s in item.sprites)
    return [(state, row.index(255)) for state, row in rows]


@pytest.mark.parametrize(
    ("name", "answer", "widths"),
    [
        ("large.png", SCALE_BACK, [16]),
        ("large.png", KEEP_SIZE, [64]),
        ("large.png", "Cancel", [16]),
        ("fan_strip3.png", CUT, [16] * 4),
        ("fan_strip3.png", KEEP_WHOLE, [48]),
    ],
)
def test_a_cell_asks_about_enlarged_art_and_strips(window, open_pack, dialogs, art, name, answer, widths):
    editor = open_item(window, pack := open_pack(manifest("BOX")), "BOX")
    dialogs.click(answer)
    drop(editor.grid, [art / name], middle(editor, "front"))
    assert [each.node.width for each in pack.value.items["BOX"].sprites] == widths
    assert pack.modified == (answer != "Cancel")


def test_frames_dropped_on_a_still_go_where_they_play(window, workspace, open_pack, art):
    editor, said = open_item(window, pack := open_pack(manifest("BOX")), "BOX"), []
    workspace.status_message.connect(said.append)
    drop(editor.grid, [art / "fan.gif"], middle(editor, "front"))
    assert marks(pack.value.items["BOX"]) == [("on", 0), ("on", 1), ("off", 0)]
    assert said[-1] == f"Front, off: {sprite_ids(pack, 'BOX')[-1]}"


@pytest.mark.parametrize(
    ("template", "names", "wanted"),
    [
        ("Single", ["fan.gif"], [("on", 0), ("on", 1), ("off", 0)]),
        ("Animated", ["fan_strip3.png", "fan.png"], [("on", 0), ("on", 1), ("on", 2), ("off", 5)]),
        ("Animated", [f"fan_{n}.png" for n in range(3)], [("on", 0), ("on", 1), ("on", 2), ("off", 0)]),
        ("Animated", ["fan_off.png", "fan_on_0.png", "fan_on_1.png"], [("on", 0), ("on", 1), ("off", 5)]),
        ("3-way mirror", [f"fan_{view}_off.png" for view in VIEWS], [(None, 0), (None, 1), (None, 2)]),
    ],
)
def test_a_new_item_puts_every_given_picture_in_its_place(
    window, open_pack, dialogs, art, template, names, wanted
):
    pack = open_pack()

    def describe(dialog):
        pick(named(dialog, "Template"), template)
        dialogs.choose_path(*(art / name for name in names))
        click_button(dialog, "Choose pictures")
        click_button(dialog, "Create")

    dialogs.then(describe)
    choose_menu(window, "new-item")
    assert marks(pack.value.items["FAN"]) == wanted
