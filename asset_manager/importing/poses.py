"""A character's or a pet's sheet from animations that are named like `walk down`."""

import re
from collections.abc import Mapping, Sequence

from PIL.Image import Image

from asset_manager.aseprite.document import Tag
from asset_manager.characters.kinds import PET, SheetKind
from asset_manager.characters.mapping import (
    SheetMapping,
    aligned,
    apply_mapping,
    imported_sheet,
    shrunk_to_fit,
)
from asset_manager.furniture.roles import VIEW_WORDS
from asset_manager.pixels.painting import same_pixels
from asset_manager.png import flipped
from asset_manager.readers.reader import Artwork, grid_of

_ACTIVITY_WORDS = {
    "walk": "walk walking move moving",
    "run": "run running",
    "idle": "idle stand standing",
    "type": "type typing work working",
    "sit": "sit sitting",
    "read": "read reading",
}
_ACTIVITY_OF = {word: activity for activity, words in _ACTIVITY_WORDS.items() for word in words.split()}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ROWS = {"front": "down", "back": "up", "right": "sideways"}

Poses = Mapping[tuple[str, str], list[Image]]
"""Frames by activity and view. Either is empty if the name does not say it."""


def named_poses(artwork: Artwork) -> tuple[Poses, list[str]]:
    """The poses, and the names that are none."""
    runs = _runs(artwork)
    words_of = {name: [word.lower() for word in _WORD.findall(name)] for name in runs}
    shared = {
        word for words in words_of.values() for word in words if all(word in w for w in words_of.values())
    }
    poses: dict[tuple[str, str], list[Image]] = {}
    others = []
    for name, images in runs.items():
        words = words_of[name]
        activity = next((_ACTIVITY_OF[word] for word in words if word in _ACTIVITY_OF), "")
        views = [VIEW_WORDS[word].replace("side", "right") for word in words if word in VIEW_WORDS]
        pose = activity, "".join(views)
        # Without an activity, a name of more than its view is one that we do not know: `attack left`.
        if len(views) > 1 or pose in poses or not (activity or (views and len(set(words) - shared) <= 1)):
            others.append(name)
        else:
            poses[pose] = images
    return poses, others


def is_figure(artwork: Artwork) -> bool:
    """Furniture may idle, run or work too, but it does not walk."""
    poses, others = named_poses(artwork)
    walks = any(activity == "walk" or (activity == "run" and view) for activity, view in poses)
    # A texture atlas may hold one walker among much else.
    return walks and not (artwork.names and len(others) > 4 * len(poses))


def posed_sheet(artwork: Artwork, kind: SheetKind, factor: int = 1) -> tuple[Image, list[str]] | None:
    """The sheet that Pixel Agents reads, and what it lacks or leaves out. None if no name gives a pose."""
    poses, others = named_poses(artwork)
    if not poses:
        return None
    notes = [f"Pixel Agents has no place for {', '.join(f'“{name}”' for name in others)}."] if others else []
    facing = [_facing(poses, view) for view in _ROWS]
    if missing := [direction for direction, own in zip(_ROWS.values(), facing, strict=True) if not own]:
        directions = " or ".join(filter(None, (", ".join(missing[:-1]), missing[-1])))
        notes.append(f"No frames are named to face {directions}, so others stand in.")
    stand_in = _facing(poses, "") or _facing(poses, next(iter(poses))[1])
    rows = [_row(own or stand_in, kind) for own in facing]
    used = {id(image) for row in rows for image in row}
    if any(id(image) not in used for (_, view), run in poses.items() if view != "left" for image in run[2:]):
        notes.append("Pixel Agents plays only two or three frames of each pose, so some are left out.")
    source = grid_of(rows)
    width, height = source.width // len(kind.columns), source.height // len(rows)
    columns = tuple(range(len(kind.columns)))
    mapping = aligned(source, SheetMapping(kind, (width, height), width, shrink=factor, columns=columns))
    if apply_mapping(source, mapping).cut_pixels:
        mapping = shrunk_to_fit(source, mapping)
        notes.append(f"The figure is shrunk {mapping.shrink:g} times to fit its frames.")
    return imported_sheet(source, mapping).sheet, notes


def _runs(artwork: Artwork) -> dict[str, list[Image]]:
    """The frames of each name: of packed pictures, or else of tags within layers."""
    runs: dict[str, list[Image]] = {}
    if artwork.names:
        return {name: [artwork.frames[at].image for at in run] for name, run in artwork.named_runs.items()}
    for layer, frames in (artwork.layers or {"": artwork.frames}).items():
        for tag in artwork.tags or [Tag("", 0, len(frames) - 1)]:
            if name := f"{layer} {tag.name}".strip():
                runs.setdefault(name, [frames[at].image for at in tag.frames])
    return runs


def _facing(poses: Poses, view: str) -> dict[str, list[Image]]:
    """The frames of each activity. A left stands in for a missing right."""
    mirrored = {a: [*map(flipped, run)] for (a, v), run in poses.items() if (view, v) == ("right", "left")}
    return mirrored | {activity: run for (activity, other), run in poses.items() if other == view}


def _row(activities: Mapping[str, list[Image]], kind: SheetKind) -> list[Image]:
    def first_of(*names: str) -> list[Image]:
        return next((activities[name] for name in names if name in activities), [])

    step, stand, other_step = _stride(first_of("walk", "run", "", "idle", *activities))
    idle = first_of("idle") or [stand]
    if kind is PET:
        return [idle[0], step, other_step, *_spread(idle, 3)]
    typing = first_of("type", "sit", "read") or idle[:1]
    stand = stand if len(first_of("walk", "run", "")) == 3 else idle[0]
    return [step, stand, other_step, *_spread(typing, 2), *_spread(first_of("read") or typing, 2)]


def _stride(walk: Sequence[Image]) -> tuple[Image, Image, Image]:
    """One step, the pose between, and the other step."""
    if len(walk) == 3:
        return walk[0], walk[1], walk[2]
    if len(walk) == 4 and same_pixels(walk[0], walk[2]):
        return walk[1], walk[0], walk[3]
    return walk[0], walk[len(walk) // 4], walk[len(walk) // 2]


def _spread(run: Sequence[Image], count: int) -> list[Image]:
    return [run[at * len(run) // count] for at in range(count)]
