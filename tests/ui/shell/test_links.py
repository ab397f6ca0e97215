"""An office that is opened through a symbolic link."""

import json
import os

import pytest

from tests.ui.driving import press
from tests.ui.shell.test_watching import replace_by_rename, with_column

pytestmark = pytest.mark.skipif(os.name == "nt", reason="links need a privilege")


@pytest.fixture
def link(layout_file, tmp_path):
    (tmp_path / "linked").mkdir()
    (path := tmp_path / "linked/layout.json").symlink_to(layout_file)
    return path


def column_in(path):
    return json.loads(path.read_text())["furniture"][0]["col"]


@pytest.mark.parametrize("target_first", [False, True])
def test_an_office_follows_its_link_when_a_file_replaces_that(
    window, link, layout_file, edit, qtbot, target_first
):
    if target_first:
        window.opener.office(layout_file)
    office = window.opener.office(link)
    assert window.opener.office(layout_file) is office
    replace_by_rename(link, with_column(link, 3))
    qtbot.waitUntil(lambda: office.value.furniture[0].col == 3)
    edit(office, to=4)
    press("Ctrl+S")
    assert (column_in(link), column_in(layout_file)) == (4, 2)


def test_an_office_is_reloaded_and_saved_through_its_link(window, link, layout_file, edit, qtbot):
    office = window.opener.office(link)
    for col in (3, 4):
        replace_by_rename(layout_file, with_column(link, col))
        qtbot.waitUntil(lambda col=col: office.value.furniture[0].col == col)
    edit(office, to=6)
    press("Ctrl+S")
    assert (link.is_symlink(), column_in(layout_file)) == (True, 6)
