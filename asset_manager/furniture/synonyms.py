"""Everyday words for one kind of furniture, so that a search finds it by any of them."""

import re

_KINDS = (
    "picture painting poster",
    "trash rubbish garbage wastebasket",
    "light lamp",
    "couch sofa",
    "monitor screen computer",
    "cup mug",
    "seat chair armchair stool bench",
    "plant cactus",
    "fridge refrigerator",
    "tv television",
    "shelf shelves bookcase",
    "phone telephone",
)
_ALIKE = {word: kind.split() for kind in _KINDS for word in kind.split()}


def synonyms(word: str) -> re.Pattern[str] | None:
    """Finds them as whole words, so that a cup is no cupboard. `word` is in small letters."""
    alike = _ALIKE.get(word) or _ALIKE.get(word.removesuffix("s"))
    return re.compile(f"(?<![a-z])({'|'.join(alike)})s?(?![a-z])") if alike else None
