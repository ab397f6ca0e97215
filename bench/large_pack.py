"""Opening, selecting in, editing and searching a large pack. Prints JSON."""

import json
import resource
import sys
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QCheckBox

from bench.driving import median_ms, painted_ms, rest_until_idle, start_window


def read_and_parse_ms(root: Path) -> float:
    start = time.perf_counter()
    for folder in (root / "assets/furniture").iterdir():
        json.loads((folder / "manifest.json").read_bytes())
    return (time.perf_counter() - start) * 1000


def measure(root: Path, office: Path) -> dict[str, float]:
    window = start_window([office])
    figures = {"parse": read_and_parse_ms(root), "open": painted_ms(partial(window.opener.open, [root]))}
    rest_until_idle()
    tree, model, search = window.library.tree, window.library.model, window.library.search
    rows = [tree.visualRect(model.index(row, 0, model.index(0, 0))).center() for row in range(18)]
    figures["select"] = median_ms(
        partial(QTest.mouseClick, tree.viewport(), Qt.MouseButton.LeftButton, pos=row) for row in rows
    )
    next(b for b in window.inspector.findChildren(QAbstractButton) if b.text() == "Stop placing").click()
    rest_until_idle()
    walls = next(box for box in window.inspector.findChildren(QCheckBox) if box.isVisible())
    figures["edit"] = median_ms([walls.click] * 20, pause=0.1)
    assert len(window.workspace.history.steps) == 20
    # Each of these leaves hundreds or thousands of rows.
    keys = [key for word in ("e", "ch", "pl", "t", "12") for key in (*word, *"\b" * len(word))]
    figures["search"] = median_ms((partial(QTest.keyClicks, search, key) for key in keys), pause=0.15)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return figures | {"memory": peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), Path(sys.argv[2]))))
