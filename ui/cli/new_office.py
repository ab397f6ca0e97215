"""asset-manager new-office"""

import argparse
import random
from pathlib import Path

from asset_manager.generator.offices import MOST_AGENTS, MOST_TEAMS, generate_office
from asset_manager.generator.styles import choose_style, styles
from asset_manager.layout.file import dump_layout
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.backups import BackupError, back_up_office
from ui.cli.common import library_of, positive, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="OUT.json", type=Path, required=True)
    parser.add_argument("--agents", metavar="N", type=positive, required=True, help=f"1 to {MOST_AGENTS}")
    parser.add_argument(
        "--team",
        metavar="NAME",
        action="append",
        default=[],
        help=f"gets an area and an even share of the desks; up to {MOST_TEAMS} times",
    )
    parser.add_argument("--style", type=str.lower, choices=list(styles()), help="default: the seed picks one")
    parser.add_argument("--seed", metavar="N", type=int, help="repeats an office (default: a random one)")


def run(args: argparse.Namespace) -> int:
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    layout = generate_office(library_of(args), args.agents, args.team, args.style, seed)
    try:
        back_up_office(args.output.resolve())
    except BackupError as error:
        say(f"{args.output}: what is replaced cannot be kept as an earlier version: {error}")
    write_atomically(args.output, dump_layout(layout))
    style = choose_style(args.style, seed).name
    say(f"{args.output}: {layout.cols}x{layout.rows} tiles, from --style {style} --seed {seed}")
    return 0
