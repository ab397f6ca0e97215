"""Items that might stand in for a missing type, judged by its name."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.ids import id_from_name
from asset_manager.furniture.suggestions import Suggestion, suggest

_SAY_NOTHING = {"ASSET", "EXTRA", "FRONT", "BACK", "SIDE", "LEFT", "RIGHT", "ON", "OFF", "NEW"}


def namesakes(catalog: Catalog, missing: str) -> list[str]:
    """Item ids, the likeliest first. Those that share only the category that the name suggests come last."""
    wanted, category = _words(missing), suggest(missing, 1).category
    scored = []
    for item_id in catalog.item_ids():
        item = catalog.items_with_id(item_id)[-1]
        likeness = max(_likeness(wanted, _words(name)) for name in (item_id, item.name))
        is_of_its_kind = item.category == category != Suggestion().category
        if likeness or is_of_its_kind:
            scored.append((-likeness, not is_of_its_kind, len(item_id), item_id))
    return [item_id for *_, item_id in sorted(scored)]


def _likeness(wanted: list[str], words: list[str]) -> int:
    """The last word counts double, since a desk lamp is a lamp."""
    if wanted and "".join(wanted) == "".join(words):
        return len(wanted) + 2
    shared = sum(word in words for word in wanted)
    return shared + (shared > 0 and wanted[-1] == words[-1])


def _words(name: str) -> list[str]:
    words = id_from_name(name).split("_")
    return [word for word in words if len(word) > 1 and word.isalpha() and word not in _SAY_NOTHING]
