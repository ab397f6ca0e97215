"""One file's art as the named pictures and animations that its layers, tags and slices make of it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from PIL.Image import Image

from asset_manager import limits
from asset_manager.aseprite.document import Slice, SliceKey, Tag
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.manifest import FRAME_SECONDS
from asset_manager.furniture.roles import guess_cell, named_role
from asset_manager.furniture.variants import Cell
from asset_manager.pixels.geometry import Rect, around
from asset_manager.pixels.masks import drawn_pixels
from asset_manager.pixels.painting import same_pixels
from asset_manager.png import blank
from asset_manager.readers.reader import Artwork, check_frames

_UNNAMED = re.compile(r"(?:tag|slice)[\s_-]*[0-9]*", re.IGNORECASE)
_SLICED_SHARE = 0.9


@dataclass(frozen=True)
class Part:
    """A picture or an animation within a file."""

    label: str
    """The layers, tag and slice that it comes from; empty for the whole file."""
    frames: tuple[Blob, ...]
    milliseconds: tuple[int, ...]
    stem: str
    """The name of its item."""
    cell: Cell = field(default_factory=Cell)
    is_loose: bool = False
    """It was a file of its own before it was packed, so its name is read as a file's."""

    def narrowed(self, name: str, stem: str, cell: Cell) -> "Part":
        roles = (own if own is not None else new for own, new in zip(self.cell, cell, strict=True))
        label = f"{self.label}, {name}" if self.label else name
        return replace(self, label=label, stem=f"{self.stem} {stem}".strip(), cell=Cell._make(roles))


def split_artwork(artwork: Artwork, name: str) -> tuple[list[Part], list[str]]:
    """The parts, and what the user should know of the split. Tags count first, then layers, then slices."""
    whole = Part("", artwork.frames, artwork.milliseconds or (0,) * len(artwork.frames), name)
    if artwork.names:
        return _packed(artwork, whole), []
    tags = _with_roles([tag.name for tag in artwork.tags])
    layers = _with_roles(list(artwork.layers), after=[tags])
    slices = _with_roles([each.name for each in artwork.slices], after=[tags, layers])
    if not (tags or layers or slices):
        slices = _as_items([each.name for each in artwork.slices]) if _are_sprites(artwork) else {}
        tags = _as_items([tag.name for tag in artwork.tags]) if _are_runs(artwork) and not slices else {}
    if not (tags or layers or slices):
        return [whole], []
    length = sum(len(artwork.tags[at].frames) for at in tags) or len(whole.frames)
    size = artwork.frames[0].image.size
    check_frames(max(1, len(layers)) * length, *size, limits.PICTURES)
    if slices:
        keys = [key for at in slices for key in artwork.slices[at].keys]
        width = min(size[0], max((key.width for key in keys), default=0))
        height = min(size[1], max((key.height for key in keys), default=0))
        check_frames(
            max(1, len(layers)) * len(slices) * max(length, len(whole.frames)), width, height, limits.PICTURES
        )
    parts, notes = [whole], []
    if layers:
        named = list(artwork.layers.items())
        parts = [
            replace(whole, frames=named[at][1]).narrowed(named[at][0], *role) for at, role in layers.items()
        ]
    if slices:
        parts = [_sliced(part, artwork.slices[at], role) for part in parts for at, role in slices.items()]
    if tags:
        runs = [(artwork.tags[at], role) for at, role in tags.items()]
        loose = sorted(set(range(len(whole.frames))).difference(*(tag.frames for tag, _ in runs)))
        if loose and [role for _, role in runs] == [("", Cell(state="on"))]:
            runs.append((Tag(f"frame {loose[0] + 1}", loose[0], loose.pop(0)), ("", Cell(state="off"))))
        if loose:
            frames = f"frame{'s' * (len(loose) > 1)} {', '.join(str(frame + 1) for frame in loose)}"
            notes.append(f"No tag with a view or a state covers {frames}, so that is left out.")
        parts = [_picked(part, tag.frames).narrowed(tag.name, *role) for part in parts for tag, role in runs]
    parts = [drawn for part in parts if (drawn := _without_blanks(part, bool(layers or slices))).frames]
    return _labelled_apart(parts if slices else _trimmed(parts)) or [whole], notes


def repeat_long_frames(frames: Sequence[Blob], milliseconds: Sequence[int]) -> tuple[Blob, ...]:
    """Pixel Agents shows every frame equally long, so a long one is repeated. A short one is still kept."""
    if all(same_pixels(frame.image, frames[0].image) for frame in frames[1:]):
        return (frames[0],)
    if len(frames) > limits.FRAMES:
        raise AssetError(f"{len(frames)} frames are more than the limit of {limits.FRAMES} for an animation")
    repeats = [max(0, int(each / 1000 / FRAME_SECONDS + 0.5) - 1) for each in milliseconds]
    share = min(1, max(0, limits.FRAMES - len(frames)) / max(1, sum(repeats)))
    # A Blob tells its sprite, so each showing needs one of its own.
    return tuple(
        Blob.of_image(frame.image)
        for frame, more in zip(frames, repeats, strict=True)
        for _ in range(1 + int(more * share))
    )


_Roles = dict[int, tuple[str, Cell]]
"""The stem and the cell of those tags, layers or slices that are used, by their index."""


def _labelled_apart(parts: list[Part]) -> list[Part]:
    """Aseprite lets two tags or slices have one name."""
    seen: Counter[str] = Counter()
    labelled = []
    for part in parts:
        seen[part.label] += 1
        labelled.append(replace(part, label=f"{part.label} ({n})") if (n := seen[part.label]) > 1 else part)
    return labelled


def _packed(artwork: Artwork, whole: Part) -> list[Part]:
    """Frames with durations are animations already. Others are told from variants as loose files are."""
    singles = {name: [at] for at, name in enumerate(artwork.names)}
    if not artwork.milliseconds and len(singles) < len(artwork.names):
        singles = {f"{name} {at + 1}": [at] for at, name in enumerate(artwork.names)}
    return [
        replace(
            _picked(whole, run),
            label=name or whole.stem,
            stem=name if guess_cell(name)[0] else f"{whole.stem} {name}".strip(),
            is_loose=True,
        )
        for name, run in (artwork.named_runs if artwork.milliseconds else singles).items()
    ]


def _with_roles(names: Sequence[str], after: Sequence[_Roles] = ()) -> _Roles:
    """Views from layers go well with states from tags, but not with views from tags."""
    found = {at: named_role(name) for at, name in enumerate(names)}
    roles = {at: (stem, cell) for at, (stem, cell) in found.items() if cell.orientation or cell.state}

    def kinds(some: _Roles) -> set[int]:
        return {kind for _, cell in some.values() for kind in (0, 1) if cell[kind]}

    if any(kinds(roles) & kinds(earlier) for earlier in after):
        return {}
    stems = [stem for stem, _ in roles.values()]
    # Words such as `side table` or `power up` are roles only beside others of the same thing.
    if "" not in stems and len(set(stems)) == len(stems):
        return {}
    if len(set(stems)) == 1 and (not stems[0] or len(roles) == len(found)):
        return {at: ("", cell) for at, (_, cell) in roles.items()}
    return roles if "" in stems else {**_as_items(names), **roles}


def _as_items(names: Sequence[str]) -> _Roles:
    return {at: (str(at + 1) if _UNNAMED.fullmatch(name) else name, Cell()) for at, name in enumerate(names)}


def _are_runs(artwork: Artwork) -> bool:
    """Whether the tags part the frames into separate animations, with none left over."""
    covered = sorted(frame for tag in artwork.tags for frame in range(tag.first, tag.last + 1))
    return len(artwork.tags) > 1 and covered == list(range(len(artwork.frames)))


def _are_sprites(artwork: Artwork) -> bool:
    """Slices also mark hit boxes and pivots, but those leave much of the art outside."""
    if len(artwork.slices) < 2:
        return False
    rest = (first := artwork.frames[0].image).copy()
    for each in artwork.slices:
        if box := _box(each.at(0), rest):
            rest.paste((0, 0, 0, 0), box)
    return drawn_pixels(rest) < (1 - _SLICED_SHARE) * drawn_pixels(first)


def _box(key: SliceKey | None, image: Image) -> Rect | None:
    if key is None:
        return None
    return Rect.at((key.x, key.y), (key.width, key.height)).intersection(Rect(0, 0, *image.size))


def _picked(part: Part, indexes: Iterable[int]) -> Part:
    kept = list(indexes)
    frames, milliseconds = (part.frames[at] for at in kept), (part.milliseconds[at] for at in kept)
    return replace(part, frames=tuple(frames), milliseconds=tuple(milliseconds))


def _sliced(part: Part, found: Slice, role: tuple[str, Cell]) -> Part:
    """A slice that names a thing is that thing, whatever the file is called."""
    boxes = ((frame.image, _box(found.at(at), frame.image)) for at, frame in enumerate(part.frames))
    frames = tuple(Blob.of_image(image.crop(box) if box else blank(1, 1)) for image, box in boxes)
    stem = "" if guess_cell(role[0])[0] else part.stem
    return replace(part, frames=frames, stem=stem).narrowed(found.name, *role)


def _without_blanks(part: Part, is_partial: bool) -> Part:
    """A layer or slice need not be in every frame. Elsewhere an empty frame is a blink, and stays."""
    drawn = [at for at, frame in enumerate(part.frames) if frame.image.getbbox()]
    return _picked(part, drawn) if is_partial or not drawn else part


def _trimmed(parts: list[Part]) -> list[Part]:
    """A desk that turns is drawn on a canvas with room for both ways, so each view keeps only its tiles."""
    drawn: dict[tuple[str, str | None], list[Rect]] = {}
    for part in parts:
        boxes = (Rect(*box) for frame in part.frames if (box := frame.image.getbbox()))
        drawn.setdefault((part.stem, part.cell.orientation), []).extend(boxes)
    tiles = {view: around(boxes).on_tiles() for view, boxes in drawn.items()}
    if len({(box.left, box.right) for box in tiles.values()}) < 2:
        return parts

    def cropped(part: Part) -> tuple[Blob, ...]:
        return tuple(
            Blob.of_image(f.image.crop(tiles[part.stem, part.cell.orientation])) for f in part.frames
        )

    return [replace(part, frames=cropped(part)) for part in parts]
