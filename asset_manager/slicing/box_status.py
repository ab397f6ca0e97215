"""How each box stands against the pack: what cutting the sheet now would do with it."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from asset_manager.art.tint import Rgb
from asset_manager.blobs import Blob, cached_in_blob
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import Sprite
from asset_manager.packs.pack import Pack
from asset_manager.slicing.naming import ITEM_FIELDS
from asset_manager.slicing.record import MOST_BOXES, Box, read_slicing
from asset_manager.slicing.sheets import box_art, digest_of, lifted_anew, sheet_art

_DEFAULTS = {field: Box.model_fields[field].default for field in ITEM_FIELDS}


class BoxStatus(Enum):
    """What cutting the sheet now would do with a box."""

    NEW = "Not cut yet."
    CHANGED = "Changed since it was cut."
    CUT = "Cut."
    EMPTY = "Nothing is drawn here, so it is not cut."
    DISCARDED = "Discarded: it is kept here, but not cut."
    LEAVING = "Discarded: the next cut removes its sprite."

    @property
    def is_pending(self) -> bool:
        return self in _PENDING


_PENDING = (BoxStatus.NEW, BoxStatus.CHANGED, BoxStatus.LEAVING)


class BoxState(NamedTuple):
    """A box with its status, and the item and sprite that it was cut to."""

    box: Box
    """With the names, roles and properties that its sprite has by now."""
    status: BoxStatus
    item: Item | None = None
    sprite: Sprite | None = None


def box_states(pack: Pack, path: str, earlier: Sequence[BoxState] = ()) -> list[BoxState]:
    """A box whose sprite was deleted counts as discarded, so that no cut brings the sprite back unasked.

    `earlier` is a survey from which nothing but boxes has changed since; the others are not looked at again.
    """
    slicing, sheet = read_slicing(pack, path), pack.files[path]
    background = slicing.background_colour
    homes = {sprite.node.id: (item, sprite) for item in pack.items.values() for sprite in item.sprites}
    surveyed = []
    for box, known in zip(slicing.boxes, chain(earlier, repeat(None)), strict=False):
        home = homes.pop(box.sprite, None) if box.sprite and box.was_cut else None
        if known and known.box is box:
            surveyed.append(known)
            continue
        digest = None if box.discard else _digester(sheet, background)(box)
        if home:
            status = (
                BoxStatus.CUT if digest == box.digest else BoxStatus.CHANGED if digest else BoxStatus.EMPTY
            )
            surveyed.append(BoxState(_as_in(box, *home), BoxStatus.LEAVING if box.discard else status, *home))
        elif box.was_cut or box.discard:
            surveyed.append(BoxState(box.with_(discard=True, digest=None), BoxStatus.DISCARDED))
        else:
            surveyed.append(BoxState(box, BoxStatus.NEW if digest else BoxStatus.EMPTY))
    return surveyed


def pending_among(states: Sequence[BoxState], chosen: Collection[int]) -> list[int]:
    """The boxes that wait to be cut: of the chosen boxes' items, or of all if none is chosen."""
    items = {states[index].box.id for index in chosen}
    return [
        i
        for i, (box, status, *_) in enumerate(states)
        if status.is_pending and (not items or box.id in items)
    ]


def with_new_lifts(
    boxes: Sequence[Box], states: Sequence[BoxState], chosen: Collection[int]
) -> tuple[Box, ...]:
    """For items that now go elsewhere, unless they were drawn on, which the next cut would undo."""
    items = {boxes[index].id for index in chosen}
    for box, _, item, sprite in states:
        if box.id in items and item and sprite:
            art = item.picture(sprite)
            if art is None or digest_of(art) != box.digest:
                items.remove(box.id)
    return tuple(lifted_anew(box) if box.id in items else box for box in boxes)


def _as_in(box: Box, item: Item, sprite: Sprite) -> Box:
    wanted = {field: getattr(item.manifest, field) or default for field, default in _DEFAULTS.items()}
    wanted.update(
        id=item.id, name=item.name, orientation=sprite.orientation, state=sprite.state, frame=sprite.frame
    )
    changes = {field: value for field, value in wanted.items() if value != getattr(box, field)}
    return box.with_(**changes) if changes else box


@cached_in_blob
def _digester(sheet: Blob, background: Rgb | None) -> Callable[[Box], str | None]:
    """Gives the digest of a box's pixels, or None if nothing is drawn in it."""
    whole = sheet_art(sheet, background)

    @lru_cache(maxsize=MOST_BOXES)
    def digest(box: Box) -> str | None:
        art = box_art(whole, box)
        return digest_of(art) if art.getbbox() else None

    return digest
