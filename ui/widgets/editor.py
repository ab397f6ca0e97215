"""What every tab has in common."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import NodePath
from ui.state.refs import Ref
from ui.state.workspace import Workspace
from ui.widgets.commands import Command, CommandAction
from ui.widgets.pixel_view import PixelView

Target = TypeVar("Target", bound=Ref)


class ItemDraft(NamedTuple):
    """An item that is in no pack yet, and the sprite of it that is being worked on."""

    item: Item
    path: NodePath


class Editor(QWidget, Generic[Target]):
    """Edits one office, item or sheet. The tabs close it before its target ceases to exist.

    Connect workspace signals to methods, never to lambdas, so that Qt drops them with the editor.
    """

    previewed_changed = Signal()

    menu_title = "&Tools"

    def __init__(self, workspace: Workspace, target: Target) -> None:
        super().__init__()
        self.workspace, self.target = workspace, target
        self.commands: list[CommandAction] = []

    def add_commands(self, rows: Iterable[Command]) -> list[CommandAction]:
        """They appear in the menu bar, palette and shortcut list while this tab is in front."""
        actions = [CommandAction(row, self, self.workspace, scoped=True) for row in rows]
        self.commands += actions
        return actions

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def view(self) -> PixelView | None:
        """What the View menu zooms, and whose zoom is restored at the next start."""
        return None

    def take_focus(self) -> None:
        (self.view or self).setFocus()

    def form(self) -> QWidget | None:
        """The same widget each time. The Inspector shows it while nothing in the Library is selected."""
        return None

    @property
    def form_comes_first(self) -> bool:
        """Whether the Inspector shows its form for now, whatever is selected in the Library."""
        return False

    def previewed(self) -> Ref | ItemDraft | str:
        """What the Preview shows while nothing is selected, or the note that stands in its place."""
        return self.target

    def refresh(self) -> None:
        """Called when the library has changed, or `target` has moved. The target exists."""

    def reveal(self, ref: Ref) -> None:
        """Goes to a place within the target: a sprite, a placement or a tile."""

    def export(self) -> None:
        """File > Export, which is enabled for editors that override this."""

    def stop(self) -> None:
        """Called before the tab closes: leave the clock, and end background work."""
