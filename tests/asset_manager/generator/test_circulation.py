import pytest

from asset_manager.generator.circulation import remote_share
from asset_manager.generator.offices import generate_office
from asset_manager.office.edits.ground import ground_look
from asset_manager.office.edits.rooms import SIDES, Rooms, floor_tiles, step


@pytest.mark.parametrize(
    ("common", "share"), [("", 1), ("a", 0.6), ("c", 0.4), ("bc", 0.2), ("bcd", 0), ("ad", 0.4)]
)
def test_a_room_is_remote_unless_it_opens_on_the_best_joined_common_rooms(common, share):
    line = {"a": "b", "b": "ac", "c": "bd", "d": "ce", "e": "d"}
    assert remote_share(len(line), common, line.__getitem__) == pytest.approx(share)


@pytest.mark.parametrize("style", ["corporate", "library", "night"])
def test_the_two_teams_of_a_small_office_seldom_walk_through_each_others_room(library, style):
    direct = 0
    for seed in range(6):
        layout = generate_office(library, 8, ["api", "web"], style, seed)
        rooms = Rooms(layout)
        doors = {team: set() for team in ("api", "web", "Shared rooms")}
        for room in rooms.rooms:
            doors[room.area(layout)].update(rooms.doorways_of(room))
        direct += all(doors[team] & doors["Shared rooms"] for team in ("api", "web"))
    assert direct >= 5


@pytest.mark.parametrize("style", ["cosy", "night"])
def test_no_way_to_a_team_leads_through_the_rooms_of_two_others(library, style):
    for seed in range(8):
        layout = generate_office(library, 20, teams := ["api", "web", "ops", "data"], style, seed)
        floor, near = floor_tiles(layout), {"Shared rooms"}
        for _ in range(2):
            beside = {step(tile, way) for tile in floor if layout.area(*tile) in near for way in SIDES}
            near |= {layout.area(*tile) for tile in beside & floor}
        assert near >= set(teams)


@pytest.mark.parametrize("style", ["corporate", "cosy", "library", "night"])
def test_no_doorway_is_a_slit_of_one_tile(library, style):
    for seed in range(6):
        rooms = Rooms(generate_office(library, 20, ["api", "web", "ops"], style, seed))
        assert min(door.cols * door.rows for door in rooms.doorways) > 1


def test_the_doorways_beside_a_runner_have_the_floor_of_their_rooms(library):
    seen = 0
    for seed in range(8):
        layout = generate_office(library, 20, ["api", "web", "ops"], "library", seed)
        for door in Rooms(layout).doorways:
            col, row = door.col, door.row
            for side in (-1, 1) if door.rows > 1 else ():
                if all(layout.carpet(col + side, r) for r in range(3, layout.rows - 3)):
                    seen += 1
                    assert ground_look(layout, col, row) == ground_look(layout, col - side, row)
    assert seen >= 4
