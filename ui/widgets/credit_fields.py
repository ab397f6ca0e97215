"""The source and the licence of art, as rows of a form."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout

from asset_manager.errors import AssetError
from asset_manager.furniture.credits import Credit
from asset_manager.packs.credits import credits_of, item_path, with_credits
from ui.state.documents import PackDocument
from ui.state.refs import FileRef, ItemRef
from ui.state.workspace import Workspace
from ui.widgets.fields import TextField, heading

_EXAMPLES = Credit("who made it, if not you", "such as CC BY 4.0")
_CREDITED_KINDS = ("characters", "pets", "slicing")


def credit_fields() -> dict[str, TextField]:
    """By the name of the field of a `Credit`."""
    fields = {key: TextField(key.capitalize()) for key in Credit._fields}
    for field, example in zip(fields.values(), _EXAMPLES, strict=True):
        field.setPlaceholderText(example)
        field.setToolTip("Goes into the credits when the pack is exported.")
    return fields


class CreditRows(QObject):
    """Adds Source and Licence to an Inspector's form. They edit all that is selected."""

    def __init__(self, form: QFormLayout, workspace: Workspace, *, titled: bool = False) -> None:
        super().__init__(form)
        self._title = heading("Credit") if titled else None
        if self._title:
            form.addRow(self._title)
        self._form, self._workspace, self._fields = form, workspace, credit_fields()
        for key, field in self._fields.items():
            form.addRow(field.accessibleName(), field)
            field.edited.connect(partial(self._edit, key))
        workspace.selection_changed.connect(self._refresh)
        workspace.library_changed.connect(self._refresh)
        self._refresh()

    def _selected(self) -> list[tuple[PackDocument, str]]:
        items = [(ref.document, item_path(ref.folder)) for ref in self._workspace.selected(ItemRef)]
        files = [(r.document, r.path) for r in self._workspace.selected(FileRef) if r.kind in _CREDITED_KINDS]
        return [(document, path) for document, path in dict.fromkeys(items + files) if not document.locked]

    def _refresh(self) -> None:
        try:
            found = [_as_one(credits_of(document.value, path)) for document, path in self._selected()]
        except AssetError:
            found = [Credit()]
        if self._title:
            self._form.setRowVisible(self._title, bool(found))
        for (key, field), example in zip(self._fields.items(), _EXAMPLES, strict=True):
            texts = {getattr(credit, key) for credit in found}
            self._form.setRowVisible(field, bool(found))
            field.setPlaceholderText("Several" if len(texts) > 1 else example)
            field.show_value(texts.pop() if len(texts) == 1 else "")

    def _edit(self, key: str, text: str) -> None:
        from asset_manager.slicing.cutting import cut_items

        with self._workspace.refusing():
            changes: dict[PackDocument, dict[str, Sequence[Credit]]] = {}
            for document, path in self._selected():
                pack, of_pack = document.value, changes.setdefault(document, {})
                old = credits_of(pack, path)
                of_pack[path] = [_as_one(old)._replace(**{key: text.strip()})]
                if path.startswith("slicing/"):
                    # What was cut from a sheet follows it, unless it has credits of its own.
                    cut = (item_path(item.folder) for item in cut_items(pack, path))
                    of_pack |= {each: of_pack[path] for each in cut if credits_of(pack, each) in ([], old)}
            values = ((document, with_credits(document.value, new)) for document, new in changes.items())
            self._workspace.edit(f"Change the {key}", dict(values))
        self._refresh()


def _as_one(credits: Sequence[Credit]) -> Credit:
    """An item that was made of several has several."""
    return Credit(*("; ".join(dict.fromkeys(filter(None, texts))) for texts in zip(*credits, strict=True)))
