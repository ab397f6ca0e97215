import pytest
from PySide6.QtWidgets import QVBoxLayout, QWidget

from asset_manager.office.edits.grid import Region, resize_grid
from tests.builders import office, room
from tests.ui.driving import type_into
from ui.office.play import Player
from ui.state.documents import OfficeDocument

STATION = (("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), ("WOODEN_BENCH", 2, 3))


@pytest.fixture
def document():
    return OfficeDocument(office(room(), *STATION, pets=[{"id": "a", "petType": 0}]))


@pytest.fixture
def player(qtbot, workspace, document):
    host = QWidget()
    qtbot.addWidget(host)
    player = Player(workspace, document, host)
    QVBoxLayout(host).addWidget(player.count_field)
    host.show()
    yield player
    player.stop()


def places(player):
    return [(actor.x, actor.y) for actor in player.actors()]


def test_playing_moves_with_the_clock_and_changes_nothing(qtbot, workspace, document, player):
    with qtbot.waitSignal(workspace.status_message) as said:
        player.toggle()
    assert said.args[0].startswith("Playing with 6 agents and 1 pet. There is no seat for 5")
    start = places(player)
    with qtbot.waitSignal(player.stepped):
        workspace.clock.advance(0.25)
    assert len(start) == 7 and places(player) != start
    assert player.showing()[1].id == "PC_FRONT_ON_2"
    with qtbot.waitSignal(workspace.status_message) as said:
        player.toggle()
    assert said.args == ["Play has stopped."]
    assert (player.actors(), player.showing(), workspace.clock.running) == ([], {}, False)
    assert not document.modified and not workspace.history.steps


def test_it_leaves_the_clock_while_hidden(workspace, player):
    player.toggle()
    player.parent().hide()
    assert player.playing and not workspace.clock.running
    player.parent().show()
    assert workspace.clock.running


def test_the_count_changes_during_play_and_is_remembered(workspace, document, player):
    player.toggle()
    start = places(player)
    type_into(player.count_field, 9)
    assert len(places(player)) == 10 and places(player)[:6] == start[:6]
    stools = [("WOODEN_BENCH", col, row) for col in (5, 6) for row in range(1, 5)]
    assert Player(workspace, OfficeDocument(office(room(), *STATION, *stools)), player.parent()).count == 9


def test_a_small_office_does_not_open_with_the_crowd_of_a_large_one(workspace, document, player):
    type_into(player.count_field, 60)
    assert Player(workspace, document, player.parent()).count == 1
    assert workspace.settings.value.agents == 60


def test_it_follows_edits_and_their_undo(workspace, document, player):
    player.toggle()
    start = places(player)
    workspace.edit("Grow", {document: resize_grid(document.value, Region(-2, 0, 12, 8))})
    assert places(player) == [(x + 32, y) for x, y in start]
    workspace.undo()
    assert places(player) == start


def test_it_follows_the_library(workspace, player):
    player.toggle()
    workspace.base.locked = False
    workspace.edit("Delete", {workspace.base: workspace.base.value.with_items(without=["PC"])})
    assert player.showing() == {}


def test_an_office_without_floor_says_what_to_do(qtbot, workspace, document, player):
    workspace.edit("Clear", {document: office("___")})
    with qtbot.waitSignal(workspace.refused) as refused:
        player.toggle()
    assert "Paint some floor" in refused.args[0]
