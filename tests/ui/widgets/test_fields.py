import pytest
from PySide6.QtWidgets import QLineEdit, QWidget

from ui.widgets.fields import form_layout, mnemonic_row


@pytest.mark.parametrize("text", ["&Teams", "&Total"])
def test_a_label_with_an_underlined_letter_is_as_wide_as_its_pieces(qtbot, text):
    qtbot.addWidget(page := QWidget())
    title, field = mnemonic_row(text, QLineEdit())
    form_layout(page).addRow(title, field)
    page.show()
    width = title.fontMetrics().horizontalAdvance
    # Each piece is rounded to whole pixels.
    assert title.width() >= width(text[1]) + width(text[2:]) - 1
    assert title.buddy() is field
