"""Starting the window."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from asset_manager.bundled import bundled
from ui.shell.base_art import locked_extras, starting_base
from ui.shell.log import start_log
from ui.shell.macos import Application
from ui.shell.window import MainWindow
from ui.state.clock import Clock
from ui.state.settings import SettingsStore
from ui.state.workspace import Workspace
from ui.widgets.dialogs import APP_NAME
from ui.widgets.keys import IS_MAC
from ui.widgets.theme import apply_theme


def open_window(base: Path | None, paths: Sequence[Path], clock: Clock) -> MainWindow:
    """Shows the window on these paths; with none, where the user left off."""
    settings = SettingsStore()
    apply_theme(settings.value.theme)
    base_art = starting_base(settings, base, resuming=not paths)
    window = MainWindow(Workspace(base_art, settings, clock, locked_extras()))
    window.welcome.setVisible(window.session.start(paths, base_given=base is not None))
    return window


def run_app(base: Path | None, paths: Sequence[Path]) -> int:
    start_log()
    # macOS also sends the paths of the command line as events, which Qt drops if it knows them.
    app = Application(sys.argv) if IS_MAC else QApplication(sys.argv[:1])
    app.setApplicationName(APP_NAME)
    app.setDesktopFileName("asset-manager")
    app.setWindowIcon(QIcon(str(bundled("resources") / "app-icon.png")))
    # Python would handle Ctrl+C only when it next runs; the recovery copy keeps unsaved work.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(base, paths, Clock(app))
    if isinstance(app, Application):
        app.serve(window)
    sys.excepthook = window.report_crash
    # Nearly everything made so far lives on, so collections need not look at it again.
    gc.freeze()
    QTimer.singleShot(0, window, window.docks.raise_floating)
    QTimer.singleShot(0, window, window.recovery.offer)
    status = app.exec()
    dispose(window)
    return status


def dispose(window: MainWindow) -> None:
    """Left to Python's exit, the parts go in any order, and one that is still shown can crash Qt."""
    window.hide()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
