import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QSpinBox

from asset_manager.png import enlarged
from tests.figures import built_in, coded, crowd, decoded, in_one_line, loose_poses, rearranged
from tests.rough import solid
from tests.ui.driving import LEFT, at, choose_menu, click_button, drag, named, pick, press, type_into

SHEET = built_in("characters/char_1.png")


@pytest.fixture
def import_picture(window, dialogs, tmp_path):
    def imported(image, *answers, name="hero.png"):
        image.save(tmp_path / name)
        dialogs.choose_path(tmp_path / name)
        for answer in answers:
            dialogs.then(answer)
        choose_menu(window, "import-character")

    return imported


def accept(dialog):
    press("Return")


@pytest.mark.parametrize(
    "source",
    [
        enlarged(SHEET, 4),
        enlarged(SHEET, 10),
        rearranged(SHEET, columns=[*range(7), 0, 1, 2, 3]),
        rearranged(SHEET, "DURL"),
        rearranged(SHEET, "DRU"),
        rearranged(SHEET, "DLRU", (32, 48)),
    ],
    ids=["4x", "10x", "176x96", "112x128", "row order", "frame size and left row"],
)
def test_another_shape_goes_through_the_dialog_and_comes_out_right(window, import_picture, source):
    import_picture(source, accept)
    assert window.workspace.library.characters[6].blob.image == SHEET
    assert window.tabs.editor.target.path == "characters/char_0.png"


def test_a_correct_sheet_goes_in_byte_for_byte_without_a_question(workspace, import_picture, tmp_path):
    import_picture(SHEET)
    assert workspace.library.characters[6].blob.data == (tmp_path / "hero.png").read_bytes()


def test_the_preview_follows_the_mapping(workspace, import_picture):
    def answer(dialog):
        type_into(named(dialog, "Right row", QSpinBox), 4)
        click_button(dialog, "It faces left")
        type_into(named(dialog, "Read 2 frame", QSpinBox), 9)
        board = dialog.preview.board
        assert decoded(board.stage.timing(board.figure((0, 2))).frames[0]) == (3, 0, True)
        assert any("Empty: 3 frames" in label.text() for label in dialog.findChildren(QLabel))
        click_button(dialog, "Cancel")

    import_picture(coded((112, 128)), answer)
    assert not workspace.packs


def test_a_pet_is_imported_under_its_file_name(workspace, import_picture):
    cat = built_in("pets/cat/pet.png")
    import_picture(enlarged(cat, 4), accept, name="tabby.png")
    pet = workspace.library.pets[2]
    assert (pet.name, pet.path, pet.blob.image) == ("Tabby", "pets/tabby/pet.png", cat)


def test_a_file_that_is_no_picture_is_refused(window, dialogs, qtbot, tmp_path):
    (tmp_path / "hero.png").write_text("hello")
    dialogs.choose_path(tmp_path / "hero.png")
    with qtbot.waitSignal(window.workspace.refused) as refusal:
        choose_menu(window, "import-character")
    assert refusal.args == ["hero.png: not a PNG, GIF, BMP, WebP or JPEG image"]


def test_the_inspector_remaps_a_sheet_of_the_wrong_size(window, own_sheet, dialogs):
    studio = own_sheet(enlarged(SHEET, 4))
    dialogs.click("Remap")
    click_button(window.inspector, "Remap to 112x96")
    assert studio.target.blob.image == SHEET
    press("Ctrl+Z")
    assert studio.target.blob.image.size == (448, 384)


@pytest.mark.parametrize("ending", ["webp", "gif", "bmp"])
def test_other_image_formats_become_a_png(window, workspace, dialogs, tmp_path, ending):
    sheet = coded()
    sheet.convert("RGB").save(tmp_path / f"hero.{ending}", lossless=True)
    dialogs.choose_path(tmp_path / f"hero.{ending}")
    choose_menu(window, "import-character")
    blob = workspace.library.characters[6].blob
    assert (blob.data[:4], blob.image.tobytes()) == (b"\x89PNG", sheet.tobytes())


def test_a_strip_is_mapped_by_hand_and_a_second_enter_accepts(workspace, import_picture):
    def answer(dialog):
        pick(named(dialog, "Directions", QComboBox), "All in one row")
        type_into(named(dialog, "Frames per direction", QSpinBox), 10)
        assert dialog.isVisible()
        press("Return")

    import_picture(in_one_line(coded((160, 128))).crop((0, 0, 37 * 16, 32)), answer)
    assert decoded(workspace.library.characters[6].blob.image.crop((16, 0, 32, 32))) == (0, 1, False)


def test_everyone_on_a_sheet_comes_in_as_one_step_or_one_is_chosen(workspace, import_picture):
    def choose(dialog):
        pick(named(dialog, "Person", QComboBox), "Number 2")
        click_button(dialog, "Import")

    import_picture(crowd(3), accept)
    assert (len(workspace.library.characters), len(workspace.history.steps)) == (9, 1)
    import_picture(crowd(3), choose)
    (made,) = (sheet.blob.image for sheet in workspace.library.characters[9:])
    assert made.crop((0, 0, 48, 96)) == SHEET.crop((0, 0, 48, 96))
    assert made.crop((48, 0, 64, 32)) != made.crop((16, 0, 32, 32))


def test_a_preset_overrules_the_art(workspace, import_picture):
    def answer(dialog):
        pick(named(dialog, "Layout", QComboBox), "RPG Maker, one person")
        click_button(dialog, "Import")

    import_picture(rearranged(SHEET, "URLD", (32, 32), range(3)), answer)
    assert workspace.library.characters[6].blob.image.crop((0, 0, 48, 32)) == SHEET.crop((0, 32, 48, 64))


def test_loose_poses_are_doubted_and_assigned_by_dragging(workspace, import_picture):
    def answer(dialog):
        texts = [label.text() for label in dialog.findChildren(QLabel)]
        assert any("is a guess" in text for text in texts)
        assert "Every frame fits." not in texts
        source, result = named(dialog, "Source sheet"), named(dialog, "Result sheet")
        drag(source, (source.content.width() - 8, 16), release=False)
        target = result.viewport().mapToGlobal(at(result, 24, 16))
        QTest.mouseRelease(source.viewport(), LEFT, pos=source.viewport().mapFromGlobal(target))
        click_button(dialog, "Import")

    import_picture(loose_poses(SHEET), answer)
    made = workspace.library.characters[6].blob.image
    assert solid(made.crop((16, 0, 32, 32))) == solid(SHEET.crop((16, 32, 32, 64)))
