"""asset-manager render"""

import argparse
from pathlib import Path

from asset_manager.art.png import encode_png, enlarged
from asset_manager.office.render import render_still
from asset_manager.storage.atomic import write_atomically
from ui.cli.common import library_of, office_of, positive


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("layout", metavar="LAYOUT", type=Path)
    parser.add_argument("-o", "--output", metavar="OUT.png", type=Path, required=True)
    parser.add_argument("--scale", metavar="N", type=positive, default=1, help="enlarge by a whole factor")
    parser.add_argument("--agents", metavar="N|all", type=_agents, default=0, help="seat this many agents")


def run(args: argparse.Namespace) -> int:
    library = library_of(args)
    picture = render_still(office_of(args.layout, library), library, args.agents)
    write_atomically(args.output, encode_png(enlarged(picture, args.scale)))
    return 0


def _agents(text: str) -> int | None:
    if text != "all" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f'{text!r} is neither a whole number nor "all"')
    return None if text == "all" else int(text)
