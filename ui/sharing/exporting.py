"""Zips to hand to other people."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.blobs import Blob
from asset_manager.checks.problem import join_names
from asset_manager.sharing.pack_export import PackExport
from asset_manager.sharing.zipping import office_files, unfit_files, zipped
from asset_manager.storage.atomic import write_atomically
from ui.sharing.dialogs import choose_document
from ui.sharing.export_dialog import ExportDialog
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, choose_destination, run
from ui.widgets.tasks import run_task
from ui.widgets.text import counted


def export_pack(parent: QWidget, workspace: Workspace) -> None:
    title = "Export pack"
    if pack := choose_document(parent, workspace, title, [p for p in workspace.all_packs if not p.locked]):
        value, base = pack.value, workspace.base.value
        export = run_task(parent, "Drawing the pictures", lambda progress: PackExport(value, base, progress))
        if export and run(dialog := ExportDialog(parent, export)):
            _export(parent, workspace, title, pack.file_name, dialog.files)


def export_office(parent: QWidget, workspace: Workspace) -> None:
    title = "Export office as zip"
    if not (office := choose_document(parent, workspace, title, workspace.offices)):
        return
    layout, library = office.value, workspace.library
    if unknown := sorted(
        {placed.type for placed in layout.furniture if not library.catalog.get(placed.type)}
    ):
        question = f"The zip would lack {join_names(unknown)}, which no open pack has."
        if not ask(parent, question, ["Export anyway"]):
            return
    _export(parent, workspace, title, office.title.removesuffix(".json"), office_files(layout, library))


def _export(parent: QWidget, workspace: Workspace, title: str, name: str, files: Mapping[str, Blob]) -> None:
    if unfit := unfit_files(files):
        lines = [f"{file}: {reason}" for file, reason in unfit.items()]
        question = "\n".join([f"The zip would lack {counted(len(unfit), 'file')}.\n", *lines[:5]])
        if not ask(parent, question, ["Export anyway"], details="\n".join(lines) if lines[5:] else ""):
            return
        files = {file: blob for file, blob in files.items() if file not in unfit}
    path = choose_destination(parent, title, Path.home() / f"{name}.zip", "Zip file (*.zip)")
    if path and (
        data := run_task(parent, f"Exporting {path.name}", lambda progress: zipped(files, progress))
    ):
        write_atomically(path, data)
        workspace.say(f"Exported {counted(len(files), 'file')} to {path}")
