import logging

import pytest

from ui.shell.crash import CrashDialog
from ui.shell.log import FILE_BYTES, log_file, start_log


@pytest.fixture
def started(monkeypatch):
    root = logging.getLogger()
    monkeypatch.setattr(root, "handlers", [])
    level = root.level
    start_log()
    yield
    root.setLevel(level)
    for handler in root.handlers:
        handler.close()


def test_the_crash_report_names_the_log_which_holds_what_led_to_it(window, started):
    window.menus["search"].trigger()
    window.workspace.refuse("No room")
    assert str(log_file()) in CrashDialog(window, ValueError("odd"), work_is_copied=True).report
    text = log_file().read_text(encoding="utf-8")
    assert "ui.widgets.commands: Command search" in text and "ui.state.workspace: Refused: No room" in text


def test_the_log_stays_small(started):
    for _ in range(20):
        logging.getLogger("ui.anything").info("x" * (FILE_BYTES // 4))
    sizes = [path.stat().st_size for path in log_file().parent.glob("*.log*")]
    assert len(sizes) == 3 and max(sizes) <= FILE_BYTES
