"""Bringing image files into the user's pack, after one confirmation."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError
from asset_manager.importing.plan import Plan, make_plan
from asset_manager.importing.sources import Source, Use, read_sheet, read_sources
from ui.character.importing import import_sheet
from ui.importing.dialog import ImportDialog, summary_of
from ui.sheet.opening import open_project
from ui.state.refs import FileRef, ItemRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import run
from ui.widgets.tasks import run_task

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


def _confirm(parent: QWidget, workspace: Workspace, sources: list[Source]) -> None:
    dialog = ImportDialog(parent, workspace, sources)
    if not run(dialog):
        return
    _apply(workspace, dialog.plan)
    for source in dialog.sources:
        if source.use is Use.CHARACTER:
            import_sheet(parent, workspace, source.path)


def open_sheets(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    """Takes images as sheets, whatever they look like, and project files of the web tool."""
    projects = [path for path in paths if path.suffix.lower() == ".json"]
    images = [path for path in paths if path not in projects]
    sources = run_task(parent, "Reading the sheets", lambda step: [read_sheet(path) for path in images]) or []
    plan = make_plan(sources, workspace.library)
    # There is something to ask only about enlarged art, and about a sheet that is known already.
    if plan.clashes or any(source.factor > 1 for source in sources):
        _confirm(parent, workspace, sources)
    else:
        _apply(workspace, plan)
    for path in projects:
        try:
            open_project(parent, workspace, path)
        except AssetError as error:
            raise AssetError(f"{path.name}: {error}") from error


def _apply(workspace: Workspace, plan: Plan) -> None:
    if not (plan.items or plan.sheets):
        return
    document = workspace.writable_pack()
    pack, sheets = plan.applied_to(document.value)
    items, what = [ItemRef(document, item.folder) for item in plan.items], summary_of(plan)
    workspace.edit(f"Import {what}", {document: pack}, select=items)
    for path in list(sheets)[:_MOST_TABS]:
        workspace.show(FileRef(document, path))
    if len(items) == 1 and not sheets:
        workspace.show(items[0])
    workspace.say(" ".join([f"Imported {what} into {document.title}.", *filter(None, sheets.values())]))
