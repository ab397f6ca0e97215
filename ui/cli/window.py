"""asset-manager without a command"""

import argparse
import builtins
import gc
import os
from pathlib import Path

from asset_manager.errors import AssetError
from ui.cli.qt_check import startup_error


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", type=Path, nargs="*", help="packs, layouts, manifests or images"
    )


def run(args: argparse.Namespace) -> int:
    paths = [*map(Path, args.pack), *args.paths]
    base = Path(args.base) if args.base else None
    for path in filter(None, [base, *paths]):
        if not path.exists():
            raise AssetError(f"{path} is neither a file, a folder nor a command; see --help")
    if reason := startup_error(os.environ.get("QT_QPA_PLATFORM", "")):
        raise AssetError(reason)
    # Nearly everything made during the start lives on. The window takes collection over.
    gc.disable()
    try:
        load_qt()
        from ui.shell.app import run_app
    except ImportError as error:
        raise AssetError(f"Qt cannot be loaded: {error}") from error
    return run_app(base, paths)


def load_qt() -> None:
    """Takes PySide's import hook out again, which saves a tenth of the start.

    The hook reads the source of every later module, only to look for `__feature__`.
    """
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
