"""Each file of an import, with a guess at what it is. The user may correct every guess."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from asset_manager.blobs import Blob
from asset_manager.characters.guess import looks_like_character_sheet
from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.ids import id_from_name
from asset_manager.furniture.variants import Cell, guess_cell
from asset_manager.importing import shapes
from asset_manager.importing.pictures import MOST_FRAMES, image_files, read_frames
from asset_manager.pixels.enlargement import enlarged_by, reduced

_STRIP_ENDING = re.compile(
    r"[\s_.-]+(?:strip|anim|animation|animated|frames)[\s_-]*([0-9]{0,3})$", re.IGNORECASE
)
_SCALE_ENDING = re.compile(r"[\s_@-]+(?:[0-9]{1,2}x|x[0-9]{1,2})$", re.IGNORECASE)
_EXPORT_ENDING = re.compile(
    r"(?:[\s_-](?:(?:sprite[\s_-]?)?sheet|[0-9]{2,3}x[0-9]{2,3})){1,2}$", re.IGNORECASE
)
"""What drawing programs and art packs put after the name and its roles."""
_BARE_FRAME = re.compile(r"frame[\s_-]*(?=[0-9]+$)", re.IGNORECASE)
_CAMEL_CASE = re.compile(r"(?:[A-Z]{2,}|[A-Z]?[a-z]{2,})(?:[A-Z][a-z]+|[0-9]+)+")
_NUMBERED_WORD = re.compile(r"([^\W\d_]{2,})([0-9]+)")
_NEXT_WORD = re.compile(r"(?<=[A-Za-z])(?=[A-Z][a-z]|[0-9])")


class Use(Enum):
    """What an imported file is taken for."""

    PART = "Part of an item, by its name"
    SINGLE = "An item of its own"
    STRIP = "Frames, side by side"
    COLUMN = "Frames, top to bottom"
    SHEET = "A sheet to slice"
    CHARACTER = "A character or pet"
    SKIP = "Left out"


@dataclass(frozen=True)
class Source:
    """One file of an import, with the guesses about it."""

    path: Path
    name: str
    """Gives the item and the roles."""
    frames: tuple[Blob, ...] = ()
    use: Use = Use.SKIP
    count: int = 2
    """Of the frames in a strip."""
    factor: int = 1
    """By which the art was enlarged."""
    category: str | None = None
    """None follows the name."""
    error: str = ""

    @property
    def roles(self) -> tuple[str, Cell]:
        """A name that is all roles, such as `front`, takes its folder's as the item's."""
        stem, cell = guess_cell(self.name)
        return (stem, cell) if stem else (guess_cell(f"{self.path.parent.name} front")[0] or "ITEM", cell)

    @property
    def item_and_role(self) -> tuple[str, str]:
        """The two halves of the name, such as `PC` and `front on 1`."""
        if self.use in (Use.SINGLE, Use.SHEET):
            return self.name, ""
        stem, (orientation, state, frame) = self.roles
        return stem, " ".join(filter(None, (orientation, state, None if frame is None else str(frame + 1))))

    def renamed(self, *, item: str | None = None, role: str | None = None) -> "Source":
        """An item of its own that is given a role becomes a part."""
        old_item, old_role = self.item_and_role
        if role and guess_cell(role)[0]:
            raise AssetError("A role is a view, a state and a frame number, such as “front on 1” or “side”.")
        use = Use.PART if role and self.use is Use.SINGLE else self.use
        return replace(self, name=f"{item or old_item} {old_role if role is None else role}".strip(), use=use)


def read_sources(paths: Sequence[Path], progress: Callable[[int, int], None] | None = None) -> list[Source]:
    """A file that cannot be read is left out, and says why."""
    files, sources = image_files(paths), []
    if not files:
        raise AssetError(f"{paths[0].name} holds no images." if paths else "There are no images to import.")
    for done, path in enumerate(files):
        if progress:
            progress(done, len(files))
        try:
            sources.append(_guessed(path, read_frames(path)))
        except (AssetError, OSError) as error:
            sources.append(Source(path, path.stem, error=cause_of(error)))
    return _by_family(_by_family(sources, _by_folder), _among_family)


def read_sheet(path: Path) -> Source:
    """Takes it as a sheet, whatever it looks like."""
    sheet = read_frames(path)[0]
    return Source(path, path.stem, (sheet,), Use.SHEET, factor=enlarged_by([sheet.image]))


def _by_family(sources: list[Source], settle: Callable[[list[Source]], list[Source]]) -> list[Source]:
    families: dict[str, list[int]] = {}
    for index, source in enumerate(sources):
        if source.use in (Use.PART, Use.STRIP, Use.COLUMN):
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


def _in_words(name: str) -> str:
    """`SofaFront` and `fan1` are read as two words. `frame_1` names no item, so its folder does."""
    if bare := _BARE_FRAME.match(name):
        return name[bare.end() :]
    if not name.isascii() and (numbered := _NUMBERED_WORD.fullmatch(name)):
        return " ".join(numbered.groups())
    return _NEXT_WORD.sub(" ", name) if _CAMEL_CASE.fullmatch(name) else name


def _guessed(path: Path, frames: tuple[Blob, ...]) -> Source:
    factor = enlarged_by([frame.image for frame in frames])
    name = path.stem.removesuffix(".png")
    name = _SCALE_ENDING.sub("", name) if factor > 1 else name
    bare = _EXPORT_ENDING.sub("", name)
    ending = _STRIP_ENDING.search(bare)
    source = Source(
        path, _in_words(bare[: ending.start()] if ending else bare), frames, Use.PART, factor=factor
    )
    cell = source.roles[1]
    if len(frames) > 1 or (cell.frame is not None and (cell.orientation or cell.state) and not ending):
        return source
    if not (cell.orientation or cell.state) and looks_like_character_sheet(path.stem, frames[0].image):
        return replace(source, use=Use.CHARACTER)
    image = reduced(frames[0].image, factor)
    if ending and ending[1] and 2 <= int(ending[1]) <= MOST_FRAMES and image.width % int(ending[1]) == 0:
        return replace(source, use=Use.STRIP, count=int(ending[1]))
    if strip := shapes.guess_strip(image, hinted=bool(ending)):
        return replace(source, use=Use.COLUMN if strip[1] else Use.STRIP, count=strip[0])
    is_part = bool(cell.orientation or cell.state) and bare == name
    if not is_part and shapes.looks_like_sheet(image):
        return replace(source, name=path.stem, use=Use.SHEET)
    # Without roles or frames, an ending may be a part of the name: `bed_sheet`, `rug_32x16`.
    return replace(source, name=_in_words(name if cell == Cell() else bare))


def _among_family(family: list[Source]) -> list[Source]:
    """Files of one stem explain each other: an `off` gives the size of the frames of its `on`."""
    cells = [source.roles[1] for source in family]
    stills = {cell.orientation: s for s, cell in zip(family, cells, strict=True) if cell.state == "off"}
    numbered = [
        s
        for s, cell in zip(family, cells, strict=True)
        if cell.frame is not None and cell[:2] == (None, None)
    ]
    # PLANT and PLANT_2 are two plants; FAN_1 and FAN_2 are frames if they look alike.
    are_frames = Cell() not in cells and shapes.likeness([s.frames[0].image for s in numbered]) >= 0.5
    settled = []
    for source, cell in zip(family, cells, strict=True):
        still = stills.get(cell.orientation)
        if source.use is Use.PART and source in numbered and not are_frames:
            is_bare = not guess_cell(source.name)[0] and not source.path.stem.isdecimal()
            source = replace(source, use=Use.SINGLE, name=source.path.stem if is_bare else source.name)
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
