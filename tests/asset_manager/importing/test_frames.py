"""An import drops no frame in silence."""

import io
from dataclasses import replace
from pathlib import Path

import pytest

from asset_manager import limits
from asset_manager.art.animation_file import encode_animation
from asset_manager.importing.plan import make_plan
from asset_manager.importing.reading import read_sheet, read_sources
from asset_manager.importing.sources import Use
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from tests import aseprite_files as ase
from tests.imports import all_shown, imported, shade, shades, shown, write


def animated(kind, numbers, milliseconds=200, **options):
    first, *rest = shades(*numbers)
    buffer = io.BytesIO()
    first.save(
        buffer, kind, save_all=True, append_images=rest, duration=milliseconds, lossless=True, **options
    )
    return buffer.getvalue()


def played(tmp_path, files):
    return [frames.get("front on") for frames in all_shown(imported(write(tmp_path, files))).values()]


@pytest.mark.parametrize("name", ["Sprite-0001.gif", "fire (1).gif", "fire2.gif", "7.gif", "fire_on_1.gif"])
def test_an_animation_whose_name_ends_in_a_number_still_plays(tmp_path, name):
    assert played(tmp_path, {name: animated("GIF", [1, 2, 3])}) == [[1, 2, 3]]


def test_numbered_animations_are_an_item_each(tmp_path):
    files = {
        "fire_1.gif": animated("GIF", [1, 2]),
        "fire_2.gif": animated("GIF", [1, 4]),
        "fire_3.png": shade(1),
    }
    assert played(tmp_path, files) == [[1, 2], [1, 4], None]


def test_a_numbered_still_never_takes_the_place_of_a_frame(tmp_path):
    assert played(tmp_path, {"fan_on.gif": animated("GIF", [1, 2]), "fan_on_1.png": shade(3)}) == [
        [1, 2],
        None,
    ]


def test_the_default_image_of_an_apng_is_no_frame(tmp_path):
    assert played(tmp_path, {"fire.png": animated("PNG", [9, 1, 2], default_image=True)}) == [[1, 2]]


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "ase"])
def test_a_long_frame_is_held_and_a_short_one_kept(tmp_path, kind):
    times = [600, 20, 200, 380]
    data = (
        ase.animation(shades(1, 2, 3, 4), milliseconds=times)
        if kind == "ase"
        else animated(kind, [1, 2, 3, 4], times)
    )
    assert played(tmp_path, {f"fire.{kind}": data}) == [[1, 1, 1, 2, 3, 4, 4]]


def test_our_own_export_comes_back_as_it_was(tmp_path):
    assert played(tmp_path, {"fire.gif": encode_animation(shades(1, 1, 2, 3, 3), 0.2, gif=True)}) == [
        [1, 1, 2, 3, 3]
    ]


def test_holding_stays_within_the_limit(tmp_path):
    (frames,) = played(tmp_path, {"clock.gif": animated("GIF", [1, 2], [600_000, 200])})
    assert (len(frames), frames[-1]) == (limits.FRAMES, 2)


@pytest.mark.parametrize(("use", "frames"), [(Use.SINGLE, [1, 2]), (Use.STRIP, [1, 1, 2, 2])])
def test_a_corrected_use_keeps_every_frame(tmp_path, use, frames):
    (source,) = read_sources(write(tmp_path, {"fire.gif": animated("GIF", [1, 2])}))
    (item,) = make_plan([replace(source, use=use)], Library(Pack(Path()))).items
    assert shown(item)["front on"] == frames


def test_as_a_sheet_the_frames_lie_side_by_side(tmp_path):
    sheet = read_sheet(*write(tmp_path, {"water.gif": animated("GIF", [1, 2, 3])})).sheet.image
    assert [sheet.getpixel((x, 0))[0] for x in range(0, sheet.width, 16)] == [1, 2, 3]
