import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest

from asset_manager.bundled import bundled
from tests.ui.driving import press
from ui.shell.manual import INDEX, ManualDialog

PAGES = sorted(bundled("docs").glob("*.md"))


def test_help_opens_the_manual_whose_pages_and_links_lead_on(window):
    press("F1")
    manual = window.findChild(ManualDialog)
    pages = manual.pages
    assert manual.isVisible() and pages.count() == len(PAGES)
    (row,) = pages.findItems("Speed", Qt.MatchFlag.MatchExactly)
    QTest.mouseClick(pages.viewport(), Qt.MouseButton.LeftButton, pos=pages.visualItemRect(row).center())
    assert manual.page.toPlainText().startswith("Speed")
    manual.page.anchorClicked.emit(QUrl("architecture.md#adding-to-it"))
    assert (
        manual.page.toPlainText().startswith("Architecture") and manual.page.verticalScrollBar().value() > 0
    )
    manual.close()


@pytest.mark.parametrize("page", [*PAGES, bundled("docs").parent / INDEX], ids=lambda page: page.name)
def test_every_link_and_picture_of_the_manual_leads_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], target
