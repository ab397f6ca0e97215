"""What the dialogs of Variants and effects share: the items before and after, and one undo step."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from asset_manager.deriving.batch import ItemEdit, edit_each
from asset_manager.errors import AssetError
from asset_manager.furniture.item import Item
from asset_manager.item_edits.transaction import Change, Context, NodeRef
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from ui.deriving.gallery import Card, Gallery, card_of
from ui.item.applying import check_not_replaced, edit_packs, step_label
from ui.state.documents import PackDocument
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.checked_dialog import CheckedDialog
from ui.widgets.tasks import Progress
from ui.widgets.text import counted, label

Work = Callable[[Context, Sequence[Item]], Change]
"""Works on items of any pack. It may run off the window's thread, so it reads no widget."""

Results = dict[Item, list[Item]]
"""What each item gives."""
_MOST_SHOWN = 24
_PIXELS_SHOWN = 100_000


class DerivingDialog(CheckedDialog):
    """Shows the selected items beside what would become of them."""

    nothing_to_do = "This changes nothing."
    replaces = True
    """Whether the result takes the place of the item, rather than joining it."""

    def __init__(self, parent: QWidget, workspace: Workspace, title: str, accept: str, about: str) -> None:
        refs = list(dict.fromkeys(ref.root for ref in workspace.selected(ItemRef)))
        # Many pictures take long to read, so only those that are shown are read now.
        shown = _shown_among(refs)
        if not shown:
            raise AssetError(f"Mend {refs[0].item.name} first: {refs[0].item.cause}.")
        for ref in refs:
            if self.replaces and ref.document.locked:
                check_not_replaced(workspace, ref.item)
        super().__init__(parent, title, accept)
        self.workspace, self.refs, self.shown = workspace, refs, shown
        self.before, self.after = Gallery("Before"), Gallery("After")
        self.galleries = QHBoxLayout()
        self.headings = [label("Before", bold=True), label("After", bold=True)]
        for heading, gallery in zip(self.headings, (self.before, self.after), strict=True):
            column = QVBoxLayout()
            column.addWidget(heading)
            column.addWidget(gallery.scroller, 1)
            self.galleries.addLayout(column, 1)
        self.body.insertWidget(0, label(about, wrap=True))
        self.body.insertLayout(1, self.galleries, 1)
        self.resize(940, 560)

    def item_edit(self) -> ItemEdit:
        raise NotImplementedError

    def work(self) -> Work:
        edit = self.item_edit()
        return lambda context, items: edit_each(context, items, edit)

    def card_before(self, item: Item) -> Card:
        return card_of(item)

    def card_after(self, item: Item) -> Card:
        return card_of(item)

    def try_out(self) -> Results:
        return results_of(self.work(), self.workspace.library, self.shown)

    def remark(self, results: Sequence[Item]) -> str:
        """What the user should know about the results."""
        return ""

    def attempt(self) -> None:
        self.before.show_cards([self.card_before(item) for item in self.shown])
        try:
            made = self.try_out()
        except AssetError:
            self.after.show_cards([])
            raise
        cards: list[Card] = []
        results = [result for own in made.values() for result in own]
        for item, own in made.items():
            cards += map(self.card_after, own)
            if self.replaces and not own:
                cards.append(self.card_after(item)._replace(caption="Unchanged"))
        self.after.show_cards(cards)
        self._follow_clock()
        hidden = len(self.refs) - len(self.shown)
        if not results and not hidden:
            raise AssetError(self.nothing_to_do)
        notes = [self.remark(results)]
        if hidden:
            notes.append(f"{len(self.shown)} of the {len(self.refs):,} selected items are shown.")
        if any(ref.document.locked for ref in self.refs):
            notes.append(self._read_only_note())
        self._note = " ".join(filter(None, notes))

    def apply(self, parent: QWidget) -> None:
        """One undo step, which includes the copying of read-only items."""
        workspace, work = self.workspace, self.work()
        homes = {ref: workspace.writable_pack() if ref.document.locked else ref.document for ref in self.refs}
        items: dict[PackDocument, list[Item]] = {}
        for ref, home in homes.items():
            items.setdefault(home, []).append(ref.item)
        by_pack, made = {home.value: own for home, own in items.items()}, list[NodeRef]()

        def edit(context: Context, _: object) -> Change:
            change = work(context, by_pack[context.pack])
            made.extend(change.places)
            return change

        step = f"{self.windowTitle()}: {step_label(self.refs)}"
        if not edit_packs(parent, workspace, step, {home: [] for home in items}, edit, is_long=True):
            return
        if not made:
            workspace.select(*self.refs)
            raise AssetError(self.nothing_to_do)
        results = {ref.item.id: ref for ref in workspace.selected(ItemRef)}
        for ref in self.refs:
            if ref.document.locked and (copy := results.get(ref.item.id)):
                workspace.moved.emit(ref, copy)
        if self.replaces:
            workspace.report(f"Changed {len(made):,} of {counted(len(self.refs), 'item')}.")
        else:
            workspace.report(f"Made {counted(len(made), 'item')}.")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_clock()

    def hideEvent(self, event: QHideEvent) -> None:
        self.workspace.clock.listen(self._advance, False)

    def _read_only_note(self) -> str:
        if self.replaces:
            return "Read-only art is copied into your pack, and Pixel Agents shows the copy in its place."
        return "The new items go into your pack."

    def _follow_clock(self) -> None:
        self.workspace.clock.listen(
            self._advance, self.isVisible() and (self.before.moves or self.after.moves)
        )

    def _advance(self, seconds: float) -> None:
        self.before.advance(seconds)
        self.after.advance(seconds)


def results_of(
    work: Work, library: Library, items: Sequence[Item], progress: Progress | None = None
) -> Results:
    """Each item is tried alone, since items of different packs may share an id."""
    scratch = Context(library, Pack(Path()))
    changes = {item: work(scratch, [item]) for item in scratch._replace(progress=progress).counting(items)}
    return {item: [c.pack.items[place.folder] for place in c.places] for item, c in changes.items()}


def _shown_among(refs: Sequence[ItemRef]) -> list[Item]:
    """As many sound items as can be worked on at every click."""
    shown: list[Item] = []
    pixels = 0
    for item in (ref.item for ref in refs if not ref.item.cause):
        pixels += sum((sprite.node.width or 0) * (sprite.node.height or 0) for sprite in item.sprites)
        if shown and (len(shown) == _MOST_SHOWN or pixels > _PIXELS_SHOWN):
            break
        shown.append(item)
    return shown
