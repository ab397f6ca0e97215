"""Everything that is open, the one selection and the one history. Widgets talk only through this."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.entry import Entry
from asset_manager.furniture.item import Item
from asset_manager.limits import MIB
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from ui.state.clock import Clock
from ui.state.documents import AnyDocument, OfficeDocument, PackDocument
from ui.state.history import MEMORY_BUDGET, History, Step, compact_replaced
from ui.state.identity import follow
from ui.state.refs import ItemRef, OfficeRef, PlacementRef, Ref
from ui.state.scoped_flag import ScopedFlag
from ui.state.settings import SettingsStore

log = logging.getLogger(__name__)
_R = TypeVar("_R", bound=Ref)


class Workspace(QObject):
    """The open documents, the selection and the undo history."""

    documents_changed = Signal()
    """One was opened, closed or saved."""
    pack_closed = Signal()
    """Asks whatever is out of sight to let go of the art that it last showed."""
    library_changed = Signal()
    history_changed = Signal()
    editing = Signal()
    """An edit is about to be applied."""
    selection_changed = Signal()
    commit_pending_input = Signal()
    """Asks fields to apply what has been typed into them."""
    show_requested = Signal(object)
    """Asks for a Ref's editor to be opened and brought to the front."""
    moved = Signal(object, object)
    """Editing goes on at another Ref, as when a base item was copied into a pack."""
    place_requested = Signal(str)
    """The user chose this catalog entry in the Library, to place it."""
    open_requested = Signal(list)
    """Asks for paths to be opened, as File > Open does."""
    base_copy_requested = Signal()
    """Asks for an editable copy of the read-only base."""
    commands_changed = Signal()
    """Asks actions to look again at whether they are enabled and checked."""
    palette_changed = Signal()
    """The settings name another palette for the pixel editors."""
    pointer_text = Signal(str)
    """What lies under the pointer, for the status bar."""
    status_message = Signal(str)
    reported = Signal(str)
    refused = Signal(str)

    def __init__(
        self, base: PackDocument, settings: SettingsStore, clock: Clock, extras: PackDocument | None = None
    ) -> None:
        super().__init__()
        self.base, self.settings, self.clock = base, settings, clock
        self.extras = extras
        self.packs: list[PackDocument] = []
        self.offices: list[OfficeDocument] = []
        self.library = Library(base.value, [extras.value] if extras else [])
        self.history = History()
        self.selection: tuple[Ref, ...] = ()
        self.is_notifying = ScopedFlag()
        self._front: Ref | None = None
        self.save: Callable[[Sequence[AnyDocument]], bool] = lambda documents: False
        """Set by the window, since saving may ask questions. False unless all were saved."""

    @property
    def front(self) -> Ref | None:
        """What the tab in front edits."""
        return self._front

    @front.setter
    def front(self, ref: Ref | None) -> None:
        self._front, self.history.front = ref, ref.document if ref else None

    @property
    def all_packs(self) -> list[PackDocument]:
        return [self.base, *filter(None, [self.extras]), *self.packs]

    @property
    def documents(self) -> list[AnyDocument]:
        return [*self.all_packs, *self.offices]

    def add_pack(self, document: PackDocument) -> None:
        log.info("Opened the pack %s", document.path)
        self.packs.append(document)
        self.refresh()

    def set_base(self, document: PackDocument) -> None:
        self.history.forget(self.base)
        self.base = document
        self.refresh()
        self.pack_closed.emit()

    def add_office(self, document: OfficeDocument) -> None:
        log.info("Opened the office %s", document.path)
        self.offices.append(document)
        self.documents_changed.emit()
        # Or the Inspector would go on showing an item or a character beside the new office.
        self.select()
        self.show(OfficeRef(document))

    def close(self, document: AnyDocument) -> None:
        self.packs = [pack for pack in self.packs if pack is not document]
        self.offices = [office for office in self.offices if office is not document]
        self.history.forget(document)
        self.refresh()
        if isinstance(document, PackDocument):
            self.pack_closed.emit()

    def refresh(self) -> None:
        """Announces that documents came, went, or were saved."""
        self._apply({}, self.selection, announce=True)

    def start_pack(self, name: str) -> PackDocument:
        """An empty pack that gets its folder at the first save."""
        self.add_pack(PackDocument(Pack(Path(name, "assets")), on_disk=False, name=name))
        return self.packs[-1]

    def writable_pack(self) -> PackDocument:
        """Where new things go: the selected pack, else the last. With none open, starts an unsaved one."""
        unlocked = [pack for pack in self.all_packs if not pack.locked]
        if not unlocked:
            return self.start_pack("My pack")
        chosen = [ref.document for ref in self.selection]
        return next((pack for pack in unlocked if pack in chosen), unlocked[-1])

    @contextmanager
    def dropping_unused_pack(self) -> Iterator[None]:
        """For work that may be cancelled or refused: a pack that it starts and leaves empty is closed."""
        before = list(self.packs)
        try:
            yield
        finally:
            for pack in self.packs:
                if not (pack in before or pack.path or pack.modified):
                    self.close(pack)

    def read_only_text(self, document: AnyDocument) -> str:
        return f"{document.title if document is self.extras else 'The base art'} is read-only."

    def document_of(self, pack: Pack) -> PackDocument:
        return next(document for document in self.all_packs if document.value is pack)

    def ref_of(self, item: Item) -> ItemRef:
        owner = next(pack for pack in self.all_packs if pack.value.items.get(item.folder) is item)
        return ItemRef(owner, item.folder)

    def entry_of(self, ref: Ref) -> Entry | None:
        """The catalog entry that a placement shows, or that placing an item, group or sprite would use."""
        catalog = self.library.catalog
        if isinstance(ref, PlacementRef):
            return catalog.get(ref.placement.type)
        if not isinstance(ref, ItemRef) or ref.item.error:
            return None
        return catalog.variant_among(ref.item, ref.path)

    def select(self, *refs: Ref) -> None:
        if refs != self.selection:
            self.commit_pending_input.emit()
            self.history.end_merge()
            self.selection = self._existing(refs)
            with self.batch_notifications():
                self.selection_changed.emit()

    def selected(self, kind: type[_R]) -> list[_R]:
        return [ref for ref in self.selection if isinstance(ref, kind)]

    def show(self, ref: Ref) -> None:
        self.show_requested.emit(ref)

    def say(self, message: str) -> None:
        self.status_message.emit(message)

    def report(self, outcome: str) -> None:
        """Says what an edit, an undo or a save has done, which the next edit outdates."""
        self.reported.emit(outcome)

    def refuse(self, reason: str) -> None:
        log.info("Refused: %s", reason)
        self.refused.emit(reason)

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Shows an AssetError or OSError of the block as a refusal."""
        try:
            yield
        except (AssetError, OSError) as error:
            self.refuse(cause_of(error))

    def edit(
        self,
        label: str,
        values: Mapping[AnyDocument, Any],
        *,
        merge: object = None,
        select: Sequence[Ref] | None = None,
    ) -> None:
        """Gives documents new values as one undo step. Edits in a row with equal `merge` keys are one."""
        after = {document: value for document, value in values.items() if value is not document.value}
        if locked := next((document for document in after if document.locked), None):
            raise AssetError(f"{self.read_only_text(locked)} Copy it into your pack to change it.")
        selection = follow(self.selection, after) if select is None else tuple(select)
        if not after:
            self.select(*selection)
            return
        before = {document: document.value for document in after}
        step = self.history.record(Step(label, before, after, self.selection, selection, self.front, merge))
        self.editing.emit()
        self._apply(after, selection)
        memory = sum(compact_replaced(before[document], value) for document, value in after.items())
        step.memory = max(step.memory, memory)
        if self.history.trim():
            self.say(f"The oldest undo steps were dropped, to stay within {MEMORY_BUDGET // MIB} MB.")
            self.history_changed.emit()

    def cancel(self, merge: object) -> None:
        """Takes back a running stroke or drag, leaving no step behind."""
        if step := self.history.continuing(merge):
            self.history.cancel(step)
            self._apply(step.before, step.selected_before)

    def undo(self, step: Step | None = None) -> None:
        """Takes back the given step, or else the last one that is not an edit of another office's tab."""
        if (step := step or self.history.to_undo) and self._check_unblocked(step, "Undo the later"):
            self.history.mark_undone(step)
            self._restore(step, step.before, step.selected_before, f"Undone: {step.label}")

    def redo(self, step: Step | None = None) -> None:
        if (step := step or self.history.to_redo) and self._check_unblocked(step, "Redo the earlier"):
            self.history.mark_redone(step)
            self._restore(step, step.after, step.selected_after, f"Redone: {step.label}")

    def _check_unblocked(self, step: Step, remedy: str) -> bool:
        if office := self.history.blocker(step):
            self.refuse(f"“{step.label}” changes {office.title} too. {remedy} edits in its tab first.")
        return office is None

    def _restore(
        self, step: Step, values: Mapping[AnyDocument, Any], selection: Sequence[Ref], message: str
    ) -> None:
        left = {document: document.value for document in values}
        if all(isinstance(document, OfficeDocument) for document in values) and not any(
            isinstance(ref, PlacementRef) for ref in selection
        ):
            # What is chosen in the Library is in the user's hand, and no part of an office's history.
            selection = [ref for ref in self.selection if not isinstance(ref, PlacementRef)]
        # An office outside the step may have other furniture at these indexes by now.
        self._apply(values, [r for r in selection if r.document in values or not isinstance(r, PlacementRef)])
        for document, value in left.items():
            compact_replaced(value, document.value)
        place = step.place
        if place and place != self.front and place.document in step.after and place.exists:
            self.show(place)
        self.report(message)

    def _existing(self, refs: Sequence[Ref]) -> tuple[Ref, ...]:
        documents = self.documents
        return tuple(ref for ref in refs if ref.document in documents and ref.exists)

    def _apply(
        self, values: Mapping[AnyDocument, Any], selection: Sequence[Ref], announce: bool = False
    ) -> None:
        """Sets everything first and signals afterwards, so that no listener sees half a step."""
        before = {document: document.value for document in values}
        for document, value in values.items():
            document.adopt(value)
        packs = tuple(document.value for document in self.all_packs)
        if art_changed := packs != self.library.all_packs:
            self.library = self.library.edited(packs)
        selected_before, self.selection = self.selection, self._existing(selection)
        with self.batch_notifications():
            if announce:
                self.documents_changed.emit()
            if art_changed:
                self.library_changed.emit()
            for document, value in before.items():
                document.changed.emit(value, document.value)
            if self.selection != selected_before:
                self.selection_changed.emit()
            self.history_changed.emit()

    @contextmanager
    def batch_notifications(self) -> Iterator[None]:
        """However many listeners ask for it, actions are refreshed once, at the end."""
        with self.is_notifying:
            yield
        self.commands_changed.emit()
