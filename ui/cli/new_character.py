"""asset-manager new-character"""

import argparse
from pathlib import Path
from random import Random

from asset_manager.builder.parts import slots
from asset_manager.builder.randomizing import random_recipe
from asset_manager.builder.recipe import Choice, parse_choice
from asset_manager.builder.storing import add_built
from asset_manager.errors import AssetError
from asset_manager.storage.saving import save_pack
from ui.cli.common import output_pack, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="PACK", type=Path, help="the pack that gets the character")
    parser.add_argument("--seed", metavar="N", type=int, help="picks what --part leaves open")
    parser.add_argument(
        "--part",
        metavar="SLOT=NAME[:RRGGBB]",
        type=_part,
        action="append",
        default=[],
        help="a part and its colour, such as top=hoodie:46A457; repeatable",
    )
    parser.add_argument("--list", action="store_true", help="print the slots and their parts")
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> int:
    if args.list:
        for slot in slots():
            print(f"{slot.name}: {' '.join(part.name for part in slot.parts)}")
        return 0
    if args.output is None:
        args.refuse("name the pack with -o, or give --list")
    before, asked = output_pack(args.output), dict(args.part)
    recipe = random_recipe(Random(args.seed), asked)
    pack, path = add_built(before, recipe)
    save_pack(before, pack)
    for name in asked:
        if recipe.part(name).file and (cover := recipe.hidden_by(name)):
            say(f"{name}={recipe.part(name).name} does not show with {cover.name}")
    print(pack.assets / path)
    return 0


def _part(text: str) -> tuple[str, Choice]:
    slot, equals, value = text.lower().partition("=")
    name, colon, colour = value.partition(":")
    try:
        if not equals:
            raise AssetError(f"{text!r} is not SLOT=NAME or SLOT=NAME:RRGGBB; --list prints the names")
        return slot, parse_choice(slot, name, colour if colon else None)
    except AssetError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
