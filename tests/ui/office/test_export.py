from PIL import Image, ImageSequence
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from asset_manager.office.edits.areas import with_area
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.render import placed_still, render_still
from asset_manager.office.seats import find_seats
from asset_manager.png import enlarged
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room
from tests.ui.driving import click_button, named, pick, type_into
from ui.office.export import export_office
from ui.state.documents import OfficeDocument
from ui.widgets.tasks import TaskDialog

LAYOUT = office(room(), ("WOODEN_BENCH", 2, 3))


def choosing(file_format, **numbers):
    def answer(dialog):
        pick(named(dialog, "Format"), file_format)
        for name, number in numbers.items():
            type_into(named(dialog, name), number, enter=False)
        click_button(dialog, "Export")

    return answer


def export(window, layout=LAYOUT):
    export_office(window, window.workspace, OfficeDocument(layout), 2)


def test_a_png_is_the_still_picture_at_a_whole_scale(window, dialogs, tmp_path):
    dialogs.then(choosing("PNG picture", Scale=3))
    dialogs.choose_path(tmp_path / "out")
    export(window)
    with Image.open(tmp_path / "out.png") as png:
        assert png.tobytes() == enlarged(render_still(LAYOUT, window.workspace.library, 2), 3).tobytes()


def test_a_gif_plays_for_the_chosen_time_and_the_choice_is_kept(window, dialogs, tmp_path):
    dialogs.then(choosing("Animated GIF", Scale=1, Length=1))
    dialogs.choose_path(tmp_path / "out")
    export(window)
    with Image.open(tmp_path / "out.gif") as gif:
        assert gif.n_frames > 2 and sum(f.info["duration"] for f in ImageSequence.Iterator(gif)) == 1000

    def look(dialog):
        assert (dialog.ending, dialog.seconds.value()) == ("gif", 1)
        click_button(dialog, "Cancel")

    dialogs.then(look)
    export(window)


def test_cancel_leaves_the_old_file(window, dialogs, tmp_path):
    def cancel():
        if isinstance(task := QApplication.activeModalWidget(), TaskDialog):
            timer.stop()
            click_button(task, "Cancel")

    timer = QTimer(interval=1, timeout=cancel)
    timer.start()
    (tmp_path / "out.gif").write_bytes(b"old")
    dialogs.then(choosing("Animated GIF", Scale=16, Length=300))
    dialogs.choose_path(tmp_path / "out.gif")
    dialogs.click("Yes")
    export(window)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_scale_past_the_limit_cannot_be_chosen(window, dialogs):
    def try_large(dialog):
        type_into(named(dialog, "Scale"), 16, enter=False)
        click_button(dialog, "Export")
        assert dialog.isVisible() and not dialog.accept_button.isEnabled()
        click_button(dialog, "Cancel")

    dialogs.then(try_large)
    export(window, office(room(40, 40)))


def test_a_file_of_another_kind_is_never_written(qtbot, window, dialogs, tmp_path):
    dialogs.then(choosing("PNG picture"))
    dialogs.choose_path(tmp_path / "layout.json")
    with qtbot.waitSignal(window.workspace.refused) as refused:
        export(window)
    assert ".png" in refused.args[0] and not list(tmp_path.iterdir())


def test_an_empty_office_is_refused_with_the_reason(qtbot, window):
    with qtbot.waitSignal(window.workspace.refused) as refused:
        export(window, office("__"))
    assert "empty" in refused.args[0]


def test_a_png_has_agents_at_the_desks_of_every_team_before_any_on_a_bench(window, dialogs, tmp_path):
    layout = office(room(14, 9), ("WOODEN_BENCH", 2, 6), *desk(1, 1, 0, 1, 2), *desk(9, 1, 0, 2))
    layout = paint_area(with_area(layout, "New"), Region(8, 1, 5, 4).tiles, "New")
    dialogs.then(choosing("PNG picture", Scale=1))
    dialogs.choose_path(tmp_path / "out")
    export(window, layout)
    library = window.workspace.library
    seats = [seat for seat in find_seats(layout, library.catalog) if seat.col in (1, 9)]
    with Image.open(tmp_path / "out.png") as png:
        assert png.tobytes() == placed_still(layout, library, seats)[0].tobytes()
