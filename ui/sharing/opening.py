"""Opening the user's office from Pixel Agents, and other people's zips."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError
from asset_manager.packs.library import Library
from asset_manager.sharing.config import (
    config_path,
    is_config_ignored,
    is_installed_office,
    office_path,
    read_config,
    registered_assets,
    repeat_notes,
)
from asset_manager.sharing.pets import with_same_animals
from asset_manager.sharing.unzipping import SharedZip
from ui.state.documents import OfficeDocument
from ui.state.workspace import Workspace
from ui.widgets.dialogs import choose_folder, tell
from ui.widgets.tasks import run_task


def open_my_office(parent: QWidget, workspace: Workspace) -> None:
    notes, paths = list[str](), []
    try:
        registered = registered_assets(read_config())
        notes += repeat_notes(registered)
        if registered and is_config_ignored():
            notes.append(
                f"Pixel Agents loads none of these packs, because {config_path()} starts with a "
                "byte-order mark. Use in Pixel Agents mends that."
            )
        for assets in dict.fromkeys(registered):
            if assets.is_dir():
                paths.append(assets)
            else:
                notes.append(
                    f"Pixel Agents' config names the pack {assets.parent}, which has no assets folder."
                )
    except AssetError as error:
        notes.append(f"No packs are opened. {error}")
    if office_path().exists():
        paths.append(office_path())
    else:
        notes.append(
            f"Pixel Agents has no office yet: {office_path()} does not exist. "
            "Start it once, or make an office here and choose Use in Pixel Agents."
        )
    before = workspace.library
    workspace.open_requested.emit(paths)
    # The order decides which sprite wins, and the numbers of palettes and pets.
    order = [assets.resolve() for assets in paths]
    workspace.packs.sort(key=lambda pack: order.index(pack.path) if pack.path in order else len(order))
    workspace.refresh()
    _keep_animals(
        workspace, [each for each in workspace.offices if not is_installed_office(each.path)], before
    )
    if notes:
        tell(parent, "\n\n".join(notes), failure=True)


def open_zip(parent: QWidget, workspace: Workspace, path: Path) -> None:
    """Raises AssetError for a zip that is refused."""
    archive = run_task(parent, f"Reading {path.name}", lambda progress: SharedZip(path))
    folder = archive and choose_folder(parent, f"Unpack {path.name} into a new folder in", path.parent)
    if archive and folder:
        paths = run_task(parent, f"Unpacking {path.name}", lambda progress: archive.unpack(folder, progress))
        if paths:
            workspace.open_requested.emit(paths)
            unpacked = [each.resolve() for each in paths]
            alone = Library(workspace.base.value, [p.value for p in workspace.packs if p.path in unpacked])
            _keep_animals(workspace, [each for each in workspace.offices if each.path in unpacked], alone)
            workspace.say(f"Unpacked {path.name} into {folder / paths[0].relative_to(folder).parts[0]}")


def _keep_animals(workspace: Workspace, offices: list[OfficeDocument], made_with: Library) -> None:
    values = {office: with_same_animals(office.value, made_with, workspace.library) for office in offices}
    workspace.edit("Renumber pets", {office: new for office, new in values.items() if new != office.value})
