"""Cut, Copy, Paste and Select all in the Edit menu, which stand for those of the tab in front."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ui.shell.editors import AnyEditor
from ui.widgets.commands import Command, CommandAction

_ROWS = {
    "Ctrl+X": ("cut", "Cu&t"),
    "Ctrl+C": ("copy", "&Copy"),
    "Ctrl+V": ("paste", "&Paste"),
    "Ctrl+A": ("select-all", "Select &all"),
}


def stands_in_edit(action: CommandAction) -> bool:
    """An editor's command with one of these keys is left out of the editor's own menu."""
    return action.command.keys in _ROWS


class ClipboardCommands:
    """Passes the Edit menu's entries on to the editor, whose own commands keep the keys and their scopes."""

    def __init__(self) -> None:
        self.editor: AnyEditor | None = None

    def rows(self) -> list[Command]:
        return [
            Command(
                name,
                text,
                partial(self._run, keys),
                keys,
                group="Edit/clipboard",
                enabled=partial(self._target, keys),
            )
            for keys, (name, text) in _ROWS.items()
        ]

    def _run(self, keys: str) -> None:
        if action := self._target(keys):
            action.command.run()

    def _target(self, keys: str) -> CommandAction | None:
        """An item's tab copies cells and pixels. The part that last had the focus comes first."""
        if not self.editor:
            return None
        focus = self.editor.focusWidget()
        usable = [a for a in self.editor.commands if a.command.keys == keys and a.command.is_enabled()]
        return max(usable, key=lambda action: _reaches(action, focus), default=None)


def _reaches(action: CommandAction, focus: QWidget | None) -> bool:
    scopes = (each for each in action.associatedObjects() if isinstance(each, QWidget))
    return focus is not None and any(scope.isAncestorOf(focus) for scope in scopes)
