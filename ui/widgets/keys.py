"""Each system's own keys. Code and hints name them as on a PC; this turns them into a Mac's."""

import re
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

IS_MAC = sys.platform == "darwin"
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
"""The step of each arrow key, across and down."""

# To Qt on a Mac, Ctrl is the Command key and Meta is the Control key.
_MAC_SHORTCUTS = {
    # macOS hides the program, and switches programs.
    "Ctrl+H": "Ctrl+Alt+F",
    "Ctrl+Tab": "Meta+Tab",
    "Ctrl+Shift+Tab": "Meta+Shift+Tab",
    # On many keyboards, Option with a digit types a character such as # or [.
    **{f"Alt+{digit}": f"Ctrl+{digit}" for digit in range(1, 10)},
}
_MAC_NAMES = {"Ctrl": "Cmd", "Meta": "Control", "Alt": "Option", "Enter": "Return"}
_KEYS_IN_TEXT = re.compile(r"\b(?:(?:Ctrl|Alt|Shift)\+)+\w+|\b(?:Ctrl|Alt|Enter)\b")


def shortcuts(keys: str) -> list[QKeySequence]:
    """Takes keys such as `Ctrl+D`, several joined by `; `. Menus and tooltips show the first."""
    names = keys.split("; ")
    if "Del" in names:
        # The delete key of a Mac is Backspace.
        names = ["Backspace", *names] if IS_MAC else [*names, "Backspace"]
    if IS_MAC:
        names = [_MAC_SHORTCUTS.get(name, name) for name in names]
    return [QKeySequence(name) for name in dict.fromkeys(names)]


def native_keys(hint: str) -> str:
    """Rewrites the keys in a sentence of ours: on a Mac, `Alt+click` becomes `Option+click`."""

    def renamed(match: re.Match[str]) -> str:
        parts = _MAC_SHORTCUTS.get(match[0], match[0]).split("+")
        return "+".join(_MAC_NAMES.get(part, part) for part in parts)

    return _KEYS_IN_TEXT.sub(renamed, hint) if IS_MAC else hint
