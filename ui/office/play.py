"""Playing an open office on the window's clock."""

import random
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from asset_manager import limits
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout
from asset_manager.office.drawing import Drawable
from asset_manager.office.seats import computer_seats, find_seats
from ui.state.area_ties import area_folders
from ui.state.documents import OfficeDocument
from ui.state.settings import Settings
from ui.state.workspace import Workspace
from ui.widgets.fields import NumberField
from ui.widgets.text import counted

if TYPE_CHECKING:
    from asset_manager.office.simulation.world import Simulation


class _CountChange(NamedTuple):
    """What becomes of the number of agents when an office comes back, unless the user has set another."""

    layout: Layout
    old: int
    new: int


class Player(QObject):
    """Plays an office on the window's clock, following its edits. It pauses while `parent` is hidden."""

    stepped = Signal()
    """`actors` or `showing` may have changed: time passed, or play started or stopped."""

    def __init__(self, workspace: Workspace, document: OfficeDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._document, self._parent = workspace, document, parent
        self.simulation: Simulation | None = None
        self._preview: Layout | None = None
        self._fork: Simulation | None = None
        self.count_field = NumberField("Number of agents", 0, limits.AGENTS)
        self.count_field.setPrefix("Agents ")
        self.count_field.setToolTip("How many agents play")
        self.count_field.setValue(self._first_count())
        self.count_field.edited.connect(self._follow_field)
        self._counts: list[_CountChange] = []
        document.changed.connect(self._follow_history)
        parent.installEventFilter(self)

    @property
    def playing(self) -> bool:
        return self.simulation is not None

    @property
    def count(self) -> int:
        return self.count_field.value()

    def add_agents(self, agents: int, before: Layout) -> None:
        """For a team that has just joined `before`, as far as there are desks."""
        desks = self._count_desks(self._document.value)
        self._change_count(max(self.count, min(self.count + agents, desks, limits.AGENTS)), before)

    def follow_lost_desks(self, before: Layout) -> None:
        """For a team that has just left `before`. If desks remain, the same share of them stays in use."""
        was, now = self._count_desks(before), self._count_desks(self._document.value)
        if 0 < now < was and self.count:
            self._change_count(max(1, round(self.count * now / was)), before)

    def _first_count(self) -> int:
        """The last number used, unless that was for a larger office: this one then fills its desks."""
        layout = self._document.value
        count = max(0, min(self._workspace.settings.value.agents, limits.AGENTS))
        if count > Settings().agents and count > len(find_seats(layout, self._workspace.library.catalog)):
            return self._count_desks(layout) or count
        return count

    def _count_desks(self, layout: Layout) -> int:
        return len(computer_seats(layout, self._workspace.library.catalog))

    def _change_count(self, new: int, before: Layout) -> None:
        """The Undo and Redo of the last edit take the number along."""
        old = self.count
        self._counts += [_CountChange(before, new, old), _CountChange(self._document.value, old, new)]
        self._follow_edit(new)

    def _follow_history(self) -> None:
        for layout, old, new in reversed(self._counts):
            if layout is self._document.value and old == self.count != new:
                self._follow_edit(new)
                return

    def _follow_edit(self, count: int) -> None:
        """Without a word, since the status says what the edit has done."""
        self.count_field.show_value(count)
        self._set_count(count)

    def toggle(self) -> None:
        if self.playing:
            self.stop()
            self._workspace.say("Play has stopped.")
            return
        from asset_manager.office.simulation.world import Simulation

        layout, library = self._document.value, self._workspace.library
        self.simulation = Simulation(
            layout, library, self.count, random.getrandbits(32), area_folders(self._document)
        )
        self._notify()
        self._report(self.simulation)

    def stop(self) -> None:
        if self.playing:
            self.simulation = self._fork = None
            self._notify()

    def show_in(self, preview: Layout | None) -> None:
        """`actors` and `showing` are then those of a copy of the play that has taken in this edit."""
        if preview is not self._preview:
            self._preview, self._fork = preview, None

    def actors(self) -> list[Drawable]:
        simulation = self._shown_simulation()
        return simulation.actors() if simulation else []

    def showing(self) -> dict[int, Entry]:
        simulation = self._shown_simulation()
        return simulation.showing() if simulation else {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._workspace.clock.listen(self._step, self.playing and event.type() == QEvent.Type.Show)
        return False

    def _synced_simulation(self) -> "Simulation | None":
        """Edits are taken in when next asked, so all those between two frames cost as much as one."""
        if self.simulation:
            self.simulation.follow(self._document.value, self._workspace.library)
        return self.simulation

    def _shown_simulation(self) -> "Simulation | None":
        if not ((simulation := self._synced_simulation()) and self._preview):
            return simulation
        self._fork = self._fork or simulation.fork()
        self._fork.follow(self._preview, self._workspace.library)
        return self._fork

    def _step(self, seconds: float) -> None:
        if simulation := self._synced_simulation():
            simulation.step(seconds)
            if self._fork:
                self._fork.step(seconds)
            self.stepped.emit()

    def _notify(self) -> None:
        self._workspace.clock.listen(self._step, self.playing and self._parent.isVisible())
        self.stepped.emit()
        self._workspace.commands_changed.emit()

    def _set_count(self, count: int) -> None:
        self._workspace.settings.update(agents=count)
        if simulation := self._synced_simulation():
            simulation.area_folders = area_folders(self._document)
            simulation.set_agent_count(count)
            self._fork = None
            self.stepped.emit()

    def _follow_field(self, count: int) -> None:
        self._set_count(count)
        if self.simulation:
            self._report(self.simulation)

    def _report(self, simulation: "Simulation") -> None:
        agents, pets = simulation.agents, simulation.pets
        if self.count and not agents:
            self._workspace.refuse(
                "Agents have nowhere to be yet. Paint some floor, or place a chair."
                if self._workspace.library.characters
                else "No agent can appear, because the base art and the packs have no character."
            )
            return
        cast = counted(len(agents), "agent") + (f" and {counted(len(pets), 'pet')}" if pets else "")
        seatless = sum(agent.seat is None for agent in agents)
        lack = f" There is no seat for {seatless} of the agents." if seatless else ""
        self._workspace.say(f"Playing with {cast}.{lack} You can go on editing.")
