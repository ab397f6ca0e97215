"""The dialog that replaces all furniture of one type by another."""

from collections import Counter
from itertools import groupby, islice
from operator import attrgetter

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from asset_manager.errors import AssetError
from asset_manager.furniture.entry import Entry
from asset_manager.furniture.namesakes import namesakes
from asset_manager.generator.colours import material_of
from asset_manager.generator.items import is_own
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.replacing import count_unfit, matching_views, replace_types
from ui.office.furnishing_notes import lost_desks_note
from ui.office.state import OfficeState
from ui.widgets.colours import plain_icon
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import ChoiceField, form_layout
from ui.widgets.pixmaps import thumbnail
from ui.widgets.text import counted, label

_LISTED, _SIDE = 200, 32


class ReplaceDialog(FormDialog):
    """Asks which type of furniture replaces another."""

    def __init__(self, parent: QWidget, state: OfficeState) -> None:
        super().__init__(parent, "Replace all of a type", "Replace")
        self._catalog = catalog = state.catalog
        pieces = state.layout.furniture
        counts = Counter(placed.type for placed in pieces)
        # The missing type with the most pieces mends the most.
        types = sorted(counts, key=lambda name: (0 if catalog.get(name) else -counts[name], name))
        texts = (_title(catalog.get(name), name, counts[name]) for name in types)
        self.old = ChoiceField("Replace", zip(texts, types, strict=True))
        if state.selected:
            self.old.show_value(pieces[state.selected[0]].type)
        self._search = QLineEdit(placeholderText="Search by name or id", clearButtonEnabled=True)
        self._search.setAccessibleName("Search")
        self._list = QListWidget()
        self._list.setIconSize(QSize(_SIDE, _SIDE))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setAccessibleName("Replacement")
        self._note = label(muted=True)
        self._all_views = QCheckBox("All its views, each facing as it does now")
        self._all_views.setChecked(True)
        form = form_layout()
        form.addRow("Replace", self.old)
        form.addRow("", self._all_views)
        form.addRow("With", self._search)
        self.body.addLayout(form)
        self.body.addWidget(self._list, 1)
        self.body.addWidget(self._note)
        self._search.textChanged.connect(self._find)
        self.old.edited.connect(self._guess_again)
        self._all_views.toggled.connect(self._guess_again)
        self._list.currentRowChanged.connect(lambda row: self.accept_button.setEnabled(row >= 0))
        self._list.itemDoubleClicked.connect(self.accept)
        self._find("")
        self._search.setFocus()
        self.resize(420, 460)

    @property
    def new(self) -> Entry | None:
        return self._catalog.get(self._list.currentItem().data(Qt.ItemDataRole.UserRole))

    @property
    def whole_item(self) -> str | None:
        """The item to replace, if all its views are meant."""
        return self._item_with_views if self._all_views.isChecked() else None

    @property
    def _item_with_views(self) -> str | None:
        old = self._catalog.get(str(self.old.value))
        return old.item if old and len(self._catalog.of_item(old.item)) > 1 else None

    def _guess_again(self) -> None:
        """For another type to replace. The chosen replacement stays so, at the end if no longer listed."""
        chosen = [row.clone() for row in self._list.selectedItems()]
        self._find(self._search.text())
        for row in chosen:
            if not (listed := self._list.findItems(row.text(), Qt.MatchFlag.MatchExactly)):
                self._list.addItem(row)
            self._list.setCurrentItem(listed[0] if listed else row)

    def _find(self, text: str) -> None:
        """Searches the manifests, so that only the art that is listed gets decoded."""
        catalog, words = self._catalog, text.casefold().split()

        def matches(*names: str | None) -> bool:
            return all(word in " ".join(filter(None, names)).casefold() for word in words)

        old = str(self.old.value)
        was = catalog.get(old)
        likely = [] if words or was else namesakes(catalog, old)
        ids = dict.fromkeys((*likely, *catalog.item_ids()))
        items = [item for item_id in ids for item in catalog.items_with_id(item_id)[-1:]]
        if was:
            items.sort(key=lambda item: item.category != was.category)
        if words:
            items.sort(key=lambda item: (item.name or "").casefold().split() != words)
        view = was.orientation if was and not self.whole_item else ""
        hits = (i for i in items if matches(i.name, i.id, *(f"{s.node.id}:left" for s in i.sprites)))
        found = (
            e
            for item in hits
            for e in sorted(
                catalog.of_item(item.id).values(), key=lambda e: (e.orientation != view, not e.offered)
            )
            if matches(e.name, e.item, e.id)
        )
        self._all_views.setEnabled(bool(self._item_with_views))
        if self.whole_item:
            found = (next(views) for _, views in groupby(found, attrgetter("item")))
        self._list.clear()
        for entry in islice(found, _LISTED):
            icon = plain_icon(thumbnail(entry.image(), _SIDE, self.devicePixelRatio()))
            text = f"{entry.name} · {entry.item if self.whole_item else entry.id}"
            QListWidgetItem(icon, text, self._list).setData(Qt.ItemDataRole.UserRole, entry.id)
        self._list.setCurrentRow(0 if words else -1)
        self.accept_button.setEnabled(self._list.currentRow() >= 0)
        notes = {0: "Nothing matches.", _LISTED: f"These are the first {_LISTED}. Search to find others."}
        note = notes.get(self._list.count(), "Each keeps its place.")
        self._note.setText(
            "The top rows are a guess from its name. Search to find others." if likely else note
        )


def _title(entry: Entry | None, name: str, count: int) -> str:
    return f"{entry.name} · {name} ({count})" if entry else f"{name} ({count}, missing)"


def replace_type(parent: QWidget, state: OfficeState) -> None:
    if not state.layout.furniture:
        raise AssetError("The office has no furniture to replace.")
    if not (run(dialog := ReplaceDialog(parent, state)) and (new := dialog.new)):
        return
    old = str(dialog.old.value)
    # Another view of the same item can only be meant as such.
    whole = dialog.whole_item if dialog.whole_item != new.item else None
    views = matching_views(state.catalog, whole, new.item) if whole else {old: new}
    chosen = [index for index, placed in enumerate(state.layout.furniture) if placed.type in views]
    missing = {placed.type for placed in state.layout.furniture if not state.catalog.get(placed.type)}
    replaced = replace_types(state.layout, state.catalog, views)
    # The colour scheme's tint was chosen for other art, and would spoil the user's own.
    if (was := state.catalog.get(old)) and material_of(was) and is_own(new.item):
        replaced = swapped(replaced, {i: replaced.furniture[i].with_(color=None) for i in chosen})
    loss = lost_desks_note(state.layout, replaced, state.catalog)
    # With these selected, the dialog would next open on them rather than on a type that is still missing.
    state.commit(f"Replace {old}", replaced, select=() if missing > {old} else chosen)
    unfit = count_unfit(state.layout, state.catalog, chosen)
    warning = f" Not fitting where they stand: {unfit}." if unfit else ""
    state.workspace.report(f"Replaced {counted(len(chosen), 'item')} by {new.name}.{warning} {loss}".strip())
