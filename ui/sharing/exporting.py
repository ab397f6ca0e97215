"""Zips to hand to other people."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from asset_manager.blobs import Blob
from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError
from asset_manager.packs.pack import Pack
from asset_manager.sharing.zipping import office_files, pack_files, unfit_files, zipped
from asset_manager.slicing.record import sheet_paths
from asset_manager.storage.atomic import write_atomically
from ui.sharing.dialogs import choose_document
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog, ask, choose_destination, run
from ui.widgets.tasks import run_task
from ui.widgets.text import counted, label


def export_pack(parent: QWidget, workspace: Workspace) -> None:
    title = "Export pack as zip"
    if pack := choose_document(parent, workspace, title, [p for p in workspace.all_packs if not p.locked]):
        if not (pack.value.items or pack.value.files):
            raise AssetError(f"{pack.title} is empty. Add an item or a character first.")
        with_sheets = _ask_for_sheets(parent, title, pack.value)
        if with_sheets is not None:
            _export(parent, workspace, title, pack.title, pack_files(pack.value, with_sheets=with_sheets))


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


def _ask_for_sheets(parent: QWidget, title: str, pack: Pack) -> bool | None:
    """None if the user cancels."""
    if not (names := [path.rpartition("/")[2] for path in sheet_paths(pack)]):
        return False
    dialog, tick = FormDialog(parent, title, "Export"), QCheckBox("Include the source sheets")
    dialog.setMinimumWidth(400)
    note = (
        f"The pack keeps {join_names(names, most=4)} for slicing. The items work without the sheets. "
        "Include them only if you may pass them on whole, which the licence of bought art often forbids."
    )
    dialog.body.addWidget(label(note, wrap=True))
    dialog.body.addWidget(tick)
    return tick.isChecked() if run(dialog) else None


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
