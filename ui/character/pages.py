"""The pages of a character's tab, and the way to one of them from elsewhere in the window."""

from enum import Enum

from ui.state.refs import FileRef
from ui.state.workspace import Workspace


class Page(Enum):
    """The pages of a character's tab."""

    SIDE_BY_SIDE = "Side by side"
    MATRIX = "Hue matrix"
    BEFORE_AND_AFTER = "Before and after"
    RECOLOUR = "Recolour"
    FRAMES = "Frames"


def last_page(workspace: Workspace) -> Page:
    return Page.__members__.get(workspace.settings.value.character_page, Page.SIDE_BY_SIDE)


def remember_page(workspace: Workspace, page: Page) -> None:
    workspace.settings.update(character_page=page.name)


def open_page(workspace: Workspace, ref: FileRef, page: Page) -> None:
    """A sheet opens on the page that was last used."""
    remember_page(workspace, page)
    workspace.show(ref)
