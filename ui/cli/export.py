"""asset-manager export"""

import argparse
from pathlib import Path

from asset_manager.api import open_library
from asset_manager.sharing.pack_export import PackExport
from asset_manager.sharing.zipping import unfit_files, zipped
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.reading import find_assets, read_pack
from ui.cli.common import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PACK", type=Path)
    parser.add_argument("-o", "--output", metavar="OUT.zip", type=Path, required=True)


def run(args: argparse.Namespace) -> int:
    export = PackExport(read_pack(find_assets(args.path)), open_library(args.base).base)
    files = export.files()
    unfit = unfit_files(files)
    write_atomically(args.output, zipped({name: blob for name, blob in files.items() if name not in unfit}))
    for name, reason in unfit.items():
        say(f"{name} is left out: {reason}")
    if sources := len(export.sheets) + len(export.source_art):
        say(f"Source sheets and source art are left out ({sources:,} in all).")
    for note in export.notes():
        say(note)
    return 0
