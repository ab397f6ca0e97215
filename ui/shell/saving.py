"""Save, Save as, and the question before unsaved work is closed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError, cause_of
from asset_manager.layout.file import dump_layout
from asset_manager.packs.pack import Pack
from asset_manager.sharing.installed_office import write_office
from asset_manager.storage.backups import BackupError, back_up_office
from asset_manager.storage.file_names import is_same_place, resolve_folder
from asset_manager.storage.left_behind import inherited, left_behind
from asset_manager.storage.reading import list_pack
from asset_manager.storage.saving import ConflictError, PackSave, bytes_on_disk
from ui.shell.opening import note_recent
from ui.state.area_ties import ties_of
from ui.state.documents import AnyDocument, OfficeDocument, PackDocument
from ui.state.refs import OfficeRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, choose_destination, tell
from ui.widgets.tasks import Progress, run_task

_SAVE_AS, _RETRY, _OVERWRITE, _ANYWAY = "Save as…", "Retry", "Overwrite", "Save anyway"


class _Consent(NamedTuple):
    """What the user has allowed this one save to do."""

    overwrite: bool = False
    without_copy: bool = False


def choose_pack_folder(parent: QWidget, title: str, suggestion: str) -> Path | None:
    """The `assets` of a pack folder that the user names."""
    root = choose_destination(parent, f"{title}: name its folder", Path.home() / suggestion.replace(".", " "))
    return root and root.resolve() / "assets"


def require_no_pack(assets: Path) -> None:
    if (found := list_pack(assets)).items or found.files:
        raise AssetError(f"{assets.parent} holds a pack already; choose another name")


def _free_office_path() -> Path:
    names = (f"office-{number}.json" if number > 1 else "office.json" for number in count(1))
    return next(path for name in names if not (path := Path.home() / name).exists())


class Saver:
    """Saves documents, asking for a place or about a conflict where needed."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self._parent, self._workspace = parent, workspace

    def save_all(self, documents: Sequence[AnyDocument]) -> bool:
        """Packs go first, so that no saved office names furniture that is not on disk."""
        self._workspace.commit_pending_input.emit()
        ordered = sorted(dict.fromkeys(documents), key=lambda document: isinstance(document, OfficeDocument))
        return all(self.save(document) for document in ordered if document.needs_saving or not document.path)

    def save(self, document: AnyDocument, *, elsewhere: bool = False) -> bool:
        path = None if elsewhere else document.path
        consent = _Consent()
        while path := path or self._ask_where(document):
            try:
                return self._write(document, path, consent)
            except ConflictError as error:
                question = (
                    f"{error}.\n\nOverwrite that with your version? File › Earlier versions keeps theirs."
                )
                choice = ask(self._parent, question, [_SAVE_AS, _OVERWRITE])
            except BackupError as error:
                text = (
                    f"What saving {document.title} replaces cannot be kept as an earlier version.\n\n{error}"
                    "\n\nIf you save anyway, File › Earlier versions will not have it."
                )
                choice = ask(self._parent, text, [_RETRY, _SAVE_AS, _ANYWAY])
            except (AssetError, OSError) as error:
                text = (
                    f"{document.title} could not be saved.\n\n{cause_of(error)}\n\nYour edits are still here."
                )
                choice = ask(self._parent, text, [_RETRY, _SAVE_AS])
            if choice is None:
                break
            if choice == _SAVE_AS:
                path, consent = None, _Consent()
            elif choice == _OVERWRITE:
                # Its question promises a copy of their version.
                consent = _Consent(overwrite=True)
            elif choice == _ANYWAY:
                consent = consent._replace(without_copy=True)
        return False

    def may_close(self, *documents: AnyDocument) -> bool:
        self._workspace.commit_pending_input.emit()
        unsaved = [document for document in documents if document.modified]
        if not unsaved:
            return True
        names = ", ".join(document.title for document in unsaved)
        choice = ask(self._parent, f"Save your changes to {names}?", ["Save", "Discard"])
        return choice == "Discard" or (choice == "Save" and self.save_all(unsaved))

    def _ask_where(self, document: AnyDocument) -> Path | None:
        if isinstance(document, PackDocument):
            name = document.file_name
            return choose_pack_folder(self._parent, "Save pack", f"{name} copy" if document.path else name)
        assert isinstance(document, OfficeDocument)
        # Several may be saved in a row, and the user must see which one to name.
        self._workspace.show(OfficeRef(document))
        suggestion = document.path or _free_office_path()
        path = choose_destination(
            self._parent, f"Save {document.title}", suggestion, "Office layout (*.json)"
        )
        return path and resolve_folder(path)

    def _write(self, document: AnyDocument, path: Path, consent: _Consent) -> bool:
        workspace = self._workspace
        if any(other is not document and is_same_place(other.path, path) for other in workspace.documents):
            raise AssetError(f"{path} is open here too; close it first, or choose another name")
        workspace.history.end_merge()
        ties = ties_of(document) if isinstance(document, OfficeDocument) else None
        before, staying, save = document.saved, [], None
        if isinstance(document, PackDocument) and document.path:
            staying = left_behind(document.saved, replace(document.value, assets=path))
        try:
            if isinstance(document, OfficeDocument):
                self._write_office(document, path, consent)
            elif isinstance(document, PackDocument) and not (
                save := self._write_pack(document, path, consent)
            ):
                return False
        finally:
            workspace.refresh()
        note_recent(workspace, document.value.root if isinstance(document, PackDocument) else path)
        workspace.report(f"Saved {document.title}")
        if isinstance(document, PackDocument) and save:
            self._tell_of_other_files(document, before, staying, save.cleared)
        if isinstance(document, OfficeDocument) and ties:
            # Late, since it brings the checks along, which the window's start does not need.
            from ui.sharing.after_save import office_saved

            office_saved(self._parent, workspace, document, ties)
        return True

    def _tell_of_other_files(
        self, document: PackDocument, before: Pack, staying: list[str], cleared: list[str]
    ) -> None:
        if staying:
            text = (
                f"Saved {document.title}, but not everything came along: {join_names(staying)}.\n\n"
                f"The editor does not or cannot read that. It is still in {before.assets}, "
                "so move or copy it yourself if you need it."
            )
            tell(self._parent, text)
        elif cleared:
            names = join_names(cleared, most=3)
            self._workspace.report(
                f"Saved {document.title}. Earlier versions has what a deleted item left: {names}."
            )
        elif found := inherited(before, document.saved):
            self._workspace.report(
                f"Saved {document.title}. Already there, and kept: {join_names(found, most=3)}."
            )

    def _write_office(self, document: OfficeDocument, path: Path, consent: _Consent) -> None:
        data, found = dump_layout(document.value), bytes_on_disk(path)
        if path == document.path and not consent.overwrite and found not in (None, document.disk_bytes, data):
            raise ConflictError([path.name])
        if found != data:
            if not consent.without_copy:
                back_up_office(path)
            write_office(path, data)
        document.path, document.saved, document.disk_bytes = path, document.value, data

    def _write_pack(self, document: PackDocument, assets: Path, consent: _Consent) -> PackSave | None:
        is_move = assets != document.path
        if is_move:
            require_no_pack(assets)
        before = Pack(assets) if is_move else document.saved
        after = replace(document.value, assets=assets) if is_move else document.value
        started: list[PackSave] = []

        def work(progress: Progress) -> bool:
            started.append(save := PackSave(before, after))
            if not consent.overwrite:
                save.check()
            if not consent.without_copy:
                save.back_up()
            (assets / "furniture").mkdir(parents=True, exist_ok=True)
            save.run(progress)
            return True

        done = None
        try:
            done = run_task(self._parent, f"Saving {document.title}", work)
        finally:
            reached = after if done else started[0].on_disk if started else before
            # Once anything is in the new folder, a second try must carry on there.
            if is_move and reached is not before:
                document.move_to(assets)
                document.locked = False
            if assets == document.path:
                document.saved = document.value if done else reached
        return started[0] if done else None
