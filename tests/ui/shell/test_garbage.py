import threading
import weakref

from PySide6.QtCore import QEventLoop, QTimer

from ui.widgets.tasks import run_task


class Cycle:
    def __init__(self):
        self.itself = self


def test_garbage_is_freed_on_the_windows_thread_and_never_by_a_worker(window):
    freed_on = []

    def litter(_progress):
        weakref.finalize(Cycle(), lambda: freed_on.append(threading.current_thread()))
        return [[] for _ in range(20_000)]

    kept = run_task(window, "Working", litter)
    loop = QEventLoop()
    QTimer.singleShot(10, loop.quit)
    loop.exec()
    assert kept and freed_on == [threading.main_thread()]
