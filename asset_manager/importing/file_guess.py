"""What one picture is, going by its file's name and its pixels."""

import re
from dataclasses import replace
from pathlib import Path

from asset_manager import limits
from asset_manager.blobs import Blob
from asset_manager.characters.guess import looks_like_character_sheet
from asset_manager.characters.recognition import may_show_person, shows_people
from asset_manager.furniture.suggestions import suggest
from asset_manager.furniture.variants import Cell
from asset_manager.importing import shapes
from asset_manager.importing.rough import guess_cleanup, rough_notes
from asset_manager.importing.sources import Source, Use
from asset_manager.pixels.enlargement import enlarged_by, reduced, shrunk

_STRIP_ENDING = re.compile(
    r"[\s_.-]+(?:strip|anim|animation|animated|frames)[\s_-]*([0-9]{0,3})$", re.IGNORECASE
)
_SCALE_ENDING = re.compile(r"[\s_@-]+(?:[0-9]{1,2}x|x[0-9]{1,2})$", re.IGNORECASE)
EXPORT_ENDING = re.compile(
    r"(?:[\s_-](?:(?:sprite[\s_-]?)?sheet|[0-9]{2,3}x[0-9]{2,3})){1,2}$", re.IGNORECASE
)
"""What drawing programs and art packs put after the name and its roles."""
_BARE_FRAME = re.compile(r"frame[\s_-]*(?=[0-9]+$)", re.IGNORECASE)
_CAMEL_CASE = re.compile(r"(?:[A-Z]{2,}|[A-Z]?[a-z]{2,})(?:[A-Z][a-z]+|[0-9]+)+")
_NUMBERED_WORD = re.compile(r"([^\W\d_]{2,})([0-9]+)")
_NEXT_WORD = re.compile(r"(?<=[A-Za-z])(?=[A-Z][a-z]|[0-9])")
_MAY_BE_PERSON = "It is taken for furniture, but may be one person in poses. If so, import it as a character."


def guess_source(path: Path, frames: tuple[Blob, ...], *, is_item: bool) -> Source:
    factor = enlarged_by([frame.image for frame in frames])
    name = path.stem.removesuffix(".png")
    name = _SCALE_ENDING.sub("", name) if factor > 1 else name
    bare = EXPORT_ENDING.sub("", name)
    ending = _STRIP_ENDING.search(bare)
    source = Source(
        path, _in_words(bare[: ending.start()] if ending else bare), frames, Use.PART, factor=factor
    )
    cell = source.roles[1]
    is_final = len(frames) > 1 or (cell.frame is not None and (cell.orientation or cell.state) and not ending)
    is_open = not (is_final or is_item or cell.orientation or cell.state)
    if is_open and (looks_like_character_sheet(path.stem, frames[0].image) or shows_people(frames[0].image)):
        return replace(source, use=Use.CHARACTER)
    if not ending and (cleanup := guess_cleanup([shrunk(frame, factor) for frame in frames])):
        if cleanup.shrinks and not cleanup.is_sheet and suggest(source.name, 1).can_place_on_surfaces:
            # Its shape alone would make a lamp or a mug as large as a person.
            cleanup = replace(cleanup, tiles=(1, 1) if cleanup.tiles[0] <= 2 else (2, 1))
        return replace(source, use=Use.SHEET if cleanup.is_sheet and not is_item else Use.PART).cleaned(
            cleanup
        )
    image = reduced(frames[0].image, factor)
    may_be_person = is_open and not ending and may_show_person(frames[0].image)
    source = replace(source, doubts=(_MAY_BE_PERSON,) if may_be_person else rough_notes(image))
    if is_final:
        return source
    if ending and ending[1] and 2 <= int(ending[1]) <= limits.FRAMES and image.width % int(ending[1]) == 0:
        return replace(source, use=Use.STRIP, count=int(ending[1]))
    if strip := shapes.guess_strip(
        image, hinted=bool(ending) or (is_item and image.width > shapes.LARGEST_ITEM)
    ):
        return replace(source, use=Use.COLUMN if strip[1] else Use.STRIP, count=strip[0])
    is_part = is_item or (bool(cell.orientation or cell.state) and bare == name)
    if not is_part and shapes.looks_like_sheet(image):
        return replace(source, name=path.stem, use=Use.SHEET)
    # Without roles or frames, an ending may be a part of the name: `bed_sheet`, `rug_32x16`.
    return replace(source, name=_in_words(name if cell == Cell() else bare))


def _in_words(name: str) -> str:
    """`SofaFront` and `fan1` are read as two words. `frame_1` names no item, so its folder does."""
    if bare := _BARE_FRAME.match(name):
        return name[bare.end() :]
    if not name.isascii() and (numbered := _NUMBERED_WORD.fullmatch(name)):
        return " ".join(numbered.groups())
    return _NEXT_WORD.sub(" ", name) if _CAMEL_CASE.fullmatch(name) else name
