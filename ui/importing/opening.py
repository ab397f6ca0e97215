"""Bringing image files into the user's pack, after one confirmation."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.blobs import Blob
from asset_manager.checks.sprites import deepened
from asset_manager.errors import AssetError
from asset_manager.furniture.credits import Credit
from asset_manager.furniture.item import Item
from asset_manager.importing.figures import figures_among
from asset_manager.importing.plan import Plan, make_plan
from asset_manager.importing.reading import read_sheet, read_sources, sources_in
from asset_manager.importing.sources import Source
from asset_manager.readers.old_pack import read_old_pack
from asset_manager.readers.reader import Artwork
from asset_manager.readers.table import is_art, without_listed_art
from asset_manager.slicing.project import is_project
from ui.character.importing import import_sheet
from ui.importing.cleanup_dialog import CleanupDialog
from ui.importing.dialog import ImportDialog, summary_of
from ui.sheet.opening import open_project
from ui.state.refs import FileRef, ItemRef, PackRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, run, tell_notes
from ui.widgets.tasks import run_task
from ui.widgets.text import counted

_MOST_TABS = 8
_MOST_ERRORS = 10


def open_images(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    """Takes image files and folders of them. Raises AssetError if none can be read."""
    sources = run_task(parent, "Reading the images", lambda progress: read_sources(paths, progress))
    if sources is None:
        return
    if all(source.error for source in sources):
        raise AssetError("\n".join(source.error for source in sources[:_MOST_ERRORS]))
    _confirm(parent, workspace, sources)


def import_paths(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    """Art is imported even if it lies in an open pack. Anything else is opened."""
    paths = without_listed_art(paths)
    if art := [path for path in paths if is_art(path)]:
        open_images(parent, workspace, art)
    workspace.open_requested.emit([path for path in paths if path not in art])


def open_picture(parent: QWidget, workspace: Workspace, picture: Blob) -> None:
    """Takes one that has no file, as if it had been saved as one."""
    with workspace.refusing():
        path, artwork = Path("Picture"), Artwork((picture,))
        if sources := run_task(parent, "Reading the picture", lambda progress: sources_in(path, artwork)):
            _confirm(parent, workspace, sources)


def open_old_pack(parent: QWidget, workspace: Workspace, path: Path) -> None:
    """Its items go into the user's pack. Its own files are never written."""
    if (old := run_task(parent, f"Reading {path.name}", lambda progress: read_old_pack(path))) is None:
        return
    question = (
        f"{old.name} is a pack of the old kind, which Pixel Agents no longer reads.\n\n"
        f"Copy its {counted(len(old.items), 'item')} into your pack? "
        "They keep their ids, so its offices go on working."
    )
    if not ask(parent, question, ["Copy to my pack"]):
        return
    old = old._replace(items=_with_deeper_footprints(parent, old.items))
    document = workspace.writable_pack()
    pack, items, notes = old.added_to(document.value)
    workspace.edit(f"Import {old.name}", {document: pack}, select=[PackRef(document)])
    workspace.say(f"Imported {counted(len(items), 'item')} into {document.title}.")
    tell_notes(parent, old.name, notes)


def _with_deeper_footprints(parent: QWidget, items: list[Item]) -> list[Item]:
    deeper = list(map(deepened, items))
    if not (count := sum(new is not old for new, old in zip(deeper, items, strict=True))):
        return items
    question = (
        f"The art of {counted(count, 'item')} hangs below the footprint. Such an item is drawn lower "
        "than it stands, and New office leaves it out.\n\n"
        "With deeper footprints, the pack's own offices look the same, but other tiles are blocked in them."
    )
    return deeper if ask(parent, question, ["Deepen the footprints"], cancel="Keep them") else items


def _confirm(parent: QWidget, workspace: Workspace, sources: list[Source]) -> None:
    if len(sources) == 1 and sources[0].cleanup:
        cleaning = CleanupDialog(parent, workspace.library, sources[0], imports=True)
        if not run(cleaning):
            return
        sources = [cleaning.source]
        plan = make_plan(sources, workspace.library)
        if not (cleaning.wants_more or plan.clashes or plan.faults or cleaning.source.notes):
            _apply(workspace, plan)
            return
    dialog = ImportDialog(parent, workspace, sources)
    if not run(dialog):
        return
    _apply(workspace, dialog.plan, dialog.credit)
    for path, artwork in figures_among(dialog.sources):
        import_sheet(parent, workspace, path, artwork, dialog.credit)


def open_sheets(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    """Takes images as sheets, whatever they look like, and project files of the web tool."""
    projects = [path for path in paths if is_project(path)]
    images = [path for path in paths if path not in projects]
    sources = run_task(parent, "Reading the sheets", lambda step: [read_sheet(path) for path in images]) or []
    plan = make_plan(sources, workspace.library)
    # There is something to ask only about enlarged art, and about a sheet that is known already.
    if plan.clashes or plan.notes or any(source.factor > 1 for source in sources):
        _confirm(parent, workspace, sources)
    else:
        _apply(workspace, plan)
    for path in projects:
        try:
            open_project(parent, workspace, path)
        except AssetError as error:
            raise AssetError(f"{path.name}: {error}") from error


def _apply(workspace: Workspace, plan: Plan, credit: Credit | None = None) -> None:
    if not (plan.items or plan.sheets):
        return
    document = workspace.writable_pack()
    pack, sheets = plan.applied_to(document.value, credit)
    items, what = [ItemRef(document, item.folder) for item in plan.items], summary_of(plan)
    workspace.edit(f"Import {what}", {document: pack}, select=items)
    for path in list(sheets)[:_MOST_TABS]:
        workspace.show(FileRef(document, path))
    if len(items) == 1 and not sheets:
        workspace.show(items[0])
    workspace.say(" ".join([f"Imported {what} into {document.title}.", *filter(None, sheets.values())]))
