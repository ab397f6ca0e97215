"""The Problems dock: lists them, goes to them and applies their remedies."""

from typing import Any

from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QStackedLayout, QWidget

from ui.problems.locations import folder_of, go_to, lacks_pack, remedy_label, sheet_to_remap, title_of
from ui.problems.monitor import ProblemMonitor, Row
from ui.problems.view import ProblemList
from ui.state.documents import AnyDocument, OfficeDocument
from ui.state.workspace import Workspace
from ui.widgets.keys import native_keys
from ui.widgets.menu import Menu
from ui.widgets.missing_pack import add_pack_for
from ui.widgets.tasks import Progress, run_task
from ui.widgets.text import caption, empty_note

_SOUND = "No problems. Your packs and open offices are checked as you edit."


class ProblemsPanel(QWidget):
    """The Problems dock."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.monitor = ProblemMonitor(workspace, self)
        self.list, self.note = ProblemList(), empty_note("Checking…")
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.note)
        self._stack.addWidget(self.list)
        self.setFocusProxy(self.list)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.chosen.connect(self._go_to)
        self.list.fix_requested.connect(self._fix)
        self.monitor.changed.connect(self._show_rows)

    def _show_rows(self) -> None:
        rows = self.monitor.rows
        self.list.show_rows(rows)
        self.note.setText(_SOUND)
        self._stack.setCurrentWidget(self.list if rows else self.note)

    def _go_to(self, row: Row) -> None:
        go_to(self._workspace, row)

    def _fix(self, row: Row) -> None:
        if sheet := sheet_to_remap(row):
            from ui.character.importing import remap

            with self._workspace.refusing():
                remap(self, self._workspace, sheet)
        elif lacks_pack(row) and isinstance(row.document, OfficeDocument):
            add_pack_for(self, self._workspace, row.document)
        else:
            self._apply([row])

    def _apply(self, wanted: list[Row]) -> None:
        """Takes the fixes from a fresh check, since the list may be a moment behind the edits."""
        workspace, chosen = self._workspace, set(wanted)
        workspace.commit_pending_input.emit()
        self.monitor.finish()
        fixes = [(row, row.problem.fix) for row in self.monitor.rows if row.problem.fix and row in chosen]
        if not fixes:
            first = wanted[0].problem
            workspace.refuse(
                "That has changed meanwhile." if first.fix else f"This needs you: {first.remedy}"
            )
            return

        def mend(progress: Progress) -> dict[AnyDocument, Any]:
            values: dict[AnyDocument, Any] = {}
            for done, (row, fix) in enumerate(fixes):
                progress(done, len(fixes))
                values[row.document] = fix.apply(values.get(row.document, row.document.value))
            return values

        row, fix = fixes[0]
        label = f"Fix {len(fixes):,} problems" if fixes[1:] else f"{fix.label} ({title_of(row)})"
        with workspace.refusing():
            if values := run_task(self, label, mend):
                workspace.edit(label, values)
                workspace.report(f"Done: {label}")

    def _show_menu(self, point: QPoint) -> None:
        if not (row := self.list.current):
            return
        problem, text = row.problem, self.list.currentIndex().data()
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Go to the place\tEnter", lambda: self._go_to(row))
        if label := remedy_label(row):
            menu.addAction(f"{caption(label)}\t{native_keys('Ctrl+Enter')}", lambda: self._fix(row))
        if problem.fix:
            alike = [r for r in self.list.rows if r.problem.fix and r.problem.code == problem.code]
            if len(alike) > 1:
                menu.addAction(f"Fix all {len(alike):,} of this kind", lambda: self._apply(alike))
        menu.addSeparator()
        menu.addAction("Copy the message", lambda: QGuiApplication.clipboard().setText(text))
        if folder := folder_of(row):
            menu.addAction("Open its folder", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder)))
        menu.popup(self.list.viewport().mapToGlobal(point))
