import json

import pytest

from asset_manager.blobs import Blob
from asset_manager.checks.layout_file import check_layout_file
from asset_manager.checks.problem import problem_in
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.packs.library import Library
from tests.builders import office_json, room

ROOM = room(8, 8)
AREA = {"label": "Lab", "color": "#aa00ff"}


def layer(cells):
    return [cells.get(index) for index in range(64)]


def in_room(*furniture, **keys):
    return office_json(ROOM, *furniture, **keys)


def with_uids(*uids):
    furniture = [{"uid": uid, "type": "BIN", "col": 2 + n, "row": 2} for n, uid in enumerate(uids)]
    return in_room() | {"furniture": furniture}


def problems_of(data, library):
    return problem_in(
        check_layout_file(data if isinstance(data, bytes) else json.dumps(data).encode(), library)
    )


SOUND = {
    "above the grid": in_room(("CLOCK", 2, -1)),
    "things on a desk": in_room(("PC_FRONT_OFF", 2, 2), ("DESK_FRONT", 1, 2), ("COFFEE", 2, 3)),
    "a mirrored chair": in_room(("WOODEN_CHAIR_SIDE:left", 3, 3)),
    "tints out of range": in_room(tileColors=layer({9: {"h": 400, "s": -5, "b": 300, "c": 0}})),
    "an area over its walls": in_room(areas=[AREA], areaTiles=layer({0: "Lab", 9: "Lab"})),
    "carpet and pets": in_room(carpetTiles=layer({9: {"variant": 0}}), pets=[{"id": "a", "petType": 1}]),
}

FAULTY = [
    (b"{", "layout-invalid", "line 1", False),
    (in_room(version=4), "layout-invalid", "version", False),
    (in_room(cols=65), "layout-invalid", "64", False),
    (b"\xef\xbb\xbf" + json.dumps(in_room()).encode(), "encoding", "mark", True),
    (in_room(layoutRevision=0), "layout-revision", "layoutRevision", True),
    (in_room(layoutRevision=-1), "layout-revision", "-1", True),
    (in_room(tileColors=[None]), "layer-length", "tileColors", False),
    (in_room(carpetTiles=[None]), "layer-length", "carpetTiles", True),
    (in_room(("plant", 2, 2)), "old-type", "PLANT", True),
    (in_room(("cooler", 2, 2)), "unknown-type", "drops", False),
    (in_room(("PIANO", 2, 2), ("PIANO", 3, 2)), "unknown-type", "PIANO", False),
    (in_room(("DESK", 2, 2)), "unknown-type", "DESK_FRONT", True),
    (with_uids("a", "b", "a"), "duplicate-uid", '"a"', True),
    (with_uids(""), "duplicate-uid", "uid", True),
    (in_room(("WOODEN_BENCH", 2.5, 2)), "between-tiles", "2.5", False),
    (in_room(("WOODEN_BENCH", 0, 3)), "stranded", "floor", False),
    (in_room(("CLOCK", 3, 3)), "stranded", "wall", False),
    (in_room(("BIN", 30, 3)), "stranded", "30,3", False),
    (in_room(("BIN", 3, 3), ("BIN", 3, 3)), "overlap", "BIN", False),
    (in_room(("WOODEN_BENCH", 1, 1), ("BIN", 2, 1), ("BIN", 1, 2)), "unreachable-seat", "boxed in", False),
    (office_json("....#..", ("WOODEN_BENCH", 6, 0)), "unreachable-seat", "cut off", False),
    (office_json("#_"), "no-floor", "floor", False),
    (office_json("..", tiles=[1, 77]), "unknown-floor", "77", False),
    (in_room(carpetTiles=layer({9: {"variant": 42}})), "unknown-carpet", "42", False),
    (in_room(carpetTiles=layer({0: {"variant": 0}, 9: {"variant": 0}})), "off-floor", "0,0", True),
    (in_room(areas=[AREA], areaTiles=layer({0: "Lab"})), "off-floor", "area", True),
    (in_room(areas=[AREA, AREA]), "area", "Lab", False),
    (in_room(areas=[AREA | {"color": "red"}]), "area", "red", False),
    (in_room(areaTiles=layer({9: "Attic"})), "area", "Attic", False),
    (in_room(pets=[{"id": "a", "petType": -1}]), "unknown-pet", "-1", False),
    (in_room(pets=[{"id": "a", "petType": 2}]), "unknown-pet", "petType", False),
    (in_room(pets=[{"id": "a", "petType": 0}] * 2), "pet-id-repeated", "pets", True),
]


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_office_shows_nothing(name, library):
    assert problems_of(SOUND[name], library) == []


@pytest.mark.parametrize(("file", "code", "word", "is_certain"), FAULTY, ids=[row[1] for row in FAULTY])
def test_one_fault_gives_one_problem_and_its_fix_leaves_none(file, code, word, is_certain, library):
    data = file if isinstance(file, bytes) else json.dumps(file).encode()
    [problem] = problems_of(data, library)
    assert (problem.code, bool(problem.fix)) == (code, is_certain)
    assert word in f"{problem.cause} {problem.remedy}"
    if problem.fix:
        layout = load_layout(data)
        mended = problem.fix.apply(layout)
        assert mended is not layout
        assert problems_of(dump_layout(mended), library) == []


@pytest.mark.parametrize("revision", [0, 2])
def test_the_revision_is_held_against_the_default_layout_of_the_base(revision, library):
    newer = Library(
        library.base.with_files({"default-layout-3.json": Blob.of_json(in_room(layoutRevision=3))})
    )
    data = json.dumps(in_room(layoutRevision=revision)).encode()
    [problem] = problems_of(data, newer)
    assert problem.fix.apply(load_layout(data)).layout_revision == 3


def test_the_remedy_for_an_old_file_names_its_button(library):
    (problem,) = problems_of(in_room(layoutRevision=0), library)
    assert problem.remedy.startswith(f"Click {problem.fix.label} in the editor and save")


@pytest.mark.parametrize(
    ("plan", "blocker", "ending", "placement"),
    [
        ("....#......... ..............", [("BIN", 4, 1)], "by Wastebasket (BIN) at 4,1.", 3),
        ("....#......... ....#.........", [], "the main floor.", 0),
    ],
)
def test_seats_that_are_cut_off_together_are_one_problem(plan, blocker, ending, placement, library):
    seats = [("WOODEN_BENCH", col, 0) for col in range(3)]
    [problem] = problems_of(office_json(plan, *seats, *blocker), library)
    assert "and 2 more are cut off" in problem.cause and problem.cause.endswith(ending)
    assert problem.placement == placement


def test_of_two_pieces_that_each_shut_a_way_the_nearer_is_named(library):
    plan = "....#......... " * 2
    furniture = ("WOODEN_BENCH", 0, 0), ("BIN", 4, 3), ("BIN", 4, 0)
    [problem] = problems_of(office_json(f"{'.' * 14} {plan}{'.' * 14}", *furniture), library)
    assert problem.cause.endswith("by Wastebasket (BIN) at 4,0.")
