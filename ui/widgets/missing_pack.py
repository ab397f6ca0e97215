"""Opening the pack that an office's unknown furniture comes from."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.storage.file_names import is_same_place
from asset_manager.storage.reading import assets_around, find_assets
from ui.state.documents import OfficeDocument
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, choose_folder

ADD_PACK = "Add its pack…"


def add_pack_for(parent: QWidget, workspace: Workspace, office: OfficeDocument) -> None:
    """Asks for a folder, starting at the pack that the office lies in, if any."""
    around = _unopened_pack(workspace, office)
    start = around.parent if around else office.path and office.path.parent
    if folder := choose_folder(parent, f"Open the pack that {office.title} uses", start):
        with workspace.refusing():
            workspace.open_requested.emit([find_assets(folder)])


def offer_pack_around(parent: QWidget, workspace: Workspace, office: OfficeDocument) -> None:
    """For an office that lies in a pack that is not open, and uses furniture that no open pack has."""
    catalog = workspace.library.catalog
    if any(not catalog.get(p.type) for p in office.value.furniture) and (
        assets := _unopened_pack(workspace, office)
    ):
        text = f"{office.title} has furniture that is missing. It lies in the pack {assets.parent.name}."
        if ask(parent, text, ["Open that pack too"], cancel="Not now"):
            workspace.open_requested.emit([assets])


def _unopened_pack(workspace: Workspace, office: OfficeDocument) -> Path | None:
    assets = office.path and assets_around(office.path)
    is_open = assets and any(is_same_place(pack.path, assets) for pack in workspace.all_packs)
    return None if is_open else assets
