"""The one confirmation of an import: what each file becomes, with every guess open to correction."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QHBoxLayout,
    QTreeWidgetItem,
    QWidget,
)

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.furniture.credits import Credit
from asset_manager.importing.figures import figures_among
from asset_manager.importing.plan import Plan, make_plan
from asset_manager.importing.sources import Source, Use
from asset_manager.packs.pack import Pack
from ui.importing.cleanup_dialog import CleanupDialog, category_field
from ui.state.workspace import Workspace
from ui.widgets.colours import plain_icon
from ui.widgets.credit_fields import credit_fields
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import ChoiceField, NumberField, TextField, dialog_button, form_layout
from ui.widgets.icons import icon
from ui.widgets.pixmaps import thumbnail
from ui.widgets.table import table
from ui.widgets.tasks import run_task
from ui.widgets.text import caption, counted, label, tooltip

_THUMBNAIL = 32
_IDS_NAMED = _NOTES_SHOWN = 3


def summary_of(plan: Plan) -> str:
    """Such as `PC`, or `3 items and 1 sheet`."""
    items = plan.items[0].name if len(plan.items) == 1 else counted(len(plan.items), "item")
    return " and ".join(
        text
        for text, many in ((items, plan.items), (counted(len(plan.sheets), "sheet"), plan.sheets))
        if many
    )


class ImportDialog(FormDialog):
    """Shows what each imported file becomes, and lets the user correct the guesses."""

    def __init__(self, parent: QWidget, workspace: Workspace, sources: list[Source]) -> None:
        super().__init__(parent, "Import", "Import")
        self._workspace, self.sources, self.plan = workspace, sources, Plan()
        self._heading, self._fault = label(bold=True, wrap=True), label(wrap=True)
        self.notes = label(wrap=True)
        self.files = table("Files", "File", "Becomes")
        self.files.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        self.files.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.files.setColumnWidth(0, 250)
        self._rows = [self._row(source) for source in sources]
        self._use = ChoiceField("Use as", [(use.value, use) for use in Use])
        self._count = NumberField("Frames", 2, limits.FRAMES)
        self._item, self._role = TextField("Item"), TextField("Role")
        self._item.setToolTip("Files with the same name here become one item.")
        self._role.setPlaceholderText("such as: front on 1")
        self._category = category_field()
        self._clean_up = dialog_button("Size and colours…")
        self._clean_up.setToolTip("Clean up the selected picture, or scale it down")
        self._scale_back, self._replace = QCheckBox(), QCheckBox()
        self._clear_background = QCheckBox("Clear the flat colour around the art")
        self._scale_back.setChecked(True)
        self._clear_background.setChecked(True)
        self._replace.setToolTip(
            "Offices then show the new art, and a sheet keeps its boxes. Otherwise the name gets a number."
        )
        self._credit = credit_fields()
        self._arrange()
        self.files.itemSelectionChanged.connect(self._show_selected)
        self._use.edited.connect(lambda use: self._correct(partial(replace, use=use)))
        self._count.edited.connect(lambda count: self._correct(partial(replace, count=count)))
        self._item.edited.connect(lambda item: self._correct(partial(Source.renamed, item=item.strip())))
        self._role.edited.connect(lambda role: self._correct(partial(Source.renamed, role=role)))
        self._category.edited.connect(lambda category: self._correct(partial(replace, category=category)))
        self._clean_up.clicked.connect(self._adjust)
        self._scale_back.toggled.connect(self._replan)
        self._clear_background.toggled.connect(self._replan)
        self._replace.toggled.connect(self._replan)
        self._replan()
        self.files.setCurrentItem(self._rows[0])
        for row, source in zip(self._rows, sources, strict=True):
            row.setSelected(source.item_and_role[0] == sources[0].item_and_role[0])
        self.files.setFocus()

    @property
    def credit(self) -> Credit:
        """For all that is imported."""
        return Credit(**{key: field.text().strip() for key, field in self._credit.items()})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a text field shows the correction, rather than importing it unseen."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.focusWidget() in (self._item, self._role, self._count):
            self.files.setFocus()
        else:
            super().keyPressEvent(event)

    def _row(self, source: Source) -> QTreeWidgetItem:
        row = QTreeWidgetItem(self.files, [source.title])
        if source.frames:
            image = source.frames[0].image
            row.setIcon(0, plain_icon(thumbnail(image, _THUMBNAIL, self.devicePixelRatio())))
            row.setToolTip(0, tooltip(f"{source.path}\n{image.width}×{image.height}"))
        else:
            row.setIcon(0, icon("error"))
        return row

    def _arrange(self) -> None:
        columns = QHBoxLayout()
        source, licence = self._credit.values()
        for rows in (
            {"Item": self._item, "Role": self._role, "Category": self._category, "Source of all": source},
            {"Use as": self._use, "Frames": self._count, "": self._clean_up, "Licence": licence},
        ):
            form = form_layout()
            for text, field in rows.items():
                form.addRow(text, field)
            columns.addLayout(form, 1)
        columns.setSpacing(12)
        self.body.addWidget(self._heading)
        self.body.addWidget(self.files, 1)
        self.body.addLayout(columns)
        for widget in (self._scale_back, self._clear_background, self._replace, self.notes, self._fault):
            self.body.addWidget(widget)
        self.resize_within_screen(680, 300 + min(max(len(self.sources), 3), 9) * (_THUMBNAIL + 4))

    def _selected(self) -> list[int]:
        """Of the files that could be read."""
        rows = self.files.selectionModel().selectedRows()
        return sorted(row.row() for row in rows if not self.sources[row.row()].error)

    def _correct(self, change: Callable[[Source], Source]) -> None:
        try:
            for index in self._selected():
                self.sources[index] = change(self.sources[index])
        except AssetError as error:
            self._fault.setText(str(error))
            self._fault.show()
            self._show_selected()
        else:
            self._replan()

    def _adjust(self) -> None:
        source = self.sources[self._selected()[0]]
        with self._workspace.refusing():
            if (
                ready := source
                if source.cleanup
                else run_task(self, "Cleaning up", lambda _: source.fitted(None))
            ):
                dialog = CleanupDialog(self, self._workspace.library, ready, imports=False)
                if run(dialog):
                    self._correct(lambda _: dialog.source)

    def _show_selected(self) -> None:
        chosen = [self.sources[index] for index in self._selected()]
        uses = {source.use for source in chosen}
        self._use.setEnabled(bool(chosen))
        self._count.setEnabled(bool(uses & {Use.STRIP, Use.COLUMN}))
        self._item.setEnabled(bool(uses - {Use.CHARACTER, Use.SKIP}))
        self._role.setEnabled(len(chosen) == 1 and not uses & {Use.SHEET, Use.CHARACTER, Use.SKIP})
        self._category.setEnabled(bool(uses - {Use.SHEET, Use.CHARACTER, Use.SKIP}))
        self._clean_up.setEnabled(len(chosen) == 1 and not uses & {Use.CHARACTER, Use.SKIP})
        if chosen:
            self._use.show_value(chosen[0].use)
            self._count.show_value(chosen[0].count)
            items, roles = zip(*(source.item_and_role for source in chosen), strict=True)
            self._item.show_value(items[0] if len(set(items)) == 1 else "")
            self._role.show_value(roles[0] if len(chosen) == 1 else "")
            self._category.show_value(chosen[0].category)

    def _replan(self) -> None:
        workspace, sources, scale_back = self._workspace, list(self.sources), self._scale_back.isChecked()
        # Asking for the pack would start one, which a cancelled import must not leave behind.
        has_pack = any(not pack.locked for pack in workspace.all_packs)
        pack = workspace.writable_pack().value if has_pack else Pack(Path())
        library, replace_in = workspace.library, pack if self._replace.isChecked() else None
        clear_background = self._clear_background.isChecked()
        plan = run_task(
            self if self.isVisible() else self.parentWidget() or self,
            "Putting the items together",
            lambda progress: make_plan(
                sources,
                library,
                scale_back=scale_back,
                clear_background=clear_background,
                replace_in=replace_in,
            ),
        )
        self.plan = plan or Plan()
        self._show_plan()
        self._show_selected()

    def _show_plan(self) -> None:
        plan, sources = self.plan, self.sources
        for index, row in enumerate(self._rows):
            row.setText(1, plan.outcomes.get(index, ""))
            row.setToolTip(1, tooltip(row.text(1)))
        counts = {
            "item": len(plan.items),
            "sheet": len(plan.sheets),
            "character": len(figures_among(sources)),
        }
        made = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        unread = sum(bool(source.error) for source in sources)
        files = len({source.path for source in sources})
        heading = f"{counted(files, 'file')} become{'s' * (files == 1)} {made or 'nothing'}"
        heading += f": {plan.items[0].name}" if made == "1 item" else ""
        self._heading.setText(heading + (f". {unread:,} cannot be read." if unread else ""))
        factors = ", ".join(f"{factor}×" for factor in sorted({s.factor for s in sources} - {1}))
        self._scale_back.setText(f"Scale back the art that is enlarged {factors}")
        self._scale_back.setVisible(bool(factors))
        self._clear_background.setVisible(plan.has_background)
        ids = plan.clashes if len(plan.clashes) <= _IDS_NAMED else [counted(len(plan.clashes), "namesake")]
        self._replace.setText(caption(f"Take the place of the {', '.join(ids)} that the Library has already"))
        self._replace.setVisible(bool(plan.clashes))
        more = len(plan.notes) - _NOTES_SHOWN
        self.notes.setText("\n".join(plan.notes[:_NOTES_SHOWN] + [f"And {more:,} more."] * (more > 0)))
        self.notes.setToolTip(tooltip("\n".join(plan.notes)))
        self.notes.setVisible(bool(plan.notes))
        self._fault.setText(next(iter(plan.faults), ""))
        self._fault.setVisible(bool(plan.faults))
        self.accept_button.setEnabled(bool(made) and not plan.faults)
