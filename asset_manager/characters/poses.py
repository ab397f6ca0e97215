"""Figures that lie loose on a picture, as an image model draws them, rather than on a grid."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.characters.heads import Heads, shared_colours
from asset_manager.characters.kinds import SheetKind
from asset_manager.characters.mapping import Pick, SheetMapping
from asset_manager.cleanup.objects import find_objects
from asset_manager.pixels.geometry import Rect
from asset_manager.png import blank

_MOST_POSES = 128
_PLAIN_BACK = 0.25


class PoseSheet(NamedTuple):
    """Loose poses, laid out on a grid."""

    image: Image
    frame: tuple[int, int]
    places: list[Pick]


def find_poses(art: Image) -> list[Rect]:
    """The figures on a clear background, in reading order. Empty unless they are all about one size."""
    parts = find_objects(art)
    poses = [part for part in parts if part.height > max(each.height for each in parts) / 2]
    if not poses or len(poses) > _MOST_POSES:
        return []
    # Figures that touch make one part of twice the size.
    are_apart = all(
        pose.width < 1.9 * min(pose.height, median(each.width for each in poses)) for pose in poses
    )
    return poses if are_apart and sum(p.area for p in poses) > 0.8 * sum(p.area for p in parts) else []


def show_one_person(art: Image, poses: Sequence[Rect]) -> bool:
    """Whether these are three or more upright figures of one height, in the same colours."""
    if len(poses) < 3 or any(pose.height < max(pose.width, 0.8 * poses[0].height) for pose in poses):
        return False
    return median(shared_colours([art.crop(a)], [art.crop(b)]) for a, b in pairwise(poses)) > 0.6


def rows_as_found(poses: Sequence[Rect]) -> list[Pick]:
    places = [Pick(0, 0)]
    for before, pose in pairwise(poses):
        column, row, _ = places[-1]
        starts_row = pose.left < before.right - pose.width / 2
        places.append(Pick(0, row + 1) if starts_row else Pick(column + 1, row))
    return places


def compact_rows(count: int) -> list[Pick]:
    """About as wide as high, which shows the poses largest."""
    columns = math.ceil(math.sqrt(1.5 * count))
    return [Pick(number % columns, number // columns) for number in range(count)]


def lay_out(art: Image, poses: Sequence[Rect], places: list[Pick]) -> PoseSheet:
    width, height = max(pose.width for pose in poses), max(pose.height for pose in poses)
    width, height = width + width // 16 * 2, height + height // 16
    image = blank(width * (max(place.column for place in places) + 1), height * (places[-1].row + 1))
    for pose, (column, row, _) in zip(poses, places, strict=True):
        image.paste(
            art.crop(pose), (column * width + (width - pose.width) // 2, (row + 1) * height - pose.height)
        )
    return PoseSheet(image, (width, height), places)


def assign_poses(sheet: PoseSheet, kind: SheetKind) -> tuple[SheetMapping, str]:
    """The most even pose with a face looks down, one without looks up, and the most lopsided is the side."""
    columns = (0,) * len(kind.columns)
    mapping = SheetMapping(kind, sheet.frame, sheet.frame[0], rows=(0, 0, 0), columns=columns)
    heads = Heads([[sheet.image.crop(mapping.box_of(place))] for place in sheet.places])
    numbers = range(len(sheet.places))
    least, most = (choose(map(heads.lopsidedness, numbers)) for choose in (min, max))
    even = [n for n in numbers if heads.lopsidedness(n) <= least + (most - least) * 0.45]
    up = max(even, key=lambda n: heads.face(even[0], n))
    # A parting in the hair makes a front less even than its back.
    fronts = even + sorted((n for n in numbers if heads.lopsidedness(n) < 0.9 * most), key=heads.lopsidedness)
    down = next((n for n in fronts if heads.face(n, up) > _PLAIN_BACK), even[0])
    up = up if heads.face(down, up) > _PLAIN_BACK else down
    side = max(numbers, key=lambda n: (heads.lopsidedness(n) > 0.8 * most, heads.lean(n, down, up) > 0, -n))
    picks = {}
    for cell in kind.cells:
        stand = (down, up, side)[cell.row]
        # A pose with the same head differs in its legs or arms, and so makes a step.
        steps = [
            n for n in numbers if n != stand and heads.distance(n, stand) < heads.distance(down, side) * 0.4
        ]
        name = kind.columns[cell.column]
        number = (steps + [stand] * 2)[int(name[-1]) - 1] if name.startswith("Walk") else stand
        is_left = cell.row == 2 and side != down and heads.lean(side, down, up) < 0
        picks[cell] = sheet.places[number]._replace(mirrored=is_left)
    missing = " No pose shows the back, so the front stands in for it." if up == down else ""
    doubt = f"The poses lie loose, so which is which is a guess.{missing}"
    return replace(mapping, picks=picks), doubt
