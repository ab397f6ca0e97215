from ui.widgets.text import ElidedLabel


def test_a_text_that_is_cut_off_looks_unlike_one_that_ends_there(qtbot):
    qtbot.addWidget(line := ElidedLabel())
    whole = "Plant and Clock have no mirrored view."
    line.resize(line.fontMetrics().horizontalAdvance(whole) + 2, 20)
    line.setText(whole)
    fitting = line.grab().toImage()
    line.setText(f"{whole} And there is more.")
    assert line.grab().toImage() != fitting and line.text().endswith("more.")


def test_a_long_text_goes_on_in_a_second_line_where_there_is_height(qtbot):
    qtbot.addWidget(line := ElidedLabel())
    start = "Plant and Clock have no mirrored view. And so"
    line.resize(line.fontMetrics().horizontalAdvance(start), 2 * line.fontMetrics().height())
    shown = []
    for end in ("one", "two"):
        line.setText(f"{start} there is a warning that ends in {end}")
        shown.append(line.grab().toImage())
    assert shown[0] != shown[1]
