"""Playing and editing a 64x64 office. Prints JSON."""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from asset_manager.art.tiles import TILE
from asset_manager.office.placement import Floorplan
from bench.driving import median_ms, painted_ms, rest, rest_until_idle, start_window
from ui.office.editor import OfficeEditor
from ui.shell.window import MainWindow

_LEFT = Qt.MouseButton.LeftButton


def frame_ms(window: MainWindow, editor: OfficeEditor, zoom: int, *, whole: bool = False) -> float:
    """A step of play. The editor repaints what moved; `whole` repaints all, as Pixel Agents does."""

    def frame() -> None:
        window.workspace.clock.advance(1 / 60)
        if whole:
            editor.view.viewport().update()

    editor.view.look_at(editor.view.content.center(), zoom)
    return median_ms([frame] * 200, pause=0.005)


def position(editor: OfficeEditor, col: int, row: int) -> QPoint:
    return editor.view.mapFromScene(QPointF((col + 0.5) * TILE, (row + 0.5) * TILE))


def brush_steps(editor: OfficeEditor) -> Iterator[Callable[[], object]]:
    canvas = editor.view.viewport()
    QTest.keyClick(editor.view, Qt.Key.Key_B)
    QTest.mousePress(canvas, _LEFT, pos=position(editor, 18, 32))
    for col in range(19, 46):
        yield partial(QTest.mouseMove, canvas, position(editor, col, 32))
    QTest.mouseRelease(canvas, _LEFT, pos=position(editor, 45, 32))


def moves(editor: OfficeEditor) -> Iterator[Callable[[], object]]:
    """Picks up a pot, and times its drop on the next tile."""
    canvas = editor.view.viewport()
    QTest.keyClick(editor.view, Qt.Key.Key_V)
    for col, row in ((col, row) for row in (24, 28, 36) for col in range(20, 45, 5)):
        QTest.mousePress(canvas, _LEFT, pos=position(editor, col, row))
        painted_ms(partial(QTest.mouseMove, canvas, position(editor, col + 1, row)))
        yield partial(QTest.mouseRelease, canvas, _LEFT, pos=position(editor, col + 1, row))


def frames_after_edits(window: MainWindow) -> Iterator[Callable[[], object]]:
    """Play takes in a move with its next frame, which is timed here."""
    while window.workspace.history.to_redo:
        painted_ms(window.workspace.redo)
        yield partial(window.workspace.clock.advance, 1 / 60)


def fits_ms(editor: OfficeEditor) -> float:
    catalog, times = editor.workspace.library.catalog, []
    plan, desk = Floorplan(editor.target.document.value, catalog), catalog.get("DESK_FRONT")
    assert desk
    for row in range(64):
        start = time.perf_counter()
        for col in range(64):
            plan.refusal(desk, col, row)
        times.append((time.perf_counter() - start) * 1000 / 64)
    return statistics.median(times)


def measure(office: Path) -> dict[str, float]:
    window = start_window([office])
    editor, history = window.tabs.editor, window.workspace.history
    assert isinstance(editor, OfficeEditor)
    rest_until_idle()
    editor.player.count_field.setValue(50)
    editor.player.toggle()
    figures = {f"frame{zoom}": frame_ms(window, editor, zoom) for zoom in (1, 4)}
    figures |= {f"whole{zoom}": frame_ms(window, editor, zoom, whole=True) for zoom in (1, 4)}
    editor.view.look_at(editor.view.content.center(), 2)
    editor.view.setFocus()
    figures |= {"brush": median_ms(brush_steps(editor)), "move": median_ms(moves(editor))}
    assert history.done == 16, "the stroke and the 15 moves did not all happen"
    undo = partial(QTest.keyClick, editor.view, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    figures["undo"] = median_ms([undo] * history.done)
    assert not editor.target.document.modified
    return figures | {"after": median_ms(frames_after_edits(window)), "fits": fits_ms(editor)}


def idle_percent(office: Path) -> float:
    window = start_window([office], automatic=True)
    window.preview.toggle()
    rest_until_idle()
    before = time.process_time()
    rest(5)
    return (time.process_time() - before) / 5 * 100


if __name__ == "__main__":
    path = Path(sys.argv[1])
    print(json.dumps({"idle": idle_percent(path)} if sys.argv[2:] == ["idle"] else measure(path)))
