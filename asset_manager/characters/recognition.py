"""Telling what kind of sheet a picture is, who is on it, and how sure that is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art.characters import FRAME_WIDTH
from asset_manager.characters.conventions import Convention, FrameGrid
from asset_manager.characters.four_directions import Reading, find_reading, lines_of, people_by, people_of
from asset_manager.characters.frame_grid import frames_across
from asset_manager.characters.guess import fitted_mapping, guess_mapping, has_own_shape, mapping_doubt
from asset_manager.characters.heads import Heads, shared_colours
from asset_manager.characters.kinds import CHARACTER, SheetKind
from asset_manager.characters.mapping import SheetMapping
from asset_manager.characters.poses import (
    assign_poses,
    compact_rows,
    find_poses,
    lay_out,
    rows_as_found,
    show_one_person,
)
from asset_manager.cleanup.cleaning import clean, is_pixel_art
from asset_manager.errors import AssetError
from asset_manager.pixels.background import guess_background, without_colour
from asset_manager.pixels.enlargement import enlarged_by, reduced
from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.masks import drawn_pixels


class SheetGuess(NamedTuple):
    """How to make characters, or a pet, of a picture."""

    source: Image
    """What the mappings read: the picture, or its loose poses cleaned and laid out on a grid."""
    people: list[SheetMapping]
    convention: Convention | None = None
    doubt: str = ""
    """What the user should check; empty if the art bears the guess out."""


def guess_sheet(picture: Image, kind: SheetKind) -> SheetGuess:
    art, factor = _plain_art(picture)
    is_rough, is_own = not is_pixel_art(art), has_own_shape(picture, kind)
    reading = find_reading(art) if kind is CHARACTER and not is_rough else None
    # Among many loose poses, four may lie in a line by chance.
    if reading and (reading.grid.length > 1 or len(find_poses(art)) <= 4):
        people, doubt = people_of(art, reading)
        return SheetGuess(picture, _scaled(picture, people, factor), reading.convention, doubt)
    if is_rough and not is_own and (poses := find_poses(cleaned := _cleaned(art))):
        return _loose(cleaned, poses, kind)
    mapping = guess_mapping(picture, kind)
    if is_own and mapping.rows == (0, 1, 2) and not mapping.side_faces_left:
        return SheetGuess(picture, [mapping])
    if not (is_rough or is_own) and (poses := find_poses(art)) and _straddle(poses, mapping, factor):
        return _loose(art, poses, kind)
    return SheetGuess(picture, [mapping], doubt=mapping_doubt(picture, mapping))


def sheet_by(picture: Image, convention: Convention) -> SheetGuess:
    """The picture read as this kind of sheet, because the user says so."""
    art, factor = _plain_art(picture)
    return SheetGuess(picture, _scaled(picture, people_by(art, convention), factor), convention)


def shows_people(picture: Image) -> bool:
    """Whether it is of someone who walks in three or four directions, or of one person in many poses."""
    if min(picture.size) < 2 * FRAME_WIDTH or max(picture.size) < 3 * FRAME_WIDTH:
        return False
    art, _ = _plain_art(picture)
    if not is_pixel_art(art):
        art = _cleaned(art)
        return show_one_person(art, find_poses(art))
    if not (reading := find_reading(art)) or reading.grid.length < 2:
        if _walks_three_ways(art):
            return True
        # Sheets of furniture mostly have a clear background, and one piece has four views at most.
        poses = find_poses(art) if guess_background(picture) else []
        return len(poses) > 4 and show_one_person(art, poses)
    if reading.convention and reading.grid.margin != (0, 0):
        return True
    # Furniture turns too, but does not step. A large tileset has a few mirrored tiles by chance.
    lines, people = lines_of(art, reading.grid), people_of(art, reading)[0]
    share = len(people) * sum(drawn_pixels(frame) for line in lines for frame in line) / drawn_pixels(art)
    return share > 0.3 and sum(any(frame != line[0] for frame in line) for line in lines) >= 2


def may_show_person(picture: Image) -> bool:
    """Whether it has like figures of one height, as a person's poses are, and a fridge's views too."""
    if max(picture.size) < 3 * FRAME_WIDTH:
        return False
    art, _ = _plain_art(picture)
    poses = find_poses(art)
    if not show_one_person(art, poses):
        return False
    heights = [pose.height for pose in poses]
    return min(heights) > 0.85 * max(heights) and _changes_outline([art.crop(pose) for pose in poses])


def _walks_three_ways(art: Image) -> bool:
    """Whether three rows show one figure that faces another way in each, and steps."""
    period = frames_across(art.getchannel("A"))
    count = art.width // period[0] if period and art.width % period[0] == 0 else 3
    width, height = art.width // count, art.height // 3
    if art.height % 3 or art.width % count or not (3 <= count <= 12 and width <= height):
        return False
    lines = lines_of(art, FrameGrid((width, height), count))[:3]
    return (
        all(frame.getbbox() for line in lines for frame in line)
        and all(map(_changes_outline, lines))
        and all(shared_colours(line[:1], [frame]) > 0.8 for line in lines for frame in line)
        and all(shared_colours(lines[0], line) > 0.5 for line in lines)
        and Heads(lines).steadiness > 1
    )


def _changes_outline(frames: Sequence[Image]) -> bool:
    """Legs move, while furniture mostly blinks within its outline."""
    return len({frame.getchannel("A").tobytes() for frame in frames}) > 1


def _plain_art(picture: Image) -> tuple[Image, int]:
    """At its true pixels and on a clear background, as far as that can be had without loss."""
    factor = enlarged_by([picture])
    art = reduced(picture, factor)
    background = guess_background(art)
    return without_colour(art, background) if background and is_pixel_art(art) else art, factor


def _scaled(picture: Image, people: list[SheetMapping], factor: int) -> list[SheetMapping]:
    background = guess_background(reduced(picture, factor))
    return [
        fitted_mapping(
            picture,
            replace(
                each,
                frame=(each.frame[0] * factor, each.frame[1] * factor),
                side_width=each.side_width * factor,
                margin=(each.margin[0] * factor, each.margin[1] * factor),
                shrink=factor,
                background=background,
            ),
        )
        for each in people
    ]


def _cleaned(art: Image) -> Image:
    try:
        return clean(art).image
    except AssetError:
        return art


def _loose(art: Image, poses: list[Rect], kind: SheetKind) -> SheetGuess:
    sheet = lay_out(art, poses, rows_as_found(poses))
    columns, rows = sheet.places[-1].column + 1, sheet.places[-1].row + 1
    if kind is CHARACTER and columns * rows == len(poses) and columns > 1:
        grids = [FrameGrid(sheet.frame, columns)] * (rows == 4)
        grids += [FrameGrid(sheet.frame, rows, turned=True)] * (columns == 4 and rows > 1)
        if steady := [grid for grid in grids if Heads(lines_of(sheet.image, grid)).steadiness > 1]:
            people, doubt = people_of(sheet.image, Reading(steady[0]))
            return SheetGuess(sheet.image, _scaled(sheet.image, people, 1), doubt=doubt)
    sheet = lay_out(art, poses, compact_rows(len(poses)))
    mapping, doubt = assign_poses(sheet, kind)
    return SheetGuess(sheet.image, _scaled(sheet.image, [mapping], 1), doubt=doubt)


def _straddle(poses: list[Rect], mapping: SheetMapping, factor: int) -> bool:
    """Whether a figure reaches into two frames, or two figures share one, or the rows are no directions."""
    firsts = [mapping.pick_at(pose.left * factor, pose.top * factor) for pose in poses]
    lasts = [mapping.pick_at(pose.right * factor - 1, pose.bottom * factor - 1) for pose in poses]
    is_regular = bool(mapping.strip) or mapping.side_width != mapping.frame[0]
    is_regular |= firsts == lasts and len(set(firsts)) == len(poses)
    return not is_regular or len(set(mapping.rows)) < 3
