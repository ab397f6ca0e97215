from PySide6.QtTest import QTest

from tests.builders import manifest
from tests.ui.driving import LEFT, click_button, press
from ui.library.palette import Heading, two_lines
from ui.state.refs import ItemRef

STEM = "A_VERY_LONG_ID_OF_AN_UPHOLSTERED_OFFICE_CHAIR_IN_"


def test_rows_that_differ_only_at_the_end_look_different(window, open_pack):
    pack = open_pack(*(manifest(STEM + end, name="Chair") for end in ("RED", "TAN")))
    tree, model = window.library.tree, window.library.model
    rows = [model.index_of(ItemRef(pack, STEM + end)) for end in ("RED", "TAN")]
    red, tan = (tree.viewport().grab(tree.visualRect(row)).toImage() for row in rows)
    assert not red.isNull() and red != tan


def test_a_thumbnails_name_wraps_and_keeps_its_end(window):
    metrics = window.fontMetrics()
    width = metrics.horizontalAdvance("Office Chair") + 4
    assert two_lines("Office Chair in Red", metrics, width) == ["Office Chair", "in Red"]
    assert two_lines(STEM + "RED", metrics, width)[1].endswith("RED")


def test_each_pack_has_a_heading_on_a_line_of_its_own_that_cannot_be_chosen(window, open_pack):
    pack = open_pack(manifest("CRATE"))
    click_button(window.library, "Show furniture as thumbnails")
    view = window.library.thumbnails
    assert view.items.rows[0:3:2] == [Heading(pack.title), Heading(window.workspace.base.title)]
    _, crate, heading, first = (view.visualRect(view.items.index(number)) for number in range(4))
    assert crate.bottom() < heading.top() and heading.bottom() < first.top()
    QTest.mouseClick(view.viewport(), LEFT, pos=heading.center())
    QTest.mouseDClick(view.viewport(), LEFT, pos=heading.center())
    assert not window.workspace.selection and not window.tabs.count()
    QTest.mouseClick(view.viewport(), LEFT, pos=crate.center())
    view.setFocus()
    press("Down")
    assert window.workspace.selection == (view.items.rows[3].ref,)
