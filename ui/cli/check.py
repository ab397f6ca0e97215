"""asset-manager check"""

import argparse
from pathlib import Path

from asset_manager.checks.paths import check_paths
from ui.cli.common import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="+", help="a pack, an item or a layout")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    packs = [Path(pack) for pack in args.pack]
    report = check_paths(args.paths, args.base and Path(args.base), packs, extras=args.extras)
    errors = sum(each.problem.is_error for each in report)
    if args.json:
        print_json({"problems": [each.to_json() for each in report]})
    else:
        for each in report:
            print(each)
        say(f"errors: {errors}, warnings: {len(report) - errors}" if report else "no problems")
    return int(errors > 0)
