"""Correcting the guesses about files that ask for the same item, since they explain each other."""

import re
from collections.abc import Callable
from dataclasses import replace

from asset_manager.furniture.ids import id_from_name
from asset_manager.furniture.roles import guess_cell, roles_last
from asset_manager.furniture.variants import Cell
from asset_manager.importing import shapes
from asset_manager.importing.sources import PART_USES, Source, Use

_FRAME_NUMBER = re.compile(r"(?<![0-9])0[0-9]{3,5}$")


def settle_families(sources: list[Source]) -> list[Source]:
    """The same sources, with names and uses that suit the others of their item."""
    names = roles_last([source.name for source in sources])
    sources = [replace(s, name=n) if s.use in PART_USES else s for s, n in zip(sources, names, strict=True)]
    return _by_family(_by_family(sources, _by_folder), _among_family)


def _by_family(sources: list[Source], settle: Callable[[list[Source]], list[Source]]) -> list[Source]:
    families: dict[str, list[int]] = {}
    for index, source in enumerate(sources):
        if source.use in PART_USES:
            families.setdefault(source.roles[0], []).append(index)
    settled: dict[int, Source] = {}
    for indexes in families.values():
        settled.update(zip(indexes, settle([sources[index] for index in indexes]), strict=True))
    return [settled.get(index, source) for index, source in enumerate(sources)]


def _by_folder(family: list[Source]) -> list[Source]:
    """`red/chair_front` and `blue/chair_front` are two chairs, and neither takes the other's views."""
    places = {(source.path.parent, source.roles[1]) for source in family}
    cells = {cell for _, cell in places}
    if len(cells) in (1, len(places)):
        return family
    return [
        source
        if id_from_name(source.path.parent.name) == source.roles[0]
        else replace(source, name=f"{source.path.parent.name} {source.name}")
        for source in family
    ]


def _among_family(family: list[Source]) -> list[Source]:
    """Files of one stem explain each other: an `off` gives the size of the frames of its `on`."""
    cells = [source.roles[1] for source in family]
    stills = {cell.orientation: s for s, cell in zip(family, cells, strict=True) if cell.state == "off"}
    numbered = [
        s
        for s, cell in zip(family, cells, strict=True)
        if cell.frame is not None and cell[:2] == (None, None) and len(s.frames) == 1
    ]
    # PLANT and PLANT_2 are two plants; FAN_1 and FAN_2 are frames if they look alike.
    images = [source.frames[0].image for source in numbered]
    are_alike = shapes.likeness(images) >= 0.5
    are_frames = Cell() not in cells and (are_alike or _are_rendered(numbered))
    settled = []
    for source, cell in zip(family, cells, strict=True):
        still = stills.get(cell.orientation)
        if source.use is Use.PART and source in numbered and not are_frames:
            is_bare = not guess_cell(source.name)[0] and not source.path.stem.isdecimal()
            source = replace(source, use=Use.SINGLE, name=source.path.stem if is_bare else source.name)
        elif source in numbered[:1] and are_frames and not are_alike:
            note = "It and the next are taken as frames by their numbers, though they look unalike."
            source = replace(source, notes=(*source.notes, note))
        elif still and cell.state == "on" and cell.frame is None and len(source.frames) == 1:
            (width, height), (one_width, one_height) = source.frames[0].image.size, still.frames[0].image.size
            if height == one_height and width % one_width == 0:
                count = width // one_width
                source = (
                    replace(source, use=Use.STRIP, count=count)
                    if count > 1
                    else replace(source, use=Use.PART)
                )
            elif width == one_width and height % one_height == 0 and height > 2 * one_height:
                source = replace(source, use=Use.COLUMN, count=height // one_height)
        settled.append(source)
    return settled


def _are_rendered(numbered: list[Source]) -> bool:
    """Animation programs number frames with four digits. Long runs of such files are rather tiles."""
    is_padded = all(_FRAME_NUMBER.search(source.name) for source in numbered)
    return is_padded and 1 < len(numbered) <= 24 and len({s.frames[0].image.size for s in numbered}) == 1
