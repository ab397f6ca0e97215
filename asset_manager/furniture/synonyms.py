"""Everyday words for one kind of furniture, so that a search finds it by any of them."""

_KINDS = (
    "picture painting poster",
    "trash rubbish garbage wastebasket",
    "light lamp",
    "couch sofa",
    "monitor screen computer",
    "cup mug",
    "seat chair stool bench",
    "fridge refrigerator",
    "tv television",
    "shelf shelves bookcase",
    "phone telephone",
)
_ALIKE = {word: tuple(kind.split()) for kind in _KINDS for word in kind.split()}


def synonyms(word: str) -> tuple[str, ...]:
    """Of a word in small letters, or of its singular. It may be among them."""
    return _ALIKE.get(word) or _ALIKE.get(word.removesuffix("s"), ())
