"""Built characters in a pack: an ordinary sheet, and the recipe in its sidecar."""

import contextlib
import hashlib

from PIL.Image import Image

from asset_manager.blobs import Blob
from asset_manager.builder.compositing import draw_sheet
from asset_manager.builder.recipe import Recipe, parse_choice
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.sheets import Placed, add_character
from asset_manager.characters.sidecar import (
    StoredChoice,
    name_character,
    read_sidecar,
    sidecar_path,
    with_sidecar,
)
from asset_manager.errors import AssetError, errors_named
from asset_manager.packs.library import numbered_files
from asset_manager.packs.pack import Pack
from asset_manager.pixels.colours import hex_of


def add_built(pack: Pack, recipe: Recipe, name: str = "") -> Placed:
    pack, path = add_character(pack, Blob.of_image(draw_sheet(recipe)))
    return Placed(_with_recipe(name_character(pack, path, name), path, recipe), path)


def rebuild(pack: Pack, path: str, recipe: Recipe) -> Pack:
    """Draws the sheet anew, over whatever it held."""
    return _with_recipe(pack.with_files({path: Blob.of_image(draw_sheet(recipe))}), path, recipe)


def _with_recipe(pack: Pack, path: str, recipe: Recipe) -> Pack:
    parts = {
        slot: StoredChoice.of(part=part, colour=colour and hex_of((*colour, 255)))
        for slot, (part, colour) in recipe.choices.items()
    }
    sidecar = read_sidecar(pack, path).with_(parts=parts, drawn=_digest(pack.files[path].image))
    return with_sidecar(pack, path, sidecar)


def recipe_of(pack: Pack, path: str) -> Recipe | None:
    """None for a character that was not built."""
    if (parts := read_sidecar(pack, path).parts) is None:
        return None
    with errors_named(sidecar_path(path)):
        return Recipe({slot: parse_choice(slot, each.part, each.colour) for slot, each in parts.items()})


def recipes_in(pack: Pack) -> list[Recipe]:
    """Those that can be read."""
    recipes = []
    for _, path in numbered_files(pack, CHARACTER.folder):
        with contextlib.suppress(AssetError):
            recipes.append(recipe_of(pack, path))
    return list(filter(None, recipes))


def has_own_pixels(pack: Pack, path: str) -> bool:
    """Whether the sheet was drawn on or recoloured after the builder made it."""
    sheet = pack.files[path]
    return not sheet.image_error and _digest(sheet.image) != read_sidecar(pack, path).drawn


def _digest(sheet: Image) -> str:
    # Other programs may save any colour under a clear pixel; premultiplying takes it out.
    return hashlib.sha256(sheet.convert("RGBa").tobytes()).hexdigest()
