import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from asset_manager.bundled import bundled
from asset_manager.storage.reading import read_pack
from tests.builders import write_pack
from tests.ui.driving import Dialogs
from ui.shell.app import dispose
from ui.shell.window import MainWindow
from ui.state.clock import Clock
from ui.state.documents import PackDocument
from ui.state.settings import SettingsStore
from ui.state.workspace import Workspace
from ui.widgets.theme import apply_theme


@pytest.fixture(autouse=True)
def theme(qapp):
    apply_theme("light")


@pytest.fixture(autouse=True)
def released_mouse(qapp):
    """Qt remembers a button that a test leaves down, and later windows would wait for that drag to end."""
    yield
    for button in QApplication.mouseButtons():
        QTest.mouseRelease(QWidget(), button)
    assert not QApplication.mouseButtons()


@pytest.fixture
def dialogs(qapp):
    """Answers modal dialogs in order. One that nobody expected fails the test instead of hanging it."""
    driver = Dialogs()
    yield driver
    driver.finish()


@pytest.fixture
def workspace(qapp):
    """The built-in art as a locked base, and a clock that moves only by `clock.advance`."""
    base = PackDocument(read_pack(bundled("assets")), name="Built-in art")
    base.locked = True
    return Workspace(base, SettingsStore(), Clock(automatic=False))


@pytest.fixture
def window(qtbot, workspace, dialogs):
    """The main window, active, with no tab open."""
    main = MainWindow(workspace)
    main.show()
    main.activateWindow()
    qtbot.waitUntil(main.isActiveWindow)
    yield main
    for document in workspace.documents:
        document.saved = document.value
    main.close()
    assert not workspace.clock.running, "something still listens to the clock"
    dispose(main)
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def open_pack(window, tmp_path):
    """Writes a pack with the given manifests, and opens it."""

    def opened(*manifests, name="pack"):
        document = PackDocument(read_pack(write_pack(tmp_path / name, *manifests) / "assets"))
        window.workspace.add_pack(document)
        return document

    return opened
