"""Which rows the Library holds, for a search and a category."""

import re

from asset_manager.furniture.synonyms import synonyms
from asset_manager.packs.library import PET_SHEET
from asset_manager.packs.pack import Pack
from ui.library.rows import NodeRow, Row, Section, SheetRow
from ui.state.documents import PackDocument
from ui.state.refs import FileRef
from ui.state.workspace import Workspace

_SHEET_SECTIONS = {
    "Characters": ("characters",),
    "Pets": ("pets",),
    "Floors, walls and carpets": ("floors", "walls", "carpets"),
}


class Contents:
    """Builds the Library's rows for a search, reusing those of the last call."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._items: dict[PackDocument, tuple[Pack, dict[str, NodeRow]]] = {}
        self._sheets: dict[FileRef, SheetRow] = {}
        self.edited: list[Row] = []
        """The rows that the last `sections` kept, but which may look different now."""

    def item_row(self, pack: PackDocument, folder: str) -> NodeRow | None:
        return self._items[pack][1].get(folder) if pack in self._items else None

    def sheet_row(self, ref: FileRef) -> SheetRow | None:
        return self._sheets.get(ref)

    def sections(self, search: str, category: str | None) -> list[Section]:
        workspace, words = self._workspace, search.casefold().split()
        self.edited = []
        files = [(pack, value.files) for pack, (value, _) in self._items.items()]
        if files != [(pack, pack.value.files) for pack in workspace.all_packs]:
            self._sheets = self._sheet_rows()
            self.edited += self._sheets.values()
        self._items = {pack: (pack.value, self._item_rows(pack)) for pack in workspace.all_packs}
        sections = []
        for pack in filter(None, (*workspace.packs, workspace.extras, workspace.base)):
            items = self._items[pack][1].values()
            sheets = [
                row for ref, row in self._sheets.items() if ref.document is pack and ref.kind == "slicing"
            ]
            rows: list[NodeRow | SheetRow]
            rows = [row for row in items if row.item.category == category] if category else [*items, *sheets]
            sections.append(Section(pack.title, _matching(rows, words), len(items) + len(sheets), pack))
        for title, kinds in () if category else _SHEET_SECTIONS.items():
            sheets = [row for kind in kinds for ref, row in self._sheets.items() if ref.kind == kind]
            if found := _matching([*sheets], words):
                sections.append(Section(title, found, len(sheets)))
        return sections

    def _item_rows(self, pack: PackDocument) -> dict[str, NodeRow]:
        seen, known = self._items.get(pack, (None, {}))
        items, rows = pack.value.items, dict(known)
        for folder in pack.value.changed_folders(seen) if seen else items:
            if folder not in items:
                del rows[folder]
            elif folder in rows and (taken := rows[folder].take(items[folder])):
                self.edited += taken
            else:
                rows[folder] = NodeRow(pack, items[folder])
        return rows if list(rows) == list(items) else {folder: rows[folder] for folder in items}

    def _sheet_rows(self) -> dict[FileRef, SheetRow]:
        rows = {}
        for pack in self._workspace.all_packs:
            for path in sorted(filter(_is_sheet, pack.value.files), key=_by_number):
                ref = FileRef(pack, path)
                rows[ref] = self._sheets.get(ref) or SheetRow(ref)
                rows[ref].blob = ref.blob
        return rows


def _matching(rows: list[NodeRow | SheetRow], words: list[str]) -> list[NodeRow | SheetRow]:
    for word in words:
        found = [row for row in rows if word in row.words]
        # They come last, so that Enter takes what has the word itself.
        if others := synonyms(word):
            found += (row for row in rows if word not in row.words and others.search(row.words))
        rows = found
    return rows


def _is_sheet(path: str) -> bool:
    return path.endswith(f"/{PET_SHEET}") if path.startswith("pets/") else path.lower().endswith(".png")


def _by_number(path: str) -> str:
    """Sheets sort by their number, pets by their folder's name."""
    if path.startswith("pets/"):
        return path.rpartition("/")[0]
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), path.lower())
