"""Zips to hand to other people."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.blobs import Blob
from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError
from asset_manager.sharing.zipping import office_files, pack_files, zipped
from asset_manager.storage.atomic import write_atomically
from ui.sharing.dialogs import choose_document
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, choose_destination
from ui.widgets.tasks import run_task
from ui.widgets.text import counted


def export_pack(parent: QWidget, workspace: Workspace) -> None:
    title = "Export pack as zip"
    if pack := choose_document(parent, workspace, title, [p for p in workspace.all_packs if not p.locked]):
        if not (pack.value.items or pack.value.files):
            raise AssetError(f"{pack.title} is empty. Add an item or a character first.")
        _export(parent, workspace, title, pack.title, pack_files(pack.value))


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
    path = choose_destination(parent, title, Path.home() / f"{name}.zip", "Zip file (*.zip)")
    if path and (
        data := run_task(parent, f"Exporting {path.name}", lambda progress: zipped(files, progress))
    ):
        write_atomically(path, data)
        workspace.say(f"Exported {counted(len(files), 'file')} to {path}")
