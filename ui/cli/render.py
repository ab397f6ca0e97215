"""asset-manager render"""

import argparse
import math
import sys
from pathlib import Path

from asset_manager import limits
from asset_manager.layout.model import Layout
from asset_manager.office.gif_export import DEFAULT_SECONDS, GifOptions, record_gif
from asset_manager.office.render import render_still
from asset_manager.office.seats import find_seats
from asset_manager.packs.library import Library
from asset_manager.png import encode_png, enlarged
from asset_manager.storage.atomic import write_atomically
from ui.cli.common import library_of, office_of, positive, refuse_to_overwrite, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("layout", metavar="LAYOUT", type=Path)
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help="OUT.png for a still picture, OUT.gif for the playing office",
    )
    parser.add_argument("--scale", metavar="N", type=positive, default=1, help="enlarge by a whole factor")
    parser.add_argument("--agents", metavar="N|all", type=_agents, default=0, help="seat this many agents")
    gif = parser.add_argument_group("for OUT.gif")
    gif.add_argument("--seconds", metavar="S", type=_seconds, help=f"length (default: {DEFAULT_SECONDS})")
    gif.add_argument("--seed", metavar="N", type=int, help="another seed gives another play (default: 0)")


def run(args: argparse.Namespace) -> int:
    is_gif = args.output.suffix.lower() == ".gif"
    if not is_gif and (args.seconds, args.seed) != (None, None):
        say("asset-manager render: error: --seconds and --seed need an output that ends in .gif")
        return 2
    refuse_to_overwrite(args.layout, args.output)
    layout, library = office_of(args.layout, library_of(args))
    if is_gif:
        data = _gif(layout, library, args)
    else:
        data = encode_png(enlarged(render_still(layout, library, args.agents), args.scale))
    write_atomically(args.output, data)
    return 0


def _gif(layout: Layout, library: Library, args: argparse.Namespace) -> bytes:
    agents = args.agents
    if agents is None:
        agents = len(find_seats(layout, library.catalog))
        if agents > limits.AGENTS:
            say(f"{args.layout}: has {agents:,} seats, but at most {limits.AGENTS} agents play")
            agents = limits.AGENTS
    elif not agents and not layout.pets:
        say("nothing moves without agents or pets; add --agents N or --agents all")
    options = GifOptions(agents, args.seconds or DEFAULT_SECONDS, args.seed or 0)
    return record_gif(layout, library, options, args.scale, _show_progress)


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"frame {done + 1} of {total}", end="\r" if done + 1 < total else "\n", file=sys.stderr)


def _agents(text: str) -> int | None:
    if text != "all" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f'{text!r} is neither a whole number nor "all"')
    return None if text == "all" else int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return float(text)
