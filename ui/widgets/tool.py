"""The tools of every canvas. A tool describes itself, and a ToolBox turns that into commands."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from asset_manager.art.tiles import TILE
from ui.widgets.commands import Command
from ui.widgets.keys import native_keys

TOOL_MENU = "&Tool"


class Pointer(NamedTuple):
    """Where the pointer is, in art pixels with fractions, and which button and keys are held."""

    x: float
    y: float
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    right: bool = False
    """Whether the drag is made with the right button."""

    @property
    def point(self) -> QPointF:
        return QPointF(self.x, self.y)

    @property
    def pixel(self) -> tuple[int, int]:
        return math.floor(self.x), math.floor(self.y)

    @property
    def tile(self) -> tuple[int, int]:
        return math.floor(self.x / TILE), math.floor(self.y / TILE)

    @property
    def tile_rect(self) -> QRectF:
        return QRectF(self.tile[0] * TILE, self.tile[1] * TILE, TILE, TILE)

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)

    @property
    def ctrl(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ControlModifier)

    @property
    def alt(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.AltModifier)


class Tool:
    """Something to do on a canvas with the pointer, with its name, icon, key, cursor and options.

    Each `press` is followed by any number of `drag`s, and then by one `release` or `cancel`. An AssetError
    from any of them is shown as a refusal.
    """

    id: ClassVar[str]
    name: ClassVar[str] = ""
    """Its text in the menu. A tool without one is reached only through other commands."""
    icon: ClassVar[str] = ""
    """With one, it has a button in the toolbar."""
    keys: ClassVar[str] = ""
    group: ClassVar[str] = "tools"
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor
    options: ClassVar[type[QWidget] | None] = None
    """The widget with its settings. Tools that name the same class share one."""
    usage: ClassVar[str] = ""

    @property
    def hint(self) -> str:
        """What the status bar says of it: `usage`, unless that depends on the moment."""
        return native_keys(self.usage)

    def cursor_at(self, pointer: Pointer) -> Qt.CursorShape:
        return self.cursor

    def activate(self) -> None:
        """Called each time that the tool is chosen."""

    def press(self, pointer: Pointer) -> None:
        pass

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def drag(self, pointer: Pointer) -> None:
        pass

    def release(self, pointer: Pointer) -> None:
        pass

    def cancel(self) -> None:
        """Takes back the running drag."""


_T = TypeVar("_T", bound=Tool)


class _ToolSignals(QObject):
    """The signal of a ToolBox, apart because a generic class cannot declare one."""

    chosen = Signal()


class ToolBox(_ToolSignals, Generic[_T]):
    """The tools of one canvas, and which of them is chosen. The first that is added starts chosen."""

    current: _T
    previous: _T

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._by_id: dict[str, _T] = {}

    def __iter__(self) -> Iterator[_T]:
        return iter(self._by_id.values())

    def __getitem__(self, tool_id: str) -> _T:
        return self._by_id[tool_id]

    def add(self, *tools: _T) -> None:
        if not self._by_id:
            self.current = self.previous = tools[0]
        self._by_id |= {tool.id: tool for tool in tools}

    def is_chosen(self, tool_id: str) -> bool:
        return self.current.id == tool_id

    def choose(self, tool_id: str) -> None:
        if not self.is_chosen(tool_id):
            self.previous, self.current = self.current, self[tool_id]
        self.current.activate()
        self.chosen.emit()

    def commands(
        self, prefix: str, *, group_prefix: str = "", enabled: Callable[[], object] | None = None
    ) -> list[Command]:
        """A row for each tool that has a name, with `prefix` before its id."""
        return [
            Command(
                prefix + tool.id,
                tool.name,
                partial(self.choose, tool.id),
                tool.keys,
                tool.icon,
                group_prefix + tool.group,
                toolbar=bool(tool.icon),
                enabled=enabled,
                checked=partial(self.is_chosen, tool.id),
                submenu=TOOL_MENU,
            )
            for tool in self
            if tool.name
        ]


_FILLING = 1000
"""A stretch that leaves nothing to the space below a widget."""


class OptionsStack(QWidget):
    """Shows one widget at a time, and builds each from its class and `arguments` when it is first wanted."""

    def __init__(self, *arguments: object) -> None:
        super().__init__()
        self._arguments = arguments
        self._widgets: dict[Callable[..., QWidget], QWidget] = {}
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addStretch(1)

    def widget(self, kind: Callable[..., QWidget]) -> QWidget:
        if kind not in self._widgets:
            self._widgets[kind] = widget = kind(*self._arguments)
            fills = widget.sizePolicy().verticalPolicy() == QSizePolicy.Policy.Expanding
            self._layout.insertWidget(0, widget, _FILLING if fills else 0)
        return self._widgets[kind]

    def show_only(self, kind: Callable[..., QWidget] | None) -> None:
        wanted = self.widget(kind) if kind else None
        for widget in self._widgets.values():
            if widget is not wanted:
                widget.hide()
        if wanted:
            wanted.show()
