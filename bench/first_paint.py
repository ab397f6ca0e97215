"""Starts a window and exits as soon as a frame is painted.

`bare` is an empty PySide6 window, and `editor` the whole window on the built-in office.
"""

import sys


def start_bare() -> None:
    from PySide6.QtWidgets import QApplication, QMainWindow

    from bench.exit_on_paint import ExitOnPaint

    app, window = QApplication([]), QMainWindow()
    window.resize(1366, 740)
    window.show()
    ExitOnPaint(window)
    app.exec()


def start_editor() -> None:
    from ui.cli.window import load_qt

    load_qt()
    from PySide6.QtWidgets import QApplication

    from bench.exit_on_paint import ExitOnPaint
    from ui.cli.main import main

    def run_until_painted() -> int:
        from ui.shell.window import MainWindow

        (window,) = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow))
        assert window.view
        ExitOnPaint(window.view.viewport())
        return run_event_loop()

    run_event_loop = QApplication.exec
    QApplication.exec = staticmethod(run_until_painted)  # type: ignore[method-assign]
    main([])


if __name__ == "__main__":
    if sys.argv[1] == "bare":
        start_bare()
    else:
        start_editor()
