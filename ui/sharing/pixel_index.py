"""Export for Pixel Index: what the gallery would refuse, the fixes, and the files."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QTreeWidgetItem, QWidget

from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError
from asset_manager.packs.credits import item_path
from asset_manager.sharing.config import is_installed_office
from asset_manager.sharing.pixel_index import Submission, asset_submissions, custom_types, office_submission
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.file_names import is_same_place
from ui.sharing.dialogs import choose_one
from ui.state.documents import AnyDocument, OfficeDocument, PackDocument
from ui.state.refs import FileRef, ItemRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog, ask, choose_destination, choose_folder, run
from ui.widgets.icons import icon
from ui.widgets.table import table
from ui.widgets.tasks import Progress, run_task
from ui.widgets.text import counted, label

_TITLE = "Export for Pixel Index"
_UPLOAD_NOTE = "Nothing is uploaded: you do that on the gallery's site. Fixes change only what is exported."


def export_for_index(parent: QWidget, workspace: Workspace) -> None:
    documents: list[AnyDocument] = [*(p for p in workspace.all_packs if not p.locked), *workspace.offices]
    kinds: dict[type, str] = {
        OfficeDocument: "the office",
        PackDocument: "a zip for each item, character or pet",
    }
    choices = [(f"{each.title}: {kinds[type(each)]}", each) for each in documents]
    # A selected item and the office in front are both likely, so a guess would often be wrong.
    selected = [ref.document for ref in (*workspace.selection, workspace.front) if ref]
    choices.sort(key=lambda choice: selected.index(choice[1]) if choice[1] in selected else len(selected))
    document = (
        choose_one(parent, _TITLE, "What do you want to publish?", "Next", choices)
        if choices[1:]
        else documents[0]
    )
    if isinstance(document, OfficeDocument):
        _export_office(parent, workspace, document)
    elif isinstance(document, PackDocument):
        _export_assets(parent, workspace, document)


def _export_office(parent: QWidget, workspace: Workspace, office: OfficeDocument) -> None:
    dialog = OfficeDialog(parent, workspace, office)
    if not (run(dialog) and dialog.submission.data):
        return
    path = choose_destination(parent, _TITLE, Path.home() / dialog.submission.file_name, "Office (*.json)")
    if path:
        if any(
            each.path and is_same_place(each.path, path) for each in workspace.offices
        ) or is_installed_office(path):
            raise AssetError(f"{path} is an office that you use. Export the gallery's copy to another place.")
        write_atomically(path, dialog.submission.data)
        workspace.say(f"Exported {path}, for you to upload to Pixel Index.")


def _export_assets(parent: QWidget, workspace: Workspace, document: PackDocument) -> None:
    pack = document.value
    submissions = run_task(parent, "Checking the pack", lambda progress: asset_submissions(pack, progress))
    if submissions is None:
        return
    if not submissions:
        raise AssetError(f"{document.title} is empty. Add an item or a character first.")
    selected = {item_path(ref.folder) for ref in workspace.selected(ItemRef) if ref.document is document}
    selected |= {ref.path for ref in workspace.selected(FileRef) if ref.document is document}
    dialog = AssetsDialog(parent, submissions, selected)
    if not (run(dialog) and (folder := choose_folder(parent, "Write the zips into"))):
        return
    files = {folder / each.file_name: each.data for each in dialog.chosen if each.data}
    present = [path.name for path in files if path.exists()]
    if present and not ask(parent, f"{folder} already holds {join_names(present)}.", ["Replace"]):
        return
    if run_task(parent, "Writing the zips", partial(_write_all, files)):
        workspace.say(f"Exported {counted(len(files), 'zip')} to {folder}, for you to upload to Pixel Index.")
    else:
        workspace.say(f"The export was cancelled. The zips that were written are in {folder}.")


def _write_all(files: Mapping[Path, bytes], progress: Progress) -> bool:
    for done, (path, data) in enumerate(files.items()):
        progress(done, len(files))
        write_atomically(path, data)
    return True


def _report(submission: Submission) -> str:
    paragraphs = [
        f"{cause}\nFix: {fix}" if fix else f"{cause}\nThe export cannot fix this."
        for cause, fix in submission.refusals
    ] or ["It meets every rule of the gallery that the editor knows."]
    if submission.credits:
        paragraphs.append(f"When you upload it, credit: {submission.credits}")
    return "\n\n".join(paragraphs)


def _report_box() -> QPlainTextEdit:
    box = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    box.setAccessibleName("What the gallery would refuse")
    return box


def _update_accept_button(dialog: FormDialog, chosen: Sequence[Submission]) -> None:
    needs_fixes = any(each.refusals for each in chosen)
    dialog.accept_button.setText("Fix and export…" if needs_fixes else "Export…")
    dialog.accept_button.setEnabled(bool(chosen) and all(each.data for each in chosen))


class OfficeDialog(FormDialog):
    """Says what the gallery would refuse in an office."""

    def __init__(self, parent: QWidget, workspace: Workspace, office: OfficeDocument) -> None:
        super().__init__(parent, _TITLE, "Export…")
        self._office, self._library = office, workspace.library
        self._heading, self._report = label(bold=True, wrap=True), _report_box()
        self._published = QCheckBox("Its furniture from packs is in the gallery already")
        for widget in (
            self._heading,
            self._report,
            self._published,
            label(_UPLOAD_NOTE, wrap=True, muted=True),
        ):
            self.body.addWidget(widget)
        self._published.setVisible(bool(custom_types(office.value, self._library)))
        self._published.toggled.connect(self._check)
        self.resize(560, 340)
        self._check()

    def _check(self) -> None:
        office, published = self._office, self._published.isChecked()
        self.submission = office_submission(office.title, office.value, self._library, published=published)
        verdict = "The gallery would refuse {} as it is" if self.submission.refusals else "{} is ready"
        self._heading.setText(verdict.format(office.title))
        self._report.setPlainText(_report(self.submission))
        _update_accept_button(self, [self.submission])


class AssetsDialog(FormDialog):
    """Lists a pack's items, characters and pets to tick, each with what the gallery would refuse."""

    def __init__(self, parent: QWidget, submissions: Sequence[Submission], selected: set[str]) -> None:
        super().__init__(parent, _TITLE, "Export…")
        self._heading, self._report = label(bold=True, wrap=True), _report_box()
        self._report.setMaximumHeight(130)
        self._list = table("Zips", "Name", "The gallery")
        self._list.setColumnWidth(0, 220)
        self._list.setUniformRowHeights(True)
        worst_first = sorted(submissions, key=lambda each: (bool(each.data), not each.refusals))
        self._rows = [(self._row(each), each) for each in worst_first]
        self._all = QCheckBox("All that can be exported")
        note = label(_UPLOAD_NOTE, wrap=True, muted=True)
        for widget in (self._heading, self._list, self._all, self._report, note):
            self.body.addWidget(widget)
        paths = {each.path for each in submissions}
        self._all.clicked.connect(lambda on: self._tick(paths if on else set()))
        self._list.itemChanged.connect(self._count)
        self._list.currentItemChanged.connect(self._show_report)
        first_selected = (row for row, each in self._rows if each.path in selected)
        self._list.setCurrentItem(next(first_selected, self._rows[0][0]))
        self._tick(selected & paths or paths)
        self.resize(680, 540)

    @property
    def chosen(self) -> list[Submission]:
        return [each for row, each in self._rows if row.checkState(0) is Qt.CheckState.Checked]

    def _row(self, submission: Submission) -> QTreeWidgetItem:
        causes = " ".join(refusal.cause for refusal in submission.refusals)
        verdict = f"{'Can be fixed' if submission.data else 'Refused'}. {causes}" if causes else "Ready"
        row = QTreeWidgetItem(self._list, [submission.title, verdict])
        if causes:
            row.setIcon(1, icon("warning" if submission.data else "error"))
        return row

    def _tick(self, paths: set[str]) -> None:
        with QSignalBlocker(self._list):
            for row, each in self._rows:
                if each.data:
                    row.setCheckState(
                        0, Qt.CheckState.Checked if each.path in paths else Qt.CheckState.Unchecked
                    )
        self._count()

    def _show_report(self, row: QTreeWidgetItem) -> None:
        self._report.setPlainText(_report(self._rows[self._list.indexOfTopLevelItem(row)][1]))

    def _count(self) -> None:
        chosen, refused = self.chosen, sum(not each.data for _, each in self._rows)
        fixed = sum(bool(each.refusals) for each in chosen)
        heading = f"{counted(len(chosen), 'zip')} to export{f', {fixed:,} with fixes' if fixed else ''}."
        self._heading.setText(f"{heading} {refused:,} must be mended first." if refused else heading)
        self._all.setChecked(bool(chosen) and len(chosen) + refused == len(self._rows))
        _update_accept_button(self, chosen)
