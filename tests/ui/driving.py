"""Real clicks and keys for the window's tests."""

import warnings

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMainWindow, QMenu, QWidget

from ui.widgets.tasks import TaskDialog

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def named(parent, name, kind=QWidget):
    """The visible widget with this accessible name."""
    found = [w for w in parent.findChildren(kind) if w.accessibleName() == name and w.isVisible()]
    assert found, f"no visible widget is named {name!r}"
    return found[0]


def click_button(parent, text):
    """Clicks the visible button with this text or accessible name."""
    buttons = [b for b in parent.findChildren(QAbstractButton) if b.isVisible()]
    found = [b for b in buttons if text in (b.text().replace("&", "").removesuffix("…"), b.accessibleName())]
    found.sort(key=lambda button: not button.text())
    assert found, f"no button {text!r} among {[b.text() or b.accessibleName() for b in buttons]}"
    assert found[0].isEnabled(), f"the button {text!r} is disabled"
    QTest.mouseClick(found[0], LEFT, pos=QPoint(8, found[0].height() // 2))


def press(keys):
    """Sends keys such as `Ctrl+Z` to whatever has the focus."""
    QApplication.processEvents()
    if QApplication.activeWindow() is None:
        # On a busy machine, work shows a progress dialog, and nobody hands the focus back after it.
        shown = (w for w in QApplication.topLevelWidgets() if w.isVisible() and isinstance(w, QMainWindow))
        reactivate(QApplication.activeModalWidget() or next(shown))
    QTest.keySequence(QApplication.focusWidget() or QApplication.activeWindow(), QKeySequence(keys))


def type_into(field, text, *, enter=True):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, str(text))
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)


def pick(combo, text):
    """Chooses from a combo box with the arrow keys."""
    wanted = combo.findText(text)
    assert wanted >= 0, f"{text!r} is not among {[combo.itemText(i) for i in range(combo.count())]}"
    combo.showPopup()
    view = combo.view()
    QTest.keyClick(view, Qt.Key.Key_Home)
    for _ in range(wanted):
        QTest.keyClick(view, Qt.Key.Key_Down)
    QTest.keyClick(view, Qt.Key.Key_Return)
    reactivate(combo)


def choose_menu(window, command_id):
    """Opens the menu that holds a command, and clicks it."""
    reactivate(window)
    action, bar = window.menus[command_id], window.menuBar()
    menu = next(menu for menu in bar.findChildren(QMenu) if action in menu.actions())
    menu.popup(bar.mapToGlobal(QPoint()))
    assert action.isEnabled(), f"{command_id} is disabled"
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    reactivate(window)


def reactivate(widget):
    """Without a window manager, nobody hands the focus back after a popup or a dialog."""
    QApplication.processEvents()
    if not widget.window().isActiveWindow():
        widget.window().activateWindow()
        QApplication.processEvents()


def at(view, x, y):
    """The viewport position of a scene point."""
    return view.viewportTransform().map(QPointF(x, y)).toPoint()


def hover(view, x, y, buttons=Qt.MouseButton.NoButton, modifiers=NO_KEYS):
    point = QPointF(at(view, x, y))
    on_screen = view.viewport().mapToGlobal(point)
    event = QMouseEvent(QEvent.Type.MouseMove, point, on_screen, Qt.MouseButton.NoButton, buttons, modifiers)
    QApplication.sendEvent(view.viewport(), event)


def drag(view, *points, button=LEFT, modifiers=NO_KEYS, release=True):
    """Presses at the first scene point, moves through the others, and releases. One point is a click."""
    view.setFocus()
    hover(view, *points[0], modifiers=modifiers)
    QTest.mousePress(view.viewport(), button, modifiers, at(view, *points[0]))
    for point in points[1:]:
        hover(view, *point, button, modifiers)
    if release:
        QTest.mouseRelease(view.viewport(), button, modifiers, at(view, *points[-1]))


def drop(widget, mime, position=None):
    """Drags `mime`, or a list of paths, onto a widget."""
    if isinstance(mime, list):
        paths, mime = mime, QMimeData()
        mime.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    point = QPointF(position or widget.rect().center()).toPoint()
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        # The oldest Qt that we accept takes only a QPoint here, which the newest deprecates.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            event = kind(point, actions, mime, LEFT, NO_KEYS)
        QApplication.sendEvent(widget, event)
    QApplication.processEvents()


class Dialogs:
    """Queue the answers first, then do what opens the dialogs."""

    def __init__(self):
        self.texts = []
        """What each message box said."""
        self._answers, self._failures, self._open = [], [], []
        self._timer = QTimer(interval=2)
        # A timer does not fire within its own slot, but an answer may open the next dialog.
        self._timer.timeout.connect(lambda: self._waiting() and QTimer.singleShot(0, self._answer))
        self._timer.start()

    def then(self, answer):
        """`answer` is called with the dialog, and must close it."""
        self._answers.append(answer)

    def click(self, text):
        self.then(lambda dialog: click_button(dialog, text))

    def choose_path(self, *paths):
        def answer(dialog):
            text = str(paths[0]) if len(paths) == 1 else " ".join(f'"{path}"' for path in paths)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(text)
            dialog.accept()

        self.then(answer)

    def finish(self):
        self._timer.stop()
        if self._failures:
            raise self._failures[0]
        assert not self._answers, "an expected dialog never opened"

    def _waiting(self):
        dialog = QApplication.activeModalWidget()
        return dialog if dialog not in self._open and not isinstance(dialog, TaskDialog) else None

    def _answer(self):
        if not (dialog := self._waiting()):
            return
        self._open.append(dialog)
        parent = dialog.parentWidget()
        try:
            text = dialog.text() if hasattr(dialog, "text") else dialog.windowTitle()
            self.texts.append(text)
            assert self._answers, f"unexpected dialog: {text}"
            reactivate(dialog)
            self._answers.pop(0)(dialog)
            assert not dialog.isVisible(), f"the answer left the dialog open: {text}"
        except Exception as failure:
            self._failures.append(failure)
            dialog.reject()
        finally:
            self._open.remove(dialog)
        if parent:
            reactivate(parent)


def click_row(window, ref, modifiers=NO_KEYS):
    """Clicks a Library row, unfolding the way to it."""
    tree, index = window.library.tree, window.library.model.index_of(ref)
    assert index.isValid(), f"{ref} has no row"
    reactivate(window)
    tree.scrollTo(index)
    tree.setFocus()
    QTest.mouseClick(tree.viewport(), LEFT, modifiers, tree.visualRect(index).center())
