import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from asset_manager.errors import AssetError
from tests.ui.driving import click_button, press, reactivate
from ui.widgets.dialogs import FormDialog, choose_destination, choose_files, run
from ui.widgets.fields import NumberField
from ui.widgets.tasks import run_task


def test_a_form_starts_in_its_first_field_and_enter_accepts_what_was_typed(window, dialogs):
    form, field = FormDialog(window, "Size", "Resize"), NumberField("Width", 1, 99)
    form.body.addWidget(field)
    dialogs.then(lambda dialog: (press("Ctrl+A"), press("7"), press("Return")))
    assert run(form)
    assert field.value() == 7


def test_long_work_can_be_cancelled(window):
    def endless(progress):
        while not threading.Event().wait(0.005):
            progress(1, 2)

    QTimer.singleShot(0, lambda: click_button(QApplication.activeModalWidget(), "Cancel"))
    assert run_task(window, "Working", endless) is None


def test_enter_does_not_cancel_long_work(window):
    pressed = threading.Event()

    def work(progress):
        pressed.wait()
        progress(1, 1)
        return "done"

    def enter():
        reactivate(QApplication.activeModalWidget())
        press("Return")
        pressed.set()

    QTimer.singleShot(0, enter)
    assert run_task(window, "Working", work) == "done"


def test_the_works_error_reaches_the_caller(window):
    def failing(progress):
        raise AssetError("no")

    with pytest.raises(AssetError, match="no"):
        run_task(window, "Working", failing)


def test_a_chooser_starts_where_the_last_path_was_typed(window, dialogs, tmp_path):
    (picture := tmp_path / "art.png").touch()
    dialogs.choose_path(picture)
    assert choose_files(window, "Open", "") == [picture]
    dialogs.then(lambda dialog: dialog.accept())
    assert choose_destination(window, "Save", "office.json") == tmp_path / "office.json"


def test_a_chooser_starts_beside_the_suggested_file_as_on_windows(window, dialogs, tmp_path, monkeypatch):
    select = QFileDialog.selectFile
    monkeypatch.setattr(QFileDialog, "selectFile", lambda dialog, path: select(dialog, Path(path).name))
    dialogs.then(lambda dialog: dialog.accept())
    assert choose_destination(window, "Save", tmp_path / "office.json") == tmp_path / "office.json"


def test_a_chooser_starts_at_home_and_not_in_the_programs_folder(
    window, dialogs, tmp_path, home, monkeypatch
):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Asset Manager.exe"))
    QFileDialog().setDirectory(str(tmp_path))
    dialogs.then(lambda dialog: dialog.accept())
    assert choose_destination(window, "Export", "office.png") == home / "office.png"
