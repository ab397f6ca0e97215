"""What the window's own commands work on."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from ui.library.panel import LibraryPanel
from ui.shell.docks import Docks
from ui.shell.opening import Opener
from ui.shell.saving import Saver
from ui.shell.session import Session
from ui.shell.tabs import EditorTabs
from ui.state.workspace import Workspace
from ui.widgets.commands import CommandAction


@dataclass(frozen=True)
class WindowParts:
    """The parts of the main window, so that its commands need not know the window itself."""

    window: QWidget
    workspace: Workspace
    tabs: EditorTabs
    docks: Docks
    library: LibraryPanel
    opener: Opener
    saver: Saver
    session: Session
    actions: Callable[[], list[CommandAction]]
    """Those of the window and of the tab in front."""
