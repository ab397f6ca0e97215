import gc

import pytest
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox, QTabBar, QToolBar

from asset_manager.blobs import Blob
from asset_manager.builder.compositing import draw_sheet
from asset_manager.builder.recipe import Choice, Recipe
from asset_manager.builder.storing import add_built, recipe_of, recipes_in
from tests.ui.driving import LEFT, choose_menu, click_button, named, press, type_into
from ui.character.builder_dialog import BuilderDialog
from ui.library.contents import Contents
from ui.state.refs import FileRef

GREEN, SHEET = (0x46, 0xA4, 0x57), "characters/char_0.png"


def show_page(dialog, text):
    bar = dialog.findChild(QTabBar)
    index = [bar.tabText(n) for n in range(bar.count())].index(text)
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())


def click_swatch(dialog, name, colour):
    swatches = named(dialog, name)
    item = swatches.item(swatches.colours.index(colour))
    QTest.mouseClick(swatches.viewport(), LEFT, pos=swatches.visualItemRect(item).center())


@pytest.fixture
def ada(workspace, open_pack):
    """A built character, open in its tab."""
    document = open_pack()
    workspace.edit("Build", {document: add_built(document.value, Recipe({}), "Ada").pack})
    workspace.show(ref := FileRef(document, SHEET))
    return ref


def scribble_on(workspace, ref):
    image = ref.blob.image.copy()
    image.putpixel((0, 0), (1, 2, 3, 255))
    workspace.edit("Draw", {ref.document: ref.document.value.with_files({SHEET: Blob.of_image(image)})})
    return image


def give_an_afro(dialog):
    click_button(dialog, "Hair: Afro")
    click_button(dialog, "Apply")


def test_glasses_a_cap_and_a_green_hoodie_take_seven_clicks_and_one_undo(window, workspace, dialogs):
    def answer(dialog):
        show_page(dialog, "Beard, glasses and hat")
        click_button(dialog, "Glasses: Square")
        click_button(dialog, "Headwear: Cap")
        show_page(dialog, "Clothes")
        click_button(dialog, "Top: Hoodie")
        click_swatch(dialog, "Top colour", GREEN)
        click_button(dialog, "Create")

    dialogs.then(answer)
    choose_menu(window, "new-character")
    sheet = workspace.library.characters[6]
    recipe = recipe_of(sheet.pack, sheet.path)
    assert (recipe.part("glasses").name, recipe.part("headwear").name) == ("square", "cap")
    assert recipe.choice("top") == Choice("hoodie", GREEN)
    assert sheet.blob.image == draw_sheet(recipe)
    assert window.tabs.editor.title == "char_0.png · palette 6"
    press("Ctrl+Z")
    assert not workspace.packs[0].value.files


def test_randomize_keeps_what_is_locked_and_can_be_undone(window, workspace, dialogs):
    seen = []

    def answer(dialog):
        click_button(dialog, "Hair: Locs")
        dialogs.then(lambda chooser: (chooser.setCurrentColor(QColor(1, 99, 200)), chooser.accept()))
        click_button(dialog, "Other colour for Hair")
        click_button(dialog, "Lock Hair")
        for button in ("Body: Robot", "Body: Slim", "Randomize", "Undo"):
            seen.append(dialog.recipe)
            click_button(dialog, button)
        seen.append(dialog.recipe)
        click_button(dialog, "Cancel")

    dialogs.then(answer)
    choose_menu(window, "new-character")
    start, _, human_again, random, undone = seen
    assert start == human_again == undone != random
    assert random.choice("hair") == Choice("locs", (1, 99, 200))
    assert not workspace.packs
    gc.collect()
    assert not [widget for widget in QApplication.topLevelWidgets() if isinstance(widget, BuilderDialog)]


def test_a_team_is_one_step(window, workspace, dialogs):
    def choose_four(dialog):
        type_into(named(dialog, "People", QSpinBox), 4, enter=False)
        press("Tab")
        click_button(dialog, "Add 4 characters")

    def answer(dialog):
        click_button(dialog, "Body: Cat")
        click_button(dialog, "Lock Body")
        dialogs.then(choose_four)
        click_button(dialog, "Make a team")

    dialogs.then(answer)
    choose_menu(window, "new-character")
    assert [recipe.part("body").name for recipe in recipes_in(workspace.packs[0].value)] == ["cat"] * 4
    assert len({sheet.blob.data for sheet in workspace.library.characters}) == 10
    assert len(workspace.history.steps) == 1


def test_the_toolbar_offers_the_builder(window, studio, workspace, dialogs):
    dialogs.click("Create")
    click_button(window.findChild(QToolBar, "Main toolbar"), "New character")
    assert len(recipes_in(workspace.packs[0].value)) == 1


def test_a_built_character_reopens_and_changes_unasked(window, ada, dialogs):
    dialogs.then(give_an_afro)
    click_button(window, "Edit parts")
    assert ada.blob.image == draw_sheet(Recipe({"hair": Choice("afro")}))
    assert window.tabs.editor.title == "Ada · palette 6"


@pytest.mark.parametrize(
    ("answer", "is_kept", "count"),
    [("Paint over", False, 1), ("Add as a new character", True, 2), ("Go back", True, 1)],
)
def test_new_parts_ask_before_they_cover_drawn_pixels(
    window, workspace, ada, dialogs, answer, is_kept, count
):
    drawn = scribble_on(workspace, ada)
    dialogs.then(give_an_afro)
    dialogs.click(answer)
    if answer == "Go back":
        dialogs.click("Cancel")
    choose_menu(window, "edit-character-parts")
    assert (ada.blob.image == drawn, len(recipes_in(ada.document.value))) == (is_kept, count)


def test_a_new_name_alone_keeps_drawn_pixels(window, workspace, ada, dialogs):
    drawn = scribble_on(workspace, ada)
    dialogs.then(lambda dialog: type_into(named(dialog, "Name", QLineEdit), "Grace"))
    choose_menu(window, "edit-character-parts")
    assert (ada.blob.image, window.tabs.editor.title) == (drawn, "Grace · palette 6")


def test_the_inspector_names_a_character_and_the_library_finds_it(window, workspace, ada):
    type_into(named(window, "Character name", QLineEdit), "<b>R&D")
    assert window.tabs.tabText(window.tabs.currentIndex()).startswith("<b>R&&D · palette 6")
    (section,) = (s for s in Contents(workspace).sections("r&d", None) if s.title == "Characters")
    (look,) = (row.look(workspace.library) for row in section.children)
    assert (look.title, look.detail.split(" · ")[0]) == ("<b>R&D", "palette 6")


def test_tabs_of_one_file_name_differ_and_follow_the_palette(window, workspace, ada, open_pack):
    second = open_pack(name="second")
    workspace.edit("Build", {second: add_built(second.value, Recipe({})).pack})
    for document in (workspace.base, second):
        workspace.show(FileRef(document, SHEET))
    ada.document.saved = ada.document.value
    workspace.close(ada.document)
    titles = [window.tabs.tabText(n).removesuffix(" •") for n in range(window.tabs.count())]
    assert titles == ["char_0.png · palette 0", "char_0.png · palette 6"]
