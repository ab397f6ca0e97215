"""What an item's name says about its category and about where it is placed."""

from typing import NamedTuple

from asset_manager.furniture.ids import id_from_name

_CATEGORY_WORDS = {
    "desks": "desk table counter workbench workstation",
    "chairs": "chair armchair sofa couch bench stool seat beanbag pouf ottoman throne",
    "electronics": "pc computer laptop monitor screen tv television printer copier server router phone "
    "telephone lamp fan radio speaker keyboard microwave toaster kettle machine console projector",
    "storage": "cabinet cupboard drawer locker crate box chest barrel wardrobe dresser bookcase rack safe "
    "fridge refrigerator",
    "wall": "painting poster picture portrait clock whiteboard blackboard corkboard window bookshelf shelf "
    "shelves sign mirror calendar map banner curtain flag",
    "decor": "plant cactus tree bonsai fern palm pot vase flower rug statue trophy globe candle aquarium",
}
_CATEGORY_OF = {word.upper(): name for name, words in _CATEGORY_WORDS.items() for word in words.split()}
_ON_DESKS = {
    *("PC", "COMPUTER", "LAPTOP", "MONITOR", "PHONE", "TELEPHONE", "KEYBOARD", "RADIO", "MICROWAVE"),
    *("TOASTER", "KETTLE", "MUG", "CUP", "COFFEE", "BOOK", "NOTEBOOK", "BOTTLE", "CANDLE", "TROPHY"),
}
_PLACES = {"WALL": "wall", "HANGING": "wall", "DESK": "desk", "DESKTOP": "desk", "TABLE": "desk"}
_PLACES |= {"ALARM": "desk", "FLOOR": "floor", "STANDING": "floor", "GRANDFATHER": "floor"}


class Suggestion(NamedTuple):
    """Properties for a new item, under the names that a manifest gives them."""

    category: str = "misc"
    background_tiles: int = 0
    can_place_on_walls: bool = False
    can_place_on_surfaces: bool = False


def suggest(name: str, rows: int, category: str | None = None) -> Suggestion:
    """The last known word names the thing and those before it its place: a coffee table, a desk lamp."""
    words = [_singular(word) for word in id_from_name(name).split("_")]
    at = max((at for at, word in enumerate(words) if word in _CATEGORY_OF or word in _ON_DESKS), default=None)
    thing, before = ("", words[:-1]) if at is None else (words[at], words[:at])
    place = next((_PLACES[word] for word in reversed(before) if word in _PLACES), None)
    usual = _CATEGORY_OF.get(thing, "misc")
    if usual in ("desks", "chairs"):
        place = None
    category = category or ("wall" if place == "wall" else "decor" if place and usual == "wall" else usual)
    return Suggestion(
        category,
        rows - 1 if category in ("electronics", "decor", "chairs", "storage") else 0,
        category == "wall",
        category != "wall" and (place == "desk" or (thing in _ON_DESKS and not place)),
    )


def _singular(word: str) -> str:
    forms = word, word.removesuffix("S"), word.removesuffix("ES")
    return next((form for form in forms if form in _CATEGORY_OF or form in _ON_DESKS), word)
