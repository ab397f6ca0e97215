"""Form fields. Each reports only what the user does; `show_value` is silent."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFont, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ui.widgets.icons import icon
from ui.widgets.text import label
from ui.widgets.theme import GAP, MARGIN


def commit_pending_input() -> None:
    """Makes the focused field apply its text, as leaving it would."""
    focused = QApplication.focusWidget()
    if isinstance(focused, TextField | ParagraphField):
        focused.apply()
    elif isinstance(focused, QAbstractSpinBox):
        focused.interpretText()


def form_layout(parent: QWidget | None = None) -> QFormLayout:
    """A form that fills `parent` has margins; one within another layout takes those of that."""
    form, margin = QFormLayout(parent), MARGIN if parent else 0
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    form.setContentsMargins(margin, margin, margin, margin)
    form.setHorizontalSpacing(MARGIN)
    form.setVerticalSpacing(GAP)
    return form


def mnemonic_row(text: str, field: QWidget) -> tuple[QLabel, QWidget]:
    """A label and its field, which Alt and the letter after `&` focus."""
    title = label(text)
    title.setBuddy(field)
    # Qt measures a label kerned, but draws its underlined letter apart, which would cut off the last one.
    font = QFont()
    font.setKerning(False)
    title.setFont(font)
    return title, field


def column_layout(parent: QWidget) -> QVBoxLayout:
    """For a page that is no form, with a form's margins."""
    column = QVBoxLayout(parent)
    column.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
    column.setSpacing(GAP)
    return column


def heading(text: str = "") -> QLabel:
    """Starts a further section of a form, a little apart from the rows above."""
    widget = label(text, bold=True)
    widget.setContentsMargins(0, GAP, 0, 0)
    return widget


def row_of(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    layout = QHBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP)
    for widget in widgets:
        layout.addWidget(widget)
    return holder


def dialog_button(text: str, icon_name: str | None = None) -> QPushButton:
    """Enter presses it once Tab has reached it. A click leaves Enter to the dialog's default button."""
    button = QPushButton(text)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon_name:
        button.setIcon(icon(icon_name))
    return button


def tool_button(
    icon_name: str, name: str, clicked: Callable[[], object], *, checkable: bool = False
) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setIcon(icon(icon_name))
    button.setCheckable(checkable)
    button.setToolTip(name)
    button.setAccessibleName(name)
    button.clicked.connect(lambda: clicked())
    return button


def _is_for_window(event: QEvent, can_redo: Callable[[], bool] = lambda: False) -> bool:
    """A text box claims the Undo and Redo keys. With nothing typed, they are for the edit that it made."""
    keys = QKeySequence.StandardKey
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.ShortcutOverride
        and (event.matches(keys.Undo) or (event.matches(keys.Redo) and not can_redo()))
    )


def _would_empty_field(event: QEvent) -> bool:
    """On Linux a text box claims Ctrl+U, which here is Use in Pixel Agents, to delete its line."""
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.ShortcutOverride
        and QKeySequence(event.keyCombination()) == QKeySequence("Ctrl+U")
    )


class TextField(QLineEdit):
    """A text field that applies on Enter and on leaving. Esc takes the typing back."""

    edited = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._shown = ""
        self.editingFinished.connect(self.apply)

    def show_value(self, text: str) -> None:
        self._shown = text
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def apply(self) -> None:
        if self.text() != self._shown:
            self._shown = self.text()
            self.edited.emit(self._shown)

    def event(self, event: QEvent) -> bool:
        if _is_for_window(event, self.isRedoAvailable) and self.text() == self._shown:
            return False
        return not _would_empty_field(event) and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text() != self._shown:
            self.setText(self._shown)
        else:
            super().keyPressEvent(event)


class ParagraphField(QPlainTextEdit):
    """A field of several lines that applies on leaving."""

    edited = Signal(str)

    def __init__(self, name: str, lines: int = 3) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 16)
        self._shown = ""

    def show_value(self, text: str) -> None:
        if text != self.toPlainText():
            self.setPlainText(text)
        self._shown = self.toPlainText()

    def apply(self) -> None:
        if self.toPlainText() != self._shown:
            self._shown = self.toPlainText()
            self.edited.emit(self._shown)

    def event(self, event: QEvent) -> bool:
        if (
            _is_for_window(event, lambda: self.document().isRedoAvailable())
            and self.toPlainText() == self._shown
        ):
            return False
        return not _would_empty_field(event) and super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.apply()


class NumberField(QSpinBox):
    """A number field that applies on a step, on Enter and on leaving. Page keys step by `page`."""

    edited = Signal(int)

    def __init__(self, name: str, least: int, most: int, *, suffix: str = "", page: int = 10) -> None:
        super().__init__(minimum=least, maximum=most, suffix=suffix)
        self._range, self._page = (least, most), page
        self.setAccessibleName(name)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self.edited)

    def show_value(self, value: int) -> None:
        """Widens the range for a value that a file holds beyond it."""
        with QSignalBlocker(self):
            self.setRange(min(self._range[0], value), max(self._range[1], value))
            self.setValue(value)

    def event(self, event: QEvent) -> bool:
        # Undo applies typed digits first, and so takes them back too.
        return not (_is_for_window(event) or _would_empty_field(event)) and super().event(event)

    def stepBy(self, steps: int) -> None:
        super().stepBy(steps // 10 * self._page if abs(steps) == 10 else steps)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a form must not change the values that pass under the pointer.
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class ChoiceField(QComboBox):
    """A drop-down of (text, value) pairs. A value that is none of them is shown as it is."""

    edited = Signal(object)

    def __init__(self, name: str, choices: Iterable[tuple[str, object]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self._values: list[object] = []
        self._offered = 0
        self.set_choices(choices)
        self.activated.connect(lambda: self.edited.emit(self.value))

    @property
    def value(self) -> object:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def set_choices(self, choices: Iterable[tuple[str, object]]) -> None:
        """Keeps the chosen value if it is still offered."""
        chosen, pairs = self.value, list(choices)
        self.clear()
        self._values, self._offered = [value for _, value in pairs], len(pairs)
        self.addItems([text for text, _ in pairs])
        if chosen in self._values:
            self.setCurrentIndex(self._values.index(chosen))

    def show_value(self, value: object) -> None:
        self.removeItem(self._offered)
        del self._values[self._offered :]
        if value not in self._values:
            self._values.append(value)
            self.addItem("" if value is None else str(value))
        self.setCurrentIndex(self._values.index(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class SliderField(QWidget):
    """A slider beside its exact number. `finished` ends a drag, for merging it into one undo step."""

    edited = Signal(int)
    finished = Signal()

    def __init__(self, name: str, least: int, most: int, *, suffix: str = "") -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(least, most)
        self.slider.setAccessibleName(name)
        self.number = NumberField(name, least, most, suffix=suffix)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.slider, 1)
        layout.addWidget(self.number)
        self.slider.valueChanged.connect(self._take)
        self.number.edited.connect(self._take)
        self.slider.sliderReleased.connect(self.finished)
        self.number.editingFinished.connect(self.finished)

    @property
    def value(self) -> int:
        return self.number.value()

    def show_value(self, value: int) -> None:
        self.number.show_value(value)
        with QSignalBlocker(self.slider):
            self.slider.setValue(value)

    def _take(self, value: int) -> None:
        self.show_value(value)
        self.edited.emit(value)
