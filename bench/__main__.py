"""Runs each scenario in a new process, several times, and prints the table of docs/speed.md."""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from asset_manager.api import open_library, write_layout
from asset_manager.bundled import bundled
from asset_manager.generator.headcount import MOST_AGENTS, MOST_TEAMS
from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import styles
from asset_manager.slicing.finding import find_sprites
from bench.inputs import big_office, big_sheet, write_pack

RUNS, STARTS = 5, 15


def run(module: str, *arguments: object) -> str:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"ASSET_MANAGER_HOME": home}
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys():
            environment["QT_QPA_PLATFORM"] = "offscreen"
        command = [sys.executable, "-m", f"bench.{module}", *map(str, arguments)]
        return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


def medians(module: str, *arguments: object, runs: int = RUNS) -> dict[str, float]:
    print(f"measuring {module}…", file=sys.stderr)
    results = [json.loads(run(module, *arguments)) for _ in range(runs)]
    return {key: statistics.median(result[key] for result in results) for key in results[0]}


def elapsed_ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def row(work: str, figure: float, target: float, unit: str = "ms", baseline: str = "") -> None:
    shown = f"{figure:.0f}" if figure >= 100 else f"{figure:.3g}"
    verdict = "met" if figure <= target else "**missed**"
    print(f"| {work} | {shown} {unit} | {baseline} | {target:.4g} {unit} | {verdict} |")


def main(folder: Path) -> None:
    for package in ("asset_manager", "ui", "bench"):
        # As pip does when it installs.
        compileall.compile_dir(package, quiet=1)
    library, office = open_library(bundled("assets")), folder / "office.json"
    default = bundled("assets") / "default-layout-1.json"
    write_layout(big_office(), office)
    for count in (500, 5000):
        write_pack(library, folder / str(count), count)
    kinds = ("bare", "editor")
    starts = [[elapsed_ms(partial(run, "first_paint", kind)) for kind in kinds] for _ in range(STARTS)]
    bare, start = map(statistics.median, zip(*starts, strict=True))
    small, large = (medians("large_pack", folder / str(count), default) for count in (500, 5000))
    edits, idle = medians("large_office", office), medians("large_office", office, "idle", runs=1)
    sheet = big_sheet(library)
    finding = statistics.median(elapsed_ms(lambda: find_sprites(sheet)) for _ in range(RUNS))
    teams = [f"Team {number}" for number in range(MOST_TEAMS)]
    generating = [
        elapsed_ms(partial(generate_office, library, MOST_AGENTS, teams, style, seed))
        for style in styles()
        for seed in range(RUNS)
    ]

    print("| Work | Median | Baseline | Target | |\n|---|---|---|---|---|")
    row(
        "Start to the whole usable window",
        statistics.median(editor / empty for empty, editor in starts),
        4,
        "×",
        f"{start:.0f} ms; a bare window {bare:.0f} ms",
    )
    parsing = f"{large['open']:.0f} ms; reading and parsing {large['parse']:.0f} ms"
    row("5,000 items: open to a usable tree", large["open"] / large["parse"], 6, "×", parsing)
    row("5,000 items: peak memory, all checked", large["memory"], 300, "MB")
    row("5,000 items: select a row", large["select"], 16)
    row("5,000 items: one edit of one item", large["edit"], 16)
    row("500 to 5,000 items: one edit", large["edit"] / small["edit"], 2, "×", f"500: {small['edit']:.3g} ms")
    row("5,000 items: a search key", large["search"], 30)
    row(
        "500 to 5,000 items: time to open",
        large["open"] / small["open"],
        10,
        "×",
        f"500: {small['open']:.0f} ms",
    )
    row(
        "500 to 5,000 items: memory",
        large["memory"] / small["memory"],
        10,
        "×",
        f"500: {small['memory']:.0f} MB",
    )
    for zoom in (1, 4):
        repainted = f"with the whole canvas repainted {edits[f'whole{zoom}']:.3g} ms"
        row(f"Large office: a frame at {zoom}×", edits[f"frame{zoom}"], 8, baseline=repainted)
    for name, key in (("a brush step", "brush"), ("a move", "move"), ("an undo", "undo")):
        after = f"the next frame of play {edits['after']:.3g} ms" if key == "move" else ""
        row(f"Large office: {name}", edits[key], 16, baseline=after)
    row("Large office: does it fit here?", edits["fits"], 0.03)
    row("Find the sprites of a 4096×4096 sheet", finding, 1000)
    row(
        f"Generate an office for {MOST_AGENTS} agents in {MOST_TEAMS} teams",
        statistics.median(generating),
        1000,
        baseline=f"the slowest {max(generating):.0f} ms",
    )
    row("Nothing playing: CPU use", round(idle["idle"], 1), 0, "%")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
