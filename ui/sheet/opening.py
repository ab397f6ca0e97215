"""Opening a project file of the web tool: its sheet, boxes and items go into the user's pack."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.readers.table import art_filter, read_artwork
from asset_manager.slicing.cutting import cut_project
from asset_manager.slicing.project import Project, read_project, sheet_beside
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, choose_files, tell_notes
from ui.widgets.tasks import run_task


def open_project(parent: QWidget, workspace: Workspace, path: Path) -> None:
    """Raises AssetError if the file is no project. The file itself is never written."""
    project = read_project(path)
    image = sheet_beside(path, project) or _locate(parent, path, project.sheet_name)
    if image is None:
        return
    with workspace.dropping_unused_pack():
        _cut(parent, workspace, path, project, image)


def _cut(parent: QWidget, workspace: Workspace, path: Path, project: Project, image: Path) -> None:
    sheet, document = read_artwork(image).sheet, workspace.writable_pack()
    pack = document.value
    done = run_task(
        parent, f"Cutting {image.name}", lambda step: cut_project(pack, project, image.stem, sheet, step)
    )
    if done is None:
        return
    cut, sheet_path = done
    # The pack may have been reloaded meanwhile.
    merged = document.value.with_files(cut.change.pack.changes_since(pack))
    workspace.edit(f"Import {path.name}", {document: merged}, select=[])
    workspace.show(FileRef(document, sheet_path))
    workspace.say(f"{path.name}: {cut}, in {document.title}.")
    tell_notes(parent, path.name, project.notes)


def _locate(parent: QWidget, path: Path, name: str) -> Path | None:
    question = (
        f"{path.name} describes the sheet {name}, which is not beside it."
        if name
        else f"{path.name} does not name its sheet."
    )
    if not ask(parent, question, ["Choose the sheet…"]):
        return None
    return next(iter(choose_files(parent, f"The sheet of {path.name}", art_filter())), None)
