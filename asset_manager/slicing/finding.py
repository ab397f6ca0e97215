"""Finding the sprites of a sheet, each with its loose parts."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from statistics import mode

from PIL.Image import Image

from asset_manager.art.tiles import TILE
from asset_manager.errors import AssetError
from asset_manager.pixels.geometry import Rect, around, reading_order
from asset_manager.pixels.masks import visible_mask
from asset_manager.slicing.components import bit_rows, find_components, is_fragment, without_overlaps
from asset_manager.slicing.seams import parted_at_seams

MOST_PIECES = 100_000
WIDEST_GAP = 32
_SAMPLE = 600
"""The pieces from which a sheet's spacing is judged."""
_FAR = 8
"""Nothing is joined by guess across this many clear pixels."""
_CROWDED = 2
"""Where fragments may reach no further than this, sprites lie so close that some may touch."""
_ENOUGH = 6
"""Fewer sprites than this may lie evenly by chance."""
_BUCKET = 32


def find_sprites(image: Image, gap: int | None = None) -> list[Rect]:
    """The drawn bounds of each sprite on a clear ground, in reading order.

    Parts at most `gap` clear pixels apart are one sprite. Without it, the sheet's own spacing decides.
    """
    mask = visible_mask(image)
    rows, reach = bit_rows(mask), None
    if gap is None:
        sample = without_overlaps(islice(find_components(rows, image.width, 0), _SAMPLE), image.width)
        gap, reach = _judge_spacing([piece for piece in sample if not is_fragment(piece)])
        if len(sample) > _SAMPLE / 2 and (depth := sample[-1].bottom + 2 * TILE) < image.height / 4:
            gap = _gap_that_joins(rows[:depth], image.width, gap, reach)
    pieces = list(islice(find_components(rows, image.width, gap), MOST_PIECES + 1))
    if len(pieces) > MOST_PIECES:
        raise AssetError(f"The image falls into more than {MOST_PIECES:,} pieces, so it is hardly a sheet.")
    sprites = without_overlaps(pieces, image.width)
    if reach is not None:
        if len(joined := _with_fragments_joined(sprites, reach)) < len(sprites):
            sprites = without_overlaps(sorted(joined, key=lambda sprite: sprite.bottom), image.width)
        if (reach <= _CROWDED or len(sprites) < 4) and _lie_on_tiles(sprites):
            sprites = parted_at_seams(image, mask, sprites)
    return reading_order(sprites)


def snapped_to_tiles(sprites: list[Rect]) -> list[Rect | None]:
    """Each sprite's tiles on the sheet. None where it shares one, and for all on a sheet without tiles."""
    snapped = [sprite.on_tiles() for sprite in sprites]
    if not _lie_on_tiles(sprites):
        return [None] * len(sprites)
    owners: dict[tuple[int, int], int] = {}
    sharing: set[int] = set()
    for index, sprite in enumerate(sprites):
        for tile in _cells(sprite, TILE):
            if owners.setdefault(tile, index) != index:
                sharing |= {index, owners[tile]}
    return [None if index in sharing else tiles for index, tiles in enumerate(snapped)]


def _lie_on_tiles(sprites: list[Rect]) -> bool:
    """On such a sheet, hardly a sprite reaches into more columns than its width needs."""
    astride = sum(left % TILE + -right % TILE >= TILE for left, _, right, _ in sprites)
    return astride <= len(sprites) / 6


def _judge_spacing(bodies: list[Rect]) -> tuple[int, int]:
    """The widest gap within one sprite: between its large parts, and between a fragment and the rest.

    Large parts belong together when few lie so close, and the other sprites lie clearly further apart
    or were packed at one distance.
    """
    near = Neighbours(bodies)
    gaps = [
        min((body.gap_to(bodies[other]) for other in near.of(body, _FAR) if other != index), default=_FAR)
        for index, body in enumerate(bodies)
    ]
    within, spacing = 0, _packed_at(gaps)
    for gap in (1, 2, 3):
        # Among few sprites a distance may be missing by chance, so they need a wider margin.
        clearly, share = (max(2 * gap, gap + 2), 1 / 4) if len(bodies) >= 20 else (_FAR, 1 / 2)
        are_few = sum(other <= gap for other in gaps) < len(gaps) * share
        stand_out = gap < spacing or not any(gap < other < clearly for other in gaps)
        if gap in gaps and are_few and stand_out:
            within = gap
    between = min((gap for gap in gaps if gap > within), default=_FAR)
    return within, min(between, _FAR - 1) - 1


def _packed_at(gaps: list[int]) -> int:
    """The distance at which trimmed sprites were packed, else 0. Sprites in cells often lie further apart."""
    usual = mode(gaps) if len(gaps) >= _ENOUGH else 0
    is_even = gaps.count(usual) > len(gaps) / 2 and sum(gap > usual for gap in gaps) <= len(gaps) / 10
    return usual if is_even and usual < _FAR else 0


def _gap_that_joins(rows: list[int], width: int, gap: int, reach: int) -> int:
    """A wider gap that joins these rows' fragments by itself, which is far quicker than one by one."""

    def whole(pieces: list[Rect]) -> set[Rect]:
        return {piece for piece in pieces if piece.bottom < len(rows) - _FAR}

    wanted = whole(_with_fragments_joined(without_overlaps(find_components(rows, width, gap), width), reach))
    gaps = range(gap, max(reach, _CROWDED) + 1)
    return next(
        (g for g in gaps if whole(without_overlaps(find_components(rows, width, g), width)) == wanted), gap
    )


def _with_fragments_joined(pieces: list[Rect], reach: int) -> list[Rect]:
    """Each fragment goes to the nearest piece within reach; of equals, to the one that grows least.

    On a crowded sheet a small one reaches as far as the next sprite lies. A long one may be a sprite itself.
    """
    fragments = [index for index, piece in enumerate(pieces) if is_fragment(piece)]
    if not fragments:
        return pieces
    near = Neighbours(pieces)
    links = []
    for index in fragments:
        fragment = pieces[index]
        most = reach if max(fragment.width, fragment.height) > TILE else max(reach, _CROWDED)
        for other in near.of(fragment, most):
            if other != index and (gap := fragment.gap_to(pieces[other])) <= most:
                links.append((gap, around((fragment, pieces[other])).area - pieces[other].area, index, other))
    bounds, leaders = dict(enumerate(pieces)), list(range(len(pieces)))
    # A cluster takes in fragments, but never a second body.
    has_body = [True] * len(pieces)
    for index in fragments:
        has_body[index] = False

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = index = leaders[leaders[index]]
        return index

    for _, _, index, other in sorted(links):
        one, two = leader(index), leader(other)
        if one != two and not (has_body[one] and has_body[two]):
            leaders[one], has_body[two] = two, has_body[one] or has_body[two]
            bounds[two] = around((bounds.pop(one), bounds[two]))
    return list(bounds.values())


class Neighbours:
    """A spatial index that finds the rectangles near a place."""

    def __init__(self, rects: list[Rect]) -> None:
        self._buckets: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, rect in enumerate(rects):
            for cell in _cells(rect, _BUCKET):
                self._buckets[cell].append(index)

    def of(self, rect: Rect, reach: int) -> set[int]:
        cells = _cells(rect.grown(reach + 1), _BUCKET)
        return {index for cell in cells for index in self._buckets.get(cell, ())}


def _cells(rect: Rect, side: int) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = rect
    for row in range(top // side, (bottom - 1) // side + 1):
        for column in range(left // side, (right - 1) // side + 1):
            yield column, row
