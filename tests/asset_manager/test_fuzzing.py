"""Whatever a manifest or a layout holds, the result is a value or a message."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.office.render import render_still
from tests.builders import group, item, manifest, office_json, room, sprite

ODD = st.sampled_from(
    [
        None,
        True,
        0,
        -1,
        8,
        2.5,
        255,
        10**7,
        10**30,
        1e300,
        "",
        "side",
        "asset",
        "group",
        "../x",
        "\0",
        [],
        [1],
        {},
    ]
)
ITEM = manifest(
    "TV",
    group(
        "rotation",
        group(
            "state",
            group("animation", sprite("A", frame=0), sprite("B", frame=1), state="on"),
            sprite("C", state="off"),
            orientation="front",
        ),
        sprite("D", orientation="side", mirrorSide=True),
    ),
    backgroundTiles=0,
)
TINT = {"h": 10, "s": 20, "b": 0, "c": 5, "colorize": True}
OFFICE = office_json(
    room(3, 3),
    ("WOODEN_BENCH", 1, 1),
    tileColors=[TINT] * 9,
    carpetTiles=[{"variant": 0, "color": TINT, "order": 1}] * 9,
    areas=[{"label": "A", "color": "#ff0000"}],
    areaTiles=["A"] * 9,
    pets=[{"id": "p", "petType": 0}],
)


@st.composite
def damaged(draw, sound):
    value = json.loads(json.dumps(sound))
    for _ in range(draw(st.integers(1, 3))):
        holder = value
        while holder:
            key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
            if isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 4)):
                holder = holder[key]
                continue
            holder[key] = json.loads(json.dumps(draw(ODD)))
            if draw(st.integers(0, 5)) == 0:
                del holder[key]
            break
    data = json.dumps(value).encode()
    return data[: draw(st.integers(0, len(data)))] if draw(st.integers(0, 9)) == 0 else data


@settings(max_examples=300)
@given(damaged(ITEM))
def test_a_damaged_manifest_gives_entries_or_a_cause(data):
    broken = item(ITEM).with_files({"manifest.json": Blob(data)})
    entries = list(Catalog([broken]))
    assert all(entry.image().size == (entry.width, entry.height) for entry in entries)
    assert entries or broken.cause or not broken.sprites


@settings(max_examples=300)
@given(damaged(OFFICE))
def test_a_damaged_layout_is_drawn_and_saved_or_refused(library, data):
    try:
        layout = load_layout(data)
        picture = render_still(layout, library, None)
    except AssetError as error:
        assert str(error)
    else:
        assert picture.mode == "RGBA"
        assert load_layout(dump_layout(layout)) == layout
