"""Opens the character builder, and puts what it makes into a pack."""

from collections.abc import Sequence
from random import Random

from PySide6.QtWidgets import QWidget

from asset_manager.builder.randomizing import plain_recipe
from asset_manager.builder.recipe import Recipe
from asset_manager.builder.storing import add_built, has_own_pixels, rebuild, recipe_of
from asset_manager.characters.sidecar import character_name, name_character
from ui.character.builder_dialog import BuilderDialog
from ui.character.changes import added_message, index_text, title_of
from ui.character.pages import Page, open_page
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, run

_ADD_NEW, _PAINT_OVER = "Add as a new character", "Paint over"


def build_new(parent: QWidget, workspace: Workspace) -> None:
    in_base = sum(sheet.pack is workspace.library.base for sheet in workspace.library.characters)
    note = (
        f"Your characters join the {in_base} of the base art as further palettes, and replace none. "
        "Pixel Agents gives each new agent a palette that is least used."
    )
    dialog = BuilderDialog(parent, workspace, "New character", "Create", plain_recipe(Random()), note)
    dialog.offer_team()
    if run(dialog):
        _add(workspace, dialog.team or [dialog.recipe], dialog.name.text())


def edit_parts(parent: QWidget, workspace: Workspace, ref: FileRef) -> None:
    """Reopens a built character. Its pixels stay as they are unless a part or a colour changes."""
    if not (recipe := recipe_of(ref.document.value, ref.path)):
        return
    note = f"{index_text(workspace, ref)}, in {ref.document.title}."
    if has_own_pixels(ref.document.value, ref.path):
        note += " Its pixels were edited after it was built, and those edits do not show here."
    dialog = BuilderDialog(parent, workspace, f"Edit parts of {title_of(ref)}", "Apply", recipe, note)
    dialog.name.show_value(character_name(ref.document.value, ref.path))
    while run(dialog):
        # The pack may have been reloaded while the dialog was open.
        pack, answer = ref.document.value, _PAINT_OVER
        if ref.document.locked or not ref.exists:
            answer = _ADD_NEW
        elif dialog.recipe != recipe and has_own_pixels(pack, ref.path):
            question = f"{title_of(ref)} was drawn on or recoloured. New parts would paint over those pixels."
            answer = ask(parent, question, [_ADD_NEW, _PAINT_OVER], cancel="Go back") or ""
        if answer == _ADD_NEW:
            _add(workspace, [dialog.recipe], dialog.name.text())
        elif answer == _PAINT_OVER:
            pack = pack if dialog.recipe == recipe else rebuild(pack, ref.path, dialog.recipe)
            pack = name_character(pack, ref.path, dialog.name.text())
            workspace.edit(f"Edit parts of {title_of(ref)}", {ref.document: pack}, select=[ref])
        if answer:
            return
        dialog.setParent(parent, dialog.windowFlags())


def _add(workspace: Workspace, recipes: Sequence[Recipe], first_name: str) -> None:
    document = workspace.writable_pack()
    pack = document.value
    refs: list[FileRef] = []
    for recipe in recipes:
        pack, path = add_built(pack, recipe, "" if refs else first_name)
        refs.append(FileRef(document, path))
    workspace.edit("Make a team" if refs[1:] else "New character", {document: pack}, select=refs[:1])
    open_page(workspace, refs[0], Page.SIDE_BY_SIDE)
    others = f" The other {len(refs) - 1} of the team follow it." if refs[2:] else ""
    workspace.say(added_message(workspace, refs[0]) + others)
