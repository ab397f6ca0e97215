"""Starts a window and exits as soon as a frame is painted.

`bare` is an empty PySide6 window, `office` the editor's first office, and `whole` the editor with its panels.
Qt is imported late here, so that the editor loads it in its own way.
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


def start_editor(*, whole: bool) -> None:
    import ui.cli.window
    from ui.cli.main import main

    def load_and_watch() -> None:
        load_qt()
        watch_editor(whole=whole)

    load_qt, ui.cli.window.load_qt = ui.cli.window.load_qt, load_and_watch
    main([])


def watch_editor(*, whole: bool) -> None:
    from PySide6.QtWidgets import QApplication

    from bench.exit_on_paint import ExitOnPaint

    def run_until_painted() -> int:
        from ui.shell.window import MainWindow

        (window,) = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow))
        assert window.view
        if whole:
            window.when_complete(lambda: ExitOnPaint(window.library.view.viewport()))
        else:
            ExitOnPaint(window.view.viewport())
        return run_event_loop()

    run_event_loop = QApplication.exec
    QApplication.exec = staticmethod(run_until_painted)  # type: ignore[method-assign]


if __name__ == "__main__":
    if sys.argv[1] == "bare":
        start_bare()
    else:
        start_editor(whole=sys.argv[1] == "whole")
