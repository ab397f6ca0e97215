"""Keeps the problems of the open documents current, in slices too short to be felt."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ui.state.documents import AnyDocument, OfficeDocument
from ui.state.workspace import Workspace

if TYPE_CHECKING:
    from asset_manager.checks.problem import Findings, Problem

_QUIET_MS = 200
_SLICE_SECONDS = 0.003


class Row(NamedTuple):
    """A problem, and the document that has it."""

    document: AnyDocument
    problem: "Problem"


class _Checked(NamedTuple):
    """The problems found for a document, and the values that they were found for."""

    inputs: tuple[object, ...]
    rows: list[Row]


class ProblemMonitor(QObject):
    """Checks the open documents in the background, in short slices."""

    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._checked: dict[AnyDocument, _Checked] = {}
        self._work: Iterator[None] | None = None
        self.rows: list[Row] = []
        """Errors first."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._slice)
        workspace.history_changed.connect(self._start_over)
        workspace.documents_changed.connect(self._start_over)
        self._start_over()

    @property
    def busy(self) -> bool:
        return self._work is not None

    def finish(self) -> None:
        """Does what is left at once, for whoever must not act on an outdated row."""
        self._timer.stop()
        for _ in self._work or ():
            pass

    def _start_over(self) -> None:
        self._work = self._check_all()
        self._timer.stop()
        # Counted from the event loop's next turn, so that a slow start or edit is painted first.
        QTimer.singleShot(0, self, self._wait_for_quiet)

    def _wait_for_quiet(self) -> None:
        self._timer.start(_QUIET_MS)

    def _slice(self) -> None:
        end = time.perf_counter() + _SLICE_SECONDS
        for _ in self._work or ():
            if time.perf_counter() > end:
                self._timer.start(0)
                return

    def _check_all(self) -> Iterator[None]:
        workspace = self._workspace
        documents = [document for document in workspace.documents if not document.locked]
        self._checked = {document: done for document, done in self._checked.items() if document in documents}
        for document in documents:
            inputs, findings = self._plan(document)
            before = self._checked.get(document)
            if before and list(map(id, before.inputs)) == list(map(id, inputs)):
                continue
            rows = []
            for problem in findings:
                if problem:
                    rows.append(Row(document, problem))
                yield
            self._checked[document] = _Checked(inputs, rows)
        rows = [row for document in documents for row in self._checked[document].rows]
        self.rows = sorted(rows, key=lambda row: not row.problem.is_error)
        self._work = None
        self.changed.emit()

    def _plan(self, document: AnyDocument) -> tuple[tuple[object, ...], "Findings"]:
        """What the document's problems depend on, and the work of finding them."""
        from asset_manager.checks.layout_file import check_office
        from asset_manager.checks.packs import check_pack

        library, value = self._workspace.library, document.value
        if isinstance(document, OfficeDocument):
            file = None if document.modified else document.disk_bytes
            return (value, file, *library.all_packs), check_office(value, file, library)
        return library.all_packs[: library.all_packs.index(value) + 1], check_pack(value, library)
