"""asset-manager catalog"""

import argparse

from ui.cli.common import library_of, print_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    catalog = library_of(args).catalog
    entries = sorted(catalog, key=lambda entry: entry.id)
    if args.json:
        palette = [entry.id for entry in entries if entry.offered]
        print_json({"entries": {entry.id: entry.to_json() for entry in entries}, "palette": palette})
        return 0
    width = max((len(entry.id) for entry in entries), default=0)
    for entry in entries:
        size, tiles = f"{entry.width}x{entry.height}", f"{entry.footprint_w}x{entry.footprint_h}"
        print(f"{entry.id:<{width}}  {entry.category:<11} {size:>7} px {tiles:>5} tiles  {entry.name}")
    return 0
