"""What new art is held against: the colours of other art, and a desk and a person for scale."""

from collections.abc import Sequence

from PIL.Image import Image

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.blobs import Blob
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.pixels.colours import Colour, swatches_of

_MOST_PICTURES = 300


def furniture_palette(pack: Pack, without: str = "") -> tuple[Colour, ...]:
    """The most used opaque colours of the items, but for the one in the folder `without`."""
    items = [item for folder, item in pack.items.items() if folder != without]
    items = items[:: 1 + len(items) // _MOST_PICTURES]
    return _palette_of([art for item in items for sprite in item.sprites if (art := item.art(sprite))])


def sheet_palette(pack: Pack, folder: str, without: str = "") -> tuple[Colour, ...]:
    """Likewise of the sheets in a folder such as `characters`, but for the one at the path `without`."""
    paths = (path for path in pack.files if path.startswith(f"{folder}/") and path.lower().endswith(".png"))
    return _palette_of([pack.files[path] for path in paths if path != without])


def desk_picture(library: Library) -> Image | None:
    source = library.catalog.source("DESK_FRONT")
    return source[0].picture(source[1]) if source else None


def person_picture(library: Library) -> Image | None:
    sheets = library.characters
    return character_clip(sheets[0].blob, Activity.IDLE, Direction.DOWN).at(0) if sheets else None


def _palette_of(pictures: Sequence[Blob]) -> tuple[Colour, ...]:
    """Of very many pictures, an even sample is decoded."""
    sample = pictures[:: 1 + len(pictures) // _MOST_PICTURES]
    return tuple(c for c in swatches_of(art.image for art in sample if not art.image_error) if c[3] == 255)
