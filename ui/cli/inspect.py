"""asset-manager inspect"""

import argparse
from pathlib import Path
from typing import Any

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office import drawing
from asset_manager.office.placement import Floorplan
from asset_manager.office.seats import find_seats
from ui.cli.common import library_of, office_of, print_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("layout", metavar="LAYOUT", type=Path)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--fits", metavar="ID", action="append", default=[], help="list where this entry fits"
    )


def run(args: argparse.Namespace) -> int:
    layout, library = office_of(args.layout, library_of(args))
    report = _report(layout, library.catalog, args.fits)
    if args.json:
        print_json(report)
        return 0
    print(f"Seats ({len(report['seats'])}):")
    for seat in report["seats"]:
        switches = f", switches on {', '.join(seat['switchesOn'])}" if seat["switchesOn"] else ""
        print(f"  {seat['uid']} at {seat['col']},{seat['row']} faces {seat['facing']}{switches}")
    print("Depths:", *(f"{uid} {depth:g}" for uid, depth in report["depth"].items()), sep="\n  ")
    print("Walkable (.):", *report["walkable"], sep="\n  ")
    for entry_id, places in report["fits"].items():
        print(f"{entry_id} fits at {len(places)} places:", *(f"{col},{row}" for col, row in places))
    return 0


def _report(layout: Layout, catalog: Catalog, entry_ids: list[str]) -> dict[str, Any]:
    plan, placed = Floorplan(layout, catalog), layout.furniture
    fits = {}
    for entry_id in entry_ids:
        if (entry := catalog.get(entry_id)) is None:
            raise AssetError(f"{entry_id} is not in the catalog; `asset-manager catalog` lists the ids")
        fits[entry_id] = plan.places_for(entry)
    return {
        "seats": [
            {
                "uid": seat.uid,
                "col": seat.col,
                "row": seat.row,
                "facing": seat.facing.name.lower(),
                "switchesOn": [placed[index].uid for index in seat.switches_on],
            }
            for seat in find_seats(layout, catalog)
        ],
        "depth": {
            placed[index].uid: thing.depth for index, thing in drawing.furniture(layout, catalog).items()
        },
        "walkable": [
            "".join("." if (col, row) in plan.walkable else "#" for col in range(layout.cols))
            for row in range(layout.rows)
        ],
        "fits": fits,
    }
