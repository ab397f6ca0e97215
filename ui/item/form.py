"""The Inspector's form for items, groups and sprites. Its widgets are built once."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.furniture.manifest import CATEGORIES, GROUP_TYPES, ORIENTATIONS, SCHEMES, STATES, Node
from asset_manager.packs.pack import FURNITURE
from ui.item.form_edits import FormEdits
from ui.item.mixed_fields import SEVERAL, MixedFlag, MixedNumber, show_choices
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.credit_fields import CreditRows
from ui.widgets.fields import ChoiceField, TextField, form_layout, heading, row_of
from ui.widgets.icons import icon
from ui.widgets.source_row import SourceRow
from ui.widgets.text import counted, label

_MOST_KEYS, _LONGEST_LINE = 20, 160
_Field = TextField | ChoiceField | MixedNumber | MixedFlag
_F = TypeVar("_F", bound=_Field)
_W = TypeVar("_W", bound=QWidget)


def _choices(values: Sequence[str]) -> list[tuple[str, object]]:
    return [(value.capitalize(), value) for value in values]


def _paragraph(name: str, *, muted: bool = False) -> QLabel:
    """Wraps to the dock's width, however long a word in it is."""
    text = label(wrap=True, muted=muted)
    text.setAccessibleName(name)
    text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    policy = text.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    text.setSizePolicy(policy)
    return text


class ItemForm(QWidget):
    """The Inspector's form for items, groups and sprites."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._edits = workspace, FormEdits(self, workspace)
        self._form = form_layout(self)
        self._rows: list[QWidget] = []
        self._wanted: set[QWidget] = set()
        self._add_cause()
        self._add_item_rows()
        SourceRow(self._form, workspace)
        self._add_member_rows()
        self._add_body_rows()
        CreditRows(self._form, workspace, titled=True)
        self._unknown_title = self._row("", heading("Other keys, kept as they are"))
        self._unknown = self._row("", _paragraph("Other keys", muted=True))
        workspace.selection_changed.connect(self.refresh)
        workspace.library_changed.connect(self.refresh)
        self.refresh()

    def _add_cause(self) -> None:
        mark, self._cause = QLabel(), _paragraph("Cause")
        mark.setPixmap(icon("error").pixmap(18, 18))
        mark.setFixedWidth(20)
        mark.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._cause_row = self._row("", row_of(mark, self._cause))
        self._open_folder = self._row("", QPushButton("Open the item's folder"))
        self._open_folder.clicked.connect(self._show_folder)

    def _add_member_rows(self) -> None:
        edits = self._edits
        self._member_title = self._row("", heading())
        self._sprite_id = self._field("Id", TextField("Sprite id"), edits.sprite_id)
        self._view = self._field("View", ChoiceField("View"), partial(edits.role, "orientation", "view"))
        self._state = self._field("State", ChoiceField("State"), partial(edits.role, "state", "state"))
        self._frame = self._field("Frame", MixedNumber("Frame", 1, 9999), edits.frame)
        mirror = MixedFlag(
            "Mirror for the left", "Pixel Agents also shows this side view flipped, as the left."
        )
        self._mirror = self._field(
            " ", mirror, lambda on: edits.sprite_key("mirror_side", "mirroring", on or None)
        )

    def _add_body_rows(self) -> None:
        edits = self._edits
        self._type = self._field("Type", ChoiceField("Type", _choices(GROUP_TYPES)), edits.group_type)
        self._numbers: dict[str, MixedNumber] = {}
        for key, name, least, most, suffix, page in (
            ("width", "Width", 1, limits.SPRITE_SIDE, " px", TILE),
            ("height", "Height", 1, limits.SPRITE_SIDE, " px", TILE),
            ("footprint_w", "Footprint width", 0, limits.FOOTPRINT_SIDE, " wide", 1),
            ("footprint_h", "Footprint height", 0, limits.FOOTPRINT_SIDE, " deep", 1),
        ):
            field = self._numbers[key] = MixedNumber(name, least, most, suffix=suffix, page=page)
            self._connect(field, partial(edits.sprite_key, key, name.lower()))
        self._size = self._row("Size", row_of(self._numbers["width"], self._numbers["height"]))
        self._size.setToolTip("The part of the file that is shown, from its top left corner.")
        self._footprint = self._row(
            "Footprint", row_of(self._numbers["footprint_w"], self._numbers["footprint_h"])
        )
        self._footprint.setToolTip("The tiles that it takes in an office.")
        self._file = self._field("File", ChoiceField("File"), partial(edits.sprite_key, "file", "file"))

    def _add_item_rows(self) -> None:
        edits = self._edits
        self._item_title = self._row("", label(bold=True))
        self._name = self._field("Name", TextField("Name"), edits.name)
        self._id = self._field("Id", TextField("Id"), edits.item_id)
        category = ChoiceField("Category", _choices(CATEGORIES))
        self._category = self._field("Category", category, partial(edits.item_key, "category", "category"))
        self._scheme = self._field("Scheme", ChoiceField("Scheme", [(s, s) for s in SCHEMES]), edits.scheme)
        self._walls = MixedFlag("On walls", "It hangs on a wall, instead of standing on the floor.")
        self._surfaces = MixedFlag("On desks", "It may also stand on a desk or a table.")
        self._connect(self._walls, partial(edits.item_key, "can_place_on_walls", "placing"))
        self._connect(self._surfaces, partial(edits.item_key, "can_place_on_surfaces", "placing"))
        self._placing = self._row("Placed", row_of(self._walls, self._surfaces))
        rows = MixedNumber("Background rows", 0, limits.FOOTPRINT_SIDE, page=1)
        rows.setToolTip(
            "The top rows of the footprint, where agents walk behind it and other items may stand."
        )
        self._background = self._field(
            "Background", rows, partial(edits.item_key, "background_tiles", "background rows")
        )

    def _row(self, title: str, widget: _W) -> _W:
        if title:
            self._form.addRow(title, widget)
        else:
            self._form.addRow(widget)
        self._rows.append(widget)
        return widget

    def _field(self, title: str, field: _F, edit: Callable[[Any], object]) -> _F:
        self._connect(field, edit)
        return self._row(title, field)

    def _connect(self, field: _Field, edit: Callable[[Any], object]) -> None:
        def apply(value: object) -> None:
            with self._workspace.refusing():
                if value != SEVERAL:
                    edit(value)
            # After a refusal the field shows the true value again.
            self.refresh()

        field.edited.connect(apply)
        if isinstance(field, MixedNumber):
            field.editingFinished.connect(self._workspace.history.end_merge)

    def refresh(self) -> None:
        if not (refs := self._workspace.selected(ItemRef)):
            return
        self._wanted = set()
        self._show_cause(refs)
        readable = [(ref, node) for ref in refs if (node := ref.node)]
        if readable:
            self._show_items(list({ref.item: ref.item.manifest or node for ref, node in readable}.values()))
            self._show_nodes(readable)
        for widget in self._rows:
            if widget.isHidden() == (wanted := widget in self._wanted):
                self._form.setRowVisible(widget, wanted)

    def _show_cause(self, refs: Sequence[ItemRef]) -> None:
        if len(refs) > 1:
            return
        item = refs[0].item
        causes = (item.sprite_error(sprite) for sprite in item.sprites_under(refs[0].path))
        if cause := item.error or next(filter(None, causes), None):
            what = "this item" if item.error or len(item.sprites) == 1 else "a sprite of this item"
            self._cause.setText(f"Pixel Agents cannot show {what}: {cause}.")
            self._wanted.add(self._cause_row)
            if refs[0].document.path and refs[0].folder in refs[0].document.saved.items:
                self._wanted.add(self._open_folder)

    def _show_items(self, roots: Sequence[Node]) -> None:
        self._wanted |= {self._item_title, self._category, self._placing, self._background}
        self._item_title.setText("Item" if len(roots) == 1 else counted(len(roots), "item"))
        if len(roots) == 1 == len({ref.root for ref in self._workspace.selected(ItemRef)}):
            self._wanted |= {self._name, self._id}
            self._name.show_value(roots[0].name or "")
            self._id.show_value(roots[0].id or "")
        show_choices(self._category, (root.category for root in roots))
        self._walls.show_values(root.can_place_on_walls for root in roots)
        self._surfaces.show_values(root.can_place_on_surfaces for root in roots)
        self._background.show_values(root.background_tiles or 0 for root in roots)
        self._background.setSuffix(" row" if self._background.value() == 1 else " rows")
        if all(root.groups_by == "rotation" for root in roots):
            self._wanted.add(self._scheme)
            show_choices(self._scheme, (root.rotation_scheme or "4-way" for root in roots))

    def _show_nodes(self, selected: Sequence[tuple[ItemRef, Node]]) -> None:
        ref, node = selected[0]
        if all(node.is_sprite for _, node in selected):
            self._wanted |= {self._member_title, self._size, self._footprint}
            self._member_title.setText("Sprite" if len(selected) == 1 else counted(len(selected), "sprite"))
            for key, field in self._numbers.items():
                field.show_values(getattr(node, key) for _, node in selected)
        if len(selected) > 1:
            return
        if node.is_sprite:
            self._wanted.add(self._file)
            self._file.set_choices(
                (name, name) for name in sorted(ref.item.files) if name.lower().endswith(".png")
            )
            self._file.show_value(ref.item.sprites_under(ref.path)[0].file)
        else:
            self._wanted |= {self._member_title, self._type}
            self._member_title.setText("Group")
            self._type.show_value(node.group_type)
        if ref.path:
            self._show_member(ref, node)
        self._show_unknown(node)

    def _show_member(self, ref: ItemRef, node: Node) -> None:
        """A role has a row if the group around gives it, or the file states it."""
        root = ref.item.manifest
        assert root
        around = root.at(ref.path[:-1])
        if node.is_sprite:
            self._wanted.add(self._sprite_id)
            self._sprite_id.show_value(node.id or "")
            if node.has("mirror_side") or ref.item.sprites_under(ref.path)[0].orientation == "side":
                self._wanted.add(self._mirror)
                self._mirror.show_values([node.mirror_side])
        views = SCHEMES.get(around.rotation_scheme or "4-way", ORIENTATIONS)
        for field, kind, value, offered in (
            (self._view, "rotation", node.orientation, views),
            (self._state, "state", node.state, STATES),
        ):
            if around.group_type == kind or value:
                self._wanted.add(field)
                field.set_choices(_choices(offered) + [("None", None)] * (around.group_type != kind))
                field.show_value(value)
        if node.is_sprite and (around.group_type == "animation" or node.frame is not None):
            self._wanted.add(self._frame)
            self._frame.show_values([None if node.frame is None else node.frame + 1])

    def _show_unknown(self, node: Node) -> None:
        if extra := node.unknown:
            self._wanted |= {self._unknown_title, self._unknown}
            lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in extra.items()]
            shown = [
                line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…"
                for line in lines[:_MOST_KEYS]
            ]
            more = [f"and {len(lines) - _MOST_KEYS} more"] * (len(lines) > _MOST_KEYS)
            self._unknown.setText("\n".join(shown + more))

    def _show_folder(self) -> None:
        ref = self._workspace.selected(ItemRef)[0]
        QDesktopServices.openUrl(QUrl.fromLocalFile(ref.document.value.assets / FURNITURE / ref.folder))
