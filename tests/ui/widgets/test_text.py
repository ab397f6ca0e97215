from ui.widgets.text import ElidedLabel


def test_a_text_that_is_cut_off_looks_unlike_one_that_ends_there(qtbot):
    qtbot.addWidget(line := ElidedLabel())
    whole = "Plant and Clock have no mirrored view."
    line.resize(line.fontMetrics().horizontalAdvance(whole) + 2, 20)
    line.setText(whole)
    fitting = line.grab().toImage()
    line.setText(f"{whole} And there is more.")
    assert line.grab().toImage() != fitting and line.text().endswith("more.")
