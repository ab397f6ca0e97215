"""asset-manager import"""

import argparse
from pathlib import Path

from asset_manager.characters.kinds import CHARACTER, PET
from asset_manager.importing.batch import BatchImport
from asset_manager.importing.sources import Use
from asset_manager.storage.saving import save_pack
from ui.cli.common import add_fit, library_with, output_pack, say

_TAKEN_AS = {
    "furniture": (Use.PART, None),
    "sheet": (Use.SHEET, None),
    "character": (Use.CHARACTER, CHARACTER),
    "pet": (Use.CHARACTER, PET),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="PATH", type=Path, nargs="+", help="art, folders of it, or an old pack")
    add("-o", "--output", metavar="PACK", type=Path, required=True, help="a new pack, or one to add to")
    add("--as", dest="taken_as", choices=_TAKEN_AS, help="what the art is (default: guessed)")
    add_fit(parser)


def run(args: argparse.Namespace) -> int:
    if args.fit and args.taken_as not in (None, "furniture"):
        say("asset-manager import: --fit is for furniture")
        return 2
    before = output_pack(args.output)
    batch = BatchImport(library_with(args, before), before)
    use, kind = _TAKEN_AS.get(args.taken_as, (None, None))
    batch.add(args.paths, use, kind, args.fit)
    if batch.made:
        save_pack(before, batch.pack)
    for name in batch.made:
        print(name)
    for line in (*batch.notes, *(f"asset-manager: {failure}" for failure in batch.failures)):
        say(line)
    return 1 if batch.failures else 0
