"""The `asset-manager` program: a command, or else the window."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from asset_manager import __version__
from asset_manager.errors import AssetError, cause_of

# Each has a module, which is imported only when it is named.
COMMANDS = {
    "catalog": "list the catalog",
    "character": "write a hue-shifted character sheet",
    "check": "list the problems of packs and layouts",
    "convert": "write one frame of an image or an Aseprite file as a PNG",
    "export": "write a pack as a zip, with a contact sheet, a showroom and a README",
    "format": "rewrite manifests and layouts as the editor saves them",
    "import": "add images, Aseprite files and old packs to a pack, accepting every guess",
    "inspect": "show an office's seats, depths, walkable tiles and where an entry fits",
    "install": "check packs and an office, then put them into Pixel Agents",
    "new-character": "build a character from parts, and add it to a pack",
    "new-office": "generate a furnished office for so many agents",
    "render": "draw an office as Pixel Agents does",
    "slice": "cut a sheet into furniture items",
}
_ERROR_ICON = 0x10


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = argparse.ArgumentParser(prog=f"asset-manager {name}", description=COMMANDS[name])
    else:
        name, parser = "window", _window_parser()
    parser.add_argument(
        "--base", metavar="DIR", help="the base art (default: Pixel Agents' own, else built in)"
    )
    parser.add_argument("--pack", metavar="DIR", action="append", default=[], help="add a pack; repeatable")
    parser.add_argument("--extras", action="store_true", help="add Extras, the editor's own furniture pack")
    command = module_of(name)
    command.configure(parser)
    args = parser.parse_intermixed_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = int(command.run(args))
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (AssetError, OSError) as error:
        _report(cause_of(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _report(cause: str) -> None:
    if sys.platform == "win32" and sys.stderr is None:
        # Started without a console, and Qt may be the very thing that failed.
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, cause, "Asset Manager", _ERROR_ICON)
    else:
        print(f"asset-manager: {cause}", file=sys.stderr)


def module_of(command: str) -> ModuleType:
    return import_module(f"ui.cli.{command.replace('-', '_')}")


def _window_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:<15}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="asset-manager",
        description="Edit the furniture, offices and characters of Pixel Agents.",
        epilog=f"commands (asset-manager COMMAND --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"asset-manager {__version__}")
    return parser
