"""Generated offices side by side, to choose one from."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFormLayout, QGridLayout, QHBoxLayout, QWidget

from asset_manager.errors import AssetError
from ui.widgets.fields import form_layout
from ui.widgets.preview_button import Preview, PreviewButton

_FORM_WIDTH = 310
_ROWS = 2


class CandidateGrid(QWidget):
    """Draws its previews on another thread, one after another, so that typing goes on meanwhile."""

    chosen = Signal()
    """One was double-clicked."""
    changed = Signal()
    """`refusal` may be another."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.buttons = [PreviewButton(f"Office {number + 1}") for number in range(count)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for number, button in enumerate(self.buttons):
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.double_clicked.connect(self.chosen)
            button.toggled.connect(self.changed)
            grid.addWidget(button, *divmod(number, count // _ROWS))
        self.buttons[0].setChecked(True)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._pending: dict[PreviewButton, Future[Preview]] = {}
        self._refusals: dict[int, str] = {}
        self._timer = QTimer(self, interval=20)
        self._timer.timeout.connect(self._collect)

    @property
    def current(self) -> int:
        return next(number for number, button in enumerate(self.buttons) if button.isChecked())

    @property
    def refusal(self) -> str:
        """Why the current one could not be made, once that is known."""
        return self._refusals.get(self.current, "")

    def show_previews(self, jobs: Sequence[Callable[[], Preview]]) -> None:
        """The jobs must touch no widget."""
        self.cancel()
        self._pending = {
            button: self._worker.submit(job) for button, job in zip(self.buttons, jobs, strict=True)
        }
        for button in self.buttons:
            button.show_preview(Preview(None, "Furnishing…"))
        self._timer.start()

    def show_refusal(self, reason: str) -> None:
        self.cancel()
        for button in self.buttons:
            button.show_preview(Preview(None, reason if button.isChecked() else ""))

    def cancel(self) -> None:
        self._timer.stop()
        for future in self._pending.values():
            future.cancel()
        self._pending, self._refusals = {}, {}

    def _collect(self) -> None:
        for button in [button for button, future in self._pending.items() if future.done()]:
            try:
                button.show_preview(self._pending.pop(button).result())
            except AssetError as error:
                button.show_preview(Preview(None, str(error)))
                self._refusals[self.buttons.index(button)] = str(error)
                self.changed.emit()
        if not self._pending:
            self._timer.stop()


@contextmanager
def side_form(page: QWidget, pictures: QWidget) -> Iterator[QFormLayout]:
    """Fills the page with a form at the left of the pictures that it changes."""
    side = QWidget()
    side.setFixedWidth(_FORM_WIDTH)
    form = form_layout(side)
    form.setContentsMargins(0, 2, 0, 0)
    yield form
    # Only now, so that Tab reaches the pictures after the fields.
    row = QHBoxLayout(page)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(12)
    row.addWidget(side)
    row.addWidget(pictures, 1)
