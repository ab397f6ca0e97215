"""What saving an office means for Pixel Agents: its areas' ties, and what the user must do to see it."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError, cause_of
from asset_manager.sharing.area_ties import AreaTies
from asset_manager.sharing.config import is_installed_office
from asset_manager.sharing.hosts import Advice, advice
from asset_manager.sharing.installed_office import installed_labels
from asset_manager.sharing.installing import needs_install
from ui.state.area_ties import carry_after_save
from ui.state.documents import OfficeDocument
from ui.state.workspace import Workspace
from ui.widgets.dialogs import tell

_NEEDS_USE = Advice(
    "Choose File › Use in Pixel Agents: it does not load all the art of this office yet.", True
)
_told = weakref.WeakKeyDictionary[Workspace, set[Advice]]()
_silent = weakref.WeakSet[Workspace]()


@contextmanager
def without_advice(workspace: Workspace) -> Iterator[None]:
    """For a save whose caller gives the advice itself."""
    _silent.add(workspace)
    try:
        yield
    finally:
        _silent.discard(workspace)


def office_saved(parent: QWidget, workspace: Workspace, document: OfficeDocument, ties: AreaTies) -> None:
    """Urgent advice gets a dialog the first time, and the status bar after that."""
    is_installed, moved = is_installed_office(document.path), False
    try:
        moved = carry_after_save(document, ties, () if is_installed else installed_labels())
    except (AssetError, OSError) as error:
        text = f"{document.title} is saved, but project folders did not follow its renamed areas."
        tell(parent, f"{text}\n\n{cause_of(error)}", failure=True)
    if not is_installed or workspace in _silent:
        return
    lacks_art = needs_install(document.saved, workspace.library)
    said = _NEEDS_USE if lacks_art else advice(office_changed=True, ties_changed=moved)
    if said.is_urgent and said not in (told := _told.setdefault(workspace, set())):
        told.add(said)
        tell(parent, f"Saved {document.title}.\n\n{said.text}")
    workspace.report(f"Saved {document.title}. {said.text}")
