"""The commands of a sheet's tab."""

from functools import partial

from asset_manager.errors import AssetError
from asset_manager.item_edits.placement_remap import remap_placements, replacement_ids
from asset_manager.pixels.geometry import reading_order
from asset_manager.readers.table import art_filter, read_artwork
from asset_manager.slicing import boxes as box_edits
from asset_manager.slicing import naming
from asset_manager.slicing.cutting import cut_sheet
from asset_manager.slicing.replacing import replace_sheet
from ui.item.applying import context_of
from ui.sheet.canvas import SheetCanvas
from ui.sheet.dialogs import AddingDialog, FindDialog, GridDialog, SplitDialog
from ui.sheet.form import BoxForm
from ui.sheet.gestures import pixel_at
from ui.sheet.marks import rect_of
from ui.sheet.slicer import Slicer, count_boxes
from ui.sheet.tools import RedrawTool
from ui.widgets.commands import Command, in_submenu
from ui.widgets.dialogs import ask, choose_files
from ui.widgets.tasks import run_task
from ui.widgets.text import counted


class SheetActions:
    """The commands of a sheet's tab."""

    def __init__(self, slicer: Slicer, canvas: SheetCanvas, form: BoxForm) -> None:
        self._slicer, self._canvas, self._form = slicer, canvas, form

    def rows(self) -> list[Command]:
        slicer = self._slicer
        usable = partial(Command, enabled=lambda: not slicer.error)
        some = partial(Command, enabled=lambda: slicer.selected)
        one = partial(Command, enabled=lambda: len(slicer.selected) == 1)
        several = partial(Command, enabled=lambda: len(slicer.selected) > 1)
        anything = partial(Command, enabled=lambda: slicer.boxes, group="select")

        def switch(name: str, text: str, keys: str, icon: str) -> Command:
            run = partial(slicer.switch, name)
            return Command(
                f"sheet-{icon}", text, run, keys, icon, "view", True, checked=lambda: getattr(slicer, name)
            )

        def grouping(group_type: str, text: str) -> Command:
            return several(f"sheet-{group_type}", text, partial(self._group, group_type), group="item")

        return [
            usable(
                "sheet-find",
                "&Find sprites…",
                partial(self._propose, FindDialog),
                "F",
                "find-sprites",
                "add",
                True,
            ),
            usable(
                "sheet-by-grid",
                "Slice by a &grid…",
                partial(self._propose, GridDialog),
                "G",
                "slice-grid",
                "add",
                True,
            ),
            usable("sheet-new-box", "&New box", self._new_box, "N", group="add"),
            *slicer.tools.commands("sheet-", enabled=lambda: not slicer.error),
            switch("snaps", "Snap to tiles", "S", "magnet"),
            switch("shows_grid", "Tile grid", "Ctrl+G", "grid"),
            several("sheet-merge", "&Merge boxes", self._merge, "M", "merge-boxes", "boxes", True),
            one("sheet-split-evenly", "S&plit evenly…", self._split_evenly, "Shift+K", group="boxes"),
            one(
                "sheet-redraw",
                "&Redraw the box",
                partial(slicer.tools.choose, RedrawTool.id),
                "R",
                group="boxes",
            ),
            some("sheet-rename", "Rename", self._form.start_renaming, "F2", group="boxes"),
            some("sheet-duplicate", "D&uplicate", self._duplicate, "Ctrl+D", "duplicate", "boxes", True),
            some("sheet-discard", "D&iscard or keep", self._discard, "X", "discard", "boxes", True),
            some("sheet-delete", "&Delete boxes", self._delete, "Del", "delete", "boxes", True),
            Command(
                "sheet-clear-erased",
                "Clear erased",
                self._clear_erased,
                group="boxes",
                enabled=lambda: any(box.erased for box in slicer.chosen),
            ),
            *in_submenu(
                "Gr&oup into",
                grouping("rotation", "One item, of these views"),
                grouping("state", "One item, off and then on"),
                grouping("animation", "One item, of these frames"),
            ),
            *in_submenu(
                "Se&lect",
                anything(
                    "sheet-all", "Select &all", lambda: slicer.select(range(len(slicer.boxes))), "Ctrl+A"
                ),
                anything("sheet-next", "Next box", partial(self._step, 1), "]"),
                anything("sheet-previous", "Previous box", partial(self._step, -1), "["),
                Command("sheet-cancel", "Cancel or deselect", self._canvas.cancel, "Esc", group="select"),
            ),
            Command(
                "sheet-keep-background",
                "Keep the background",
                partial(slicer.set_background, None),
                group="sheet",
                enabled=lambda: slicer.background,
            ),
            Command("sheet-replace", "Replace the s&heet…", self._replace, group="sheet"),
            Command(
                "sheet-cut",
                "&Cut into items",
                self.cut,
                "Ctrl+Return; Ctrl+Enter",
                "scissors",
                "sheet",
                enabled=lambda: slicer.pending,
            ),
        ]

    def cut(self) -> None:
        slicer = self._slicer
        workspace, document, path = slicer.workspace, slicer.target.document, slicer.target.path
        if not slicer.pending:
            raise AssetError(
                "Every box is cut already." if slicer.boxes else "There are no boxes to cut yet."
            )
        context, only = context_of(workspace, document), slicer.to_cut
        cut = run_task(
            self._canvas, f"Cutting {slicer.target.name}", lambda step: cut_sheet(context, path, step, only)
        )
        if cut:
            replacements = replacement_ids(context, cut.change)
            offices = {office: remap_placements(office.value, replacements) for office in workspace.offices}
            lost = sum(len(office.value.furniture) - len(new.furniture) for office, new in offices.items())
            question = f"Cutting removes {counted(lost, 'placement')} of discarded sprites from open offices."
            if lost and not ask(self._canvas, question, ["Cut"]):
                return
            pack = document.value.with_files(cut.change.pack.changes_since(context.pack))
            workspace.edit(f"Cut {slicer.target.name}", dict([(document, pack), *offices.items()]))
            left = f" Not selected, and so not cut: {count_boxes(slicer.pending)}." if slicer.pending else ""
            workspace.say(f"{document.title}: {cut}.{left}")

    def _propose(self, kind: type[FindDialog | GridDialog]) -> None:
        dialog: AddingDialog = kind(self._canvas, self._slicer)
        if dialog.ask():
            self._slicer.add(dialog.proposed, dialog.kept)
            self._slicer.workspace.say(f"Added {count_boxes(len(dialog.proposed))}. Name them, then cut.")

    def _new_box(self) -> None:
        """One tile, in the middle of the view."""
        x, y = (
            min(max(at, 0), side - 1)
            for at, side in zip(pixel_at(self._canvas.centre), self._slicer.art.size, strict=True)
        )
        self._slicer.add([box_edits.unnamed_box(self._slicer.grid.cell_at(x, y), self._slicer.grid)])

    def _merge(self) -> None:
        slicer, first = self._slicer, min(self._slicer.selected)
        slicer.commit("Merge boxes", box_edits.merged(slicer.boxes, slicer.selected))
        slicer.select([first])

    def _split_evenly(self) -> None:
        slicer, index = self._slicer, self._slicer.selected[0]
        dialog = SplitDialog(self._canvas, slicer, slicer.boxes[index].rect)
        if dialog.ask():
            slicer.split(index, [box.rect for box in dialog.proposed])

    def _duplicate(self) -> None:
        slicer, count = self._slicer, len(self._slicer.boxes)
        slicer.commit("Duplicate boxes", naming.duplicated(slicer.boxes, slicer.selected, slicer.is_taken))
        slicer.select(range(count, len(slicer.boxes)))

    def _discard(self) -> None:
        self._slicer.discard(not all(box.discard for box in self._slicer.chosen))

    def _delete(self) -> None:
        slicer = self._slicer
        chosen, any_cut = slicer.selected, any(box.was_cut for box in slicer.chosen)
        slicer.commit(f"Delete {count_boxes(len(chosen))}", box_edits.without(slicer.boxes, chosen))
        slicer.select([])
        if any_cut:
            slicer.workspace.say(
                "What was cut stays in the pack. To remove a sprite too, discard its box and cut."
            )

    def _clear_erased(self) -> None:
        self._slicer.change("Clear erased", lambda box: box.with_(erased=None))

    def _group(self, group_type: str) -> None:
        slicer = self._slicer
        boxes = naming.as_one_item(slicer.boxes, slicer.selected, group_type, slicer.is_taken)
        slicer.commit("Make one item", boxes)

    def _step(self, way: int) -> None:
        slicer = self._slicer
        ranks = {rect: rank for rank, rect in enumerate(reading_order(box.rect for box in slicer.boxes))}
        order = sorted(range(len(slicer.boxes)), key=lambda index: ranks[slicer.boxes[index].rect])
        position = order.index(slicer.selected[-1]) + way if slicer.selected else min(way, 0)
        slicer.select([order[position % len(order)]])
        self._canvas.ensureVisible(rect_of(slicer.chosen[0].rect), 0, 0)

    def _replace(self) -> None:
        """The boxes stay, and those whose pixels differ wait to be cut again."""
        slicer = self._slicer
        for path in choose_files(self._canvas, f"Replace {slicer.target.name}", art_filter())[:1]:
            pack, outgrown, warning = replace_sheet(slicer.pack, slicer.target.path, read_artwork(path).sheet)
            slicer.workspace.edit(f"Replace {slicer.target.name}", {slicer.target.document: pack})
            slicer.select(outgrown)
            slicer.workspace.say(
                warning or f"The sheet is replaced; {count_boxes(slicer.pending)} to cut again."
            )
