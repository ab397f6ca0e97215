"""What the previewed figures do, which way they face, and what they stand on."""

from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from asset_manager.art.characters import Activity, Direction
from asset_manager.characters.kinds import CHARACTER, SheetKind
from asset_manager.characters.stage import Floor, Stage, floor_choices
from asset_manager.packs.library import Library
from ui.character.board import DIRECTIONS
from ui.widgets.fields import ChoiceField


def activity_choices(kind: SheetKind) -> list[tuple[str, Activity]]:
    return [(activity.name.title(), activity) for activity in kind.activities]


def _floors(library: Library) -> list[tuple[str, Floor | None]]:
    return [*floor_choices(library), ("No floor", None)]


class PoseBar(QWidget):
    """Chooses the activity, direction and floor of the previewed figures."""

    changed = Signal()

    def __init__(self, kind: SheetKind, library: Library, floor: Floor | None = None) -> None:
        super().__init__()
        self._kind, self._library = kind, library
        self._activity = ChoiceField("State", activity_choices(kind))
        self._activity.show_value(Activity.WALK)
        self.facing = ChoiceField("Direction", [(way.name.title(), way) for way in DIRECTIONS])
        self._floor = ChoiceField("Floor", _floors(library))
        offered = [each for _, each in _floors(library)]
        self._floor.setCurrentIndex(offered.index(floor) if floor and floor in offered else 0)
        self._floor.setMinimumContentsLength(10)
        self._desk = QCheckBox("At a desk")
        self._desk.setToolTip("Seat the characters as a working agent sits")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setContentsMargins(6, 4, 6, 4)
        for field in (self._activity, self.facing, self._floor):
            field.setToolTip(field.accessibleName())
            field.edited.connect(self._take_choice)
            layout.addWidget(field)
        layout.addWidget(self._desk)
        layout.addStretch()
        self._desk.setVisible(kind is CHARACTER)
        self._desk.clicked.connect(self._take_desk)
        self.show_library(library)

    @property
    def direction(self) -> Direction:
        return cast("Direction", self.facing.value)

    def show_library(self, library: Library) -> None:
        if library.base is not self._library.base:
            self._floor.set_choices(_floors(library))
        self._library = library
        self._build_stage()

    def _build_stage(self) -> None:
        activity, floor = cast("Activity", self._activity.value), cast("Floor | None", self._floor.value)
        self.stage = Stage(self._library, self._kind, activity, floor, self._desk.isChecked())

    def _take_desk(self, at_desk: bool) -> None:
        if at_desk and not self.stage.activity.is_seated:
            self._activity.show_value(Activity.TYPING)
        self._take_choice()

    def _take_choice(self) -> None:
        if not cast("Activity", self._activity.value).is_seated:
            self._desk.setChecked(False)
        self._build_stage()
        self.changed.emit()
