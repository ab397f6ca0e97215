import pytest
from PIL import Image
from PySide6.QtWidgets import QComboBox, QSlider, QSpinBox

from asset_manager.art.characters import Activity, Direction, shown_sheet
from asset_manager.blobs import Blob
from asset_manager.png import enlarged
from tests.figures import animation_in, built_in, coded, decoded
from tests.ui.driving import choose_menu, click_button, drag, named, pick, press, type_into
from ui.state.refs import FileRef
from ui.widgets.pixmaps import from_qimage


def choose(studio, **choices):
    for name, text in choices.items():
        pick(named(studio, name.title(), QComboBox), text)


def on_screen(view):
    """The picked figure's 16x32 frame, as the view paints it."""
    box = view.mapFromScene(view.board.box(view.current)).boundingRect()
    shot = from_qimage(view.viewport().grab().toImage())
    left, top, zoom = box.left() + 4 * view.zoom, box.top() + 8 * view.zoom, view.zoom
    return shot.crop((left + zoom // 2, top, left + 16 * zoom, top + zoom))


def test_each_character_shows_the_palette_that_it_really_gets(own_sheet):
    own_sheet(coded(), "characters/char_7.png")
    studio = own_sheet(coded(), "characters/char_boss.png")
    assert studio.view.board.captions[5:] == [
        "Palette 5\nchar_5",
        "Palette 6\nchar_7",
        "Not loaded\nchar_boss",
    ]


@pytest.mark.parametrize(
    ("state", "direction", "seconds", "expected"),
    [
        ("Walk", "Left", 0.15, [(2, column, True) for column in (0, 1, 2, 1, 0)]),
        ("Typing", "Up", 0.3, [(1, column, False) for column in (3, 4, 3)]),
        ("Reading", "Right", 0.3, [(2, column, False) for column in (5, 6, 5)]),
        ("Idle", "Down", 0.3, [(0, 1, False)] * 2),
    ],
)
def test_the_view_plays_the_chosen_state_by_the_clock(own_sheet, state, direction, seconds, expected):
    studio, seen = own_sheet(coded()), []
    choose(studio, state=state, direction=direction)
    for _ in expected:
        seen.append(decoded(on_screen(studio.view)))
        studio.workspace.clock.advance(seconds)
    assert seen == expected


def test_pause_holds_the_frame_and_step_shows_the_next(studio):
    press("P")
    studio.workspace.clock.advance(0.2)
    assert studio.view.frame_index == 0
    press(".")
    assert studio.view.frame_index == 1


def test_previewing_changes_nothing(studio, workspace):
    named(studio, "Hue shift", QSlider).setFocus()
    press("Right")
    click_button(studio, "At a desk")
    assert {figure.hue for figure in studio.view.board.rows[0]} == {1}
    assert studio.view.board.stage.activity is Activity.TYPING
    for key in "2345":
        press(key)
    assert not workspace.history.steps and not workspace.packs and not workspace.base.modified


def test_the_matrix_follows_its_step_and_marks_the_assigned_range(studio):
    press("2")
    type_into(named(studio, "Hue step", QSpinBox), 15)
    board = studio.view.board
    assert (len(board.rows), [figure.hue for figure in board.rows[5]]) == (6, list(range(0, 360, 15)))
    assert [board.rows[0][column].hue for column in board.marked] == list(range(45, 316, 15))


def test_a_cell_of_the_matrix_is_saved_as_a_new_character(studio, workspace):
    press("2")
    drag(studio.view, studio.view.board.box((2, 3)).center().toTuple())
    press("Right")
    click_button(studio, "Save as new character")
    new = workspace.library.characters[6]
    assert (new.pack, new.path) == (workspace.packs[0].value, "characters/char_0.png")
    assert new.blob.image == shown_sheet(workspace.library.characters[2].blob, 120)
    assert not workspace.base.modified


def test_the_matrix_saves_the_hue_that_it_shows_as_picked(studio, workspace):
    type_into(named(studio, "Hue shift", QSpinBox), 50)
    studio.view.setFocus()
    press("2")
    click_button(studio, "Save as new character")
    assert workspace.library.characters[6].blob.image == shown_sheet(studio.target.blob, 60)


def test_before_and_after_shows_every_direction(studio):
    press("3")
    type_into(named(studio, "Hue shift", QSpinBox), 77)
    shown = [[(figure.direction, figure.hue) for figure in row] for row in studio.view.board.rows]
    assert shown == [[(way, hue) for way in Direction] for hue in (0, 77)]


@pytest.mark.parametrize("ending", ["gif", "png"])
@pytest.mark.parametrize(
    ("state", "columns", "milliseconds"), [("Walk", [0, 1, 2, 1], 150), ("Reading", [5, 6], 300)]
)
def test_an_exported_figure_has_the_true_frames_and_durations(
    window, own_sheet, dialogs, tmp_path, ending, state, columns, milliseconds
):
    choose(own_sheet(coded()), state=state, direction="Left", floor="No floor")
    dialogs.choose_path(tmp_path / f"out.{ending}")
    choose_menu(window, "studio.export_figure")
    frames, durations = animation_in(tmp_path / f"out.{ending}")
    assert durations == [milliseconds] * len(columns)
    assert [decoded(frame.crop(frame.getbbox())) for frame in frames] == [(2, n, True) for n in columns]


def test_the_pets_are_exported_side_by_side(window, workspace, dialogs, tmp_path):
    workspace.show(FileRef(workspace.base, "pets/dog/pet.png"))
    studio = window.tabs.editor
    choose(studio, state="Idle")
    assert studio.view.board.captions == ["Pet type 0\nCat", "Pet type 1\nDog"]
    dialogs.choose_path(tmp_path / "pets.png")
    press("Ctrl+E")
    expected = [enlarged(frame, 4) for frame in studio.view.board.clip().frames]
    frames, durations = animation_in(tmp_path / "pets.png")
    assert ([frame.tobytes() for frame in frames], durations) == ([e.tobytes() for e in expected], [300] * 4)


def test_the_matrix_is_exported_as_a_picture(studio, dialogs, tmp_path):
    press("2")
    dialogs.choose_path(tmp_path / "matrix.png")
    press("Ctrl+E")
    with Image.open(tmp_path / "matrix.png") as file:
        exported = {pixel[:3] for _, pixel in file.getcolors(100_000)}
    for hue in (0, 330):
        standing = shown_sheet(Blob.of_image(built_in("characters/char_5.png")), hue).crop((0, 0, 16, 32))
        assert {pixel[:3] for _, pixel in standing.getcolors() if pixel[3] == 255} <= exported


def test_a_file_that_is_no_picture_says_so(window, open_pack):
    pack = open_pack()
    window.workspace.edit("Add", {pack: pack.value.with_files({"characters/char_0.png": Blob(b"text")})})
    window.workspace.show(FileRef(pack, "characters/char_0.png"))
    assert not window.tabs.editor.view.isVisible()
    assert not window.menus["studio.export_board"].isEnabled()


@pytest.mark.parametrize("scale", [1, 8])
def test_the_export_has_the_chosen_size(window, studio, dialogs, tmp_path, scale):
    choose_menu(window, f"studio.export_at_{scale}")
    dialogs.choose_path(tmp_path / "out.gif")
    choose_menu(window, "studio.export_figure")
    assert animation_in(tmp_path / "out.gif")[0][0].size == (24 * scale, 33 * scale)
