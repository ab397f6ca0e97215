"""The few things that people come for, offered below the first office."""

from collections.abc import Callable

from PIL.Image import Image
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QToolButton

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.packs.library import Library
from ui.state.workspace import Workspace
from ui.widgets.fields import tool_button
from ui.widgets.pixmaps import thumbnail

_SIDE, _PADDING = 42, 14
_OFFERS = (
    ("new-office", "Make an office", "A furnished office for your agents and teams", "CUSHIONED_CHAIR_FRONT"),
    ("new-character", "Make a character", "Yourself or your team, without drawing", ""),
    (
        "import",
        "Bring in art",
        "Aseprite files, tilesets, character sheets and rough pictures",
        "LARGE_PAINTING",
    ),
    ("open-my-office", "Open my office", "The office that Pixel Agents shows now", "PC_FRONT_ON_1"),
)
"""The command, its text, its tooltip, and the entry that illustrates it, or else a character."""


class WelcomeBar(QFrame):
    """A row of large buttons for the first steps."""

    def __init__(self, workspace: Workspace, actions: Callable[[str], QAction]) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self._workspace = workspace
        self._buttons: dict[str, QToolButton] = {}
        row = QHBoxLayout(self)
        for command_id, text, tip, entry_id in _OFFERS:
            button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setText(text)
            button.setToolTip(tip)
            button.setIconSize(QSize(_SIDE, _SIDE))
            button.setMinimumHeight(_SIDE)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(actions(command_id).trigger)
            self._buttons[entry_id] = button
            row.addWidget(button, _needed_width(button))
        row.addWidget(tool_button("close", "Hide these suggestions", self.hide))
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the pictures give way to the words."""
        styles, buttons = Qt.ToolButtonStyle, self._buttons.values()
        has_room = all(button.width() >= _needed_width(button) for button in buttons)
        for button in buttons:
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if has_room else styles.ToolButtonTextOnly
            )

    def showEvent(self, event: QShowEvent) -> None:
        for entry_id, button in self._buttons.items():
            if picture := _picture(self._workspace.library, entry_id):
                button.setIcon(QIcon(thumbnail(picture, _SIDE, self.devicePixelRatio())))


def _needed_width(button: QToolButton) -> int:
    button.ensurePolished()
    return button.fontMetrics().horizontalAdvance(button.text()) + _SIDE + _PADDING


def _picture(library: Library, entry_id: str) -> Image | None:
    if entry_id:
        return entry.image(None) if (entry := library.catalog.get(entry_id)) else None
    clips = (character_clip(sheet.blob, Activity.IDLE, Direction.DOWN) for sheet in library.characters)
    return next((clip.frames[0] for clip in clips), None)
