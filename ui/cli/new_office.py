"""asset-manager new-office"""

import argparse
import random
from pathlib import Path

from asset_manager.generator.headcount import MOST_AGENTS, MOST_TEAMS
from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import choose_style, styles
from asset_manager.layout.file import dump_layout
from asset_manager.sharing.config import is_installed_office
from asset_manager.sharing.installed_office import replace_office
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
        help=f"gets an area and its share of the desks, with two to spare at most; up to {MOST_TEAMS} times",
    )
    parser.add_argument(
        "--team-size",
        metavar="NAME=N",
        type=_team_size,
        action="append",
        default=[],
        help="how many of the agents one team has; the other teams share the rest",
    )
    parser.add_argument("--style", type=str.lower, choices=list(styles()), help="default: the seed picks one")
    parser.add_argument("--seed", metavar="N", type=int, help="repeats an office (default: a random one)")


def run(args: argparse.Namespace) -> int:
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    layout = generate_office(library_of(args), args.agents, args.team, args.style, seed, dict(args.team_size))
    _write(args.output, dump_layout(layout))
    style = choose_style(args.style, seed).name
    say(f"{args.output}: {layout.cols}x{layout.rows} tiles, from --style {style} --seed {seed}")
    return 0


def _team_size(text: str) -> tuple[str, int]:
    name, equals, size = text.rpartition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=N, such as Web=4")
    return name.strip(), positive(size.strip())


def _write(path: Path, data: bytes) -> None:
    """Keeps what it replaces, and says how to get that back."""
    if is_installed_office(path):
        if replace_office(data):
            say(f"{path}: replaced; `install --restore` brings the previous office back")
        return
    if path.is_file():
        try:
            back_up_office(path.resolve())
        except BackupError as error:
            say(f"{path}: what is replaced cannot be kept as an earlier version: {error}")
        else:
            say(f"{path}: the window has what was there under File > Earlier versions")
    write_atomically(path, data)
