"""Updating art when the file that it was imported from is saved, as an undo step."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.item import LINKS
from asset_manager.importing.source_links import figure_links, links_of
from asset_manager.item_edits.transaction import NodeRef
from ui.shell.polling import new_file_watcher
from ui.state.documents import PackDocument
from ui.state.scoped_flag import ScopedFlag
from ui.state.workspace import Workspace
from ui.widgets.dialogs import is_user_busy
from ui.widgets.tasks import run_task

_SETTLE_MS = 200
_MOST_TRIES = 5
"""How often a file may be found missing or half-written before that counts."""

Stamp = tuple[tuple[int, int], ...]
"""When a source's files were written, and their sizes."""


class SourceWatcher(QObject):
    """Watches the sources of the art in the open packs."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self._window, self._workspace = parent, workspace
        self._files = new_file_watcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._seen: dict[tuple[PackDocument, Path], Stamp] = {}
        self._tries = 0
        self._is_checking, self._is_stopped = ScopedFlag(), False
        self._files.fileChanged.connect(self.check_soon)
        self._timer.timeout.connect(self._check)
        workspace.library_changed.connect(self.check_soon)
        workspace.documents_changed.connect(self.check_soon)

    def check_soon(self) -> None:
        if not self._is_stopped:
            self._timer.start()

    def stop(self) -> None:
        self._is_stopped = True
        self._timer.stop()

    def _check(self) -> None:
        if not (sources := self._sources()) and not self._seen:
            return
        if is_user_busy() or self._is_checking:
            self.check_soon()
            return
        with self._is_checking:
            self._watch({str(path) for paths in sources.values() for path in paths if _stamp([path])})
            self._seen = {
                key: stamp for key, stamp in self._seen.items() if key[0] in self._workspace.all_packs
            }
            settled = [self._follow(document, paths) for (document, _), paths in sources.items()]
        self._tries = 0 if all(settled) else self._tries + 1
        if self._tries:
            self.check_soon()

    def _sources(self) -> dict[tuple[PackDocument, Path], list[Path]]:
        return {
            (document, link.paths[0]): link.paths
            for document in self._workspace.all_packs
            if not document.locked
            for links in (
                *map(links_of, document.value.items.values()),
                *figure_links(document.value).values(),
            )
            if links
            for link in links.sources
            if link.paths
        }

    def _watch(self, paths: set[str]) -> None:
        """A file that was replaced by a rename has lost its watch, so this runs at every check."""
        watched = set(self._files.files())
        if stale := watched - paths:
            self._files.removePaths(list(stale))
        if fresh := paths - watched:
            self._files.addPaths(list(fresh))

    def _follow(self, document: PackDocument, paths: list[Path]) -> bool:
        """False while a file looks half-written. Only a new save counts, so an undone update stays undone."""
        key, stamp = (document, paths[0]), _stamp(paths)
        if stamp == self._seen.get(key, ()):
            return True
        try:
            self._update(document, paths[0])
        except (AssetError, OSError) as error:
            if self._tries < _MOST_TRIES:
                return False
            self._workspace.refuse(f"The art is not updated from its source: {cause_of(error)}")
        self._seen[key] = stamp
        return True

    def _update(self, document: PackDocument, file: Path) -> None:
        self._update_figures(document, file)
        self._update_items(document, file)

    def _update_figures(self, document: PackDocument, file: Path) -> None:
        from asset_manager.importing.figure_links import update_figures
        from asset_manager.readers.table import read_artwork

        if not any(links.follows(file) for links in figure_links(document.value).values()):
            return
        artwork = run_task(self._window, f"Reading {file.name}", lambda progress: read_artwork(file))
        if artwork and (pack := update_figures(document.value, file, artwork)) is not document.value:
            self._workspace.edit(f"Update from {file.name}", {document: pack})
            self._say_updated(file, artwork.notes)

    def _update_items(self, document: PackDocument, file: Path) -> None:
        from asset_manager.importing.updating import read_parts, update_items
        from ui.item.applying import edit_packs

        if not any(links and links.follows(file) for links in map(links_of, document.value.items.values())):
            return
        if not (parts := run_task(self._window, f"Reading {file.name}", lambda progress: read_parts(file))):
            return
        before = document.value
        places = [NodeRef(folder) for folder, item in before.items.items() if LINKS in item.files]
        edit_packs(
            self._window,
            self._workspace,
            f"Update from {file.name}",
            {document: places},
            lambda context, refs: update_items(context, [ref.folder for ref in refs], file, parts),
            keep_selection=True,
        )
        if document.value is not before:
            notes = dict.fromkeys(note for source in parts.by_name.values() for note in source.notes)
            self._say_updated(file, notes)

    def _say_updated(self, file: Path, notes: Iterable[str]) -> None:
        self._workspace.say(
            " ".join([f"Updated from {file.name}. Undo brings the earlier art back.", *notes])
        )


def _stamp(paths: list[Path]) -> Stamp:
    """Empty if one is missing, as it is for everyone but the item's author."""
    try:
        found = [path.stat() for path in paths if path.is_file()]
    except OSError:
        return ()
    return tuple((each.st_mtime_ns, each.st_size) for each in found) if len(found) == len(paths) else ()
