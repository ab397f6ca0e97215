"""The Inspector's form for the selected boxes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.errors import AssetError
from asset_manager.furniture.manifest import CATEGORIES, ORIENTATIONS, STATES
from asset_manager.item_edits.items import id_for_name, id_may_follow, rename
from asset_manager.item_edits.transaction import Change, Context
from asset_manager.slicing import naming
from asset_manager.slicing.record import FARTHEST
from asset_manager.slicing.sheets import lifted_anew
from ui.item.applying import edit_packs
from ui.sheet.slicer import Slicer, count_boxes
from ui.state.refs import ItemRef
from ui.widgets.fields import ChoiceField, NumberField, TextField, form_layout, row_of, tool_button
from ui.widgets.text import empty_note, label

_SWITCHES = {
    "can_place_on_walls": "On walls",
    "can_place_on_surfaces": "On desks",
    "pad": "Fill out to tiles",
    "discard": "Discard",
}
_MOST_FRAMES = 999


class BoxForm(QWidget):
    """The Inspector's form for the selected boxes. It shows the first, and edits all."""

    renamed = Signal()
    """Enter was pressed in the name."""

    def __init__(self, slicer: Slicer) -> None:
        super().__init__()
        self._slicer = slicer
        self._heading, self._status = label(bold=True), label(muted=True, wrap=True)
        self._heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._name, self._id = TextField("Name"), TextField("Id")
        self._name.setToolTip(
            "Boxes of one name become one item. A name such as “PC front on 1” sets the roles too."
        )
        self._id.setToolTip("Follows the name until you type one. Empty it to follow again.")
        self._view = ChoiceField(
            "View", [("No view", None), *((view.title(), view) for view in ORIENTATIONS)]
        )
        self._state = ChoiceField(
            "State", [("No state", None), *((state.title(), state) for state in STATES)]
        )
        self._frame = NumberField("Frame", 0, _MOST_FRAMES)
        self._frame.setSpecialValueText("Still")
        self._category = ChoiceField("Category", [(name.title(), name) for name in CATEGORIES])
        self._rows = NumberField("Background rows", 0, limits.FOOTPRINT_SIDE)
        self._rows.setToolTip("The top rows of the footprint, which characters can walk behind.")
        self._geometry = {
            **{key: NumberField(key.title(), -FARTHEST, FARTHEST, page=TILE) for key in ("x", "y")},
            **{
                key: NumberField(key.title(), 1, limits.SPRITE_SIDE, page=TILE) for key in ("width", "height")
            },
        }
        self._switches = {key: QCheckBox(text) for key, text in _SWITCHES.items()}
        self._open = tool_button("open", "Open its item", self._open_item)
        self._note = empty_note("Select a box to name it, or drag on the sheet to add one.")
        self._fields = QWidget()
        self._arrange()
        self._connect()
        slicer.changed.connect(self._show)
        self._show()

    def start_renaming(self) -> None:
        self._slicer.select(self._slicer.selected)
        self._name.setFocus()
        self._name.selectAll()

    def _arrange(self) -> None:
        form, geometry = form_layout(self._fields), self._geometry
        for paired in (self._view, self._state, *geometry.values()):
            paired.setMinimumWidth(56)
        for field in geometry.values():
            field.setToolTip(
                f"{field.accessibleName()}: Up and Down step by 1, Page Up and Page Down by {TILE}"
            )
        form.addRow(row_of(self._heading, self._open))
        form.addRow(self._status)
        for title, widget in (
            ("Name", self._name),
            ("Id", self._id),
            ("Role", row_of(self._view, self._state)),
            ("Frame", self._frame),
            ("X, Y", row_of(geometry["x"], geometry["y"])),
            ("Size", row_of(geometry["width"], geometry["height"])),
            ("Category", self._category),
            ("Background", self._rows),
        ):
            form.addRow(title, widget)
        switches = QGridLayout()
        for number, switch in enumerate(self._switches.values()):
            switches.addWidget(switch, *divmod(number, 2))
        form.addRow(switches)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._fields, alignment=Qt.AlignmentFlag.AlignTop)
        layout.addWidget(self._note, 1)

    def _connect(self) -> None:
        edits: list[tuple[Any, Callable[[Any], None]]] = [
            (self._name.edited, self._rename),
            (self._id.edited, self._set_id),
            (self._view.edited, partial(self._set_role, "orientation")),
            (self._state.edited, partial(self._set_role, "state")),
            (self._frame.edited, lambda number: self._set_role("frame", number - 1 if number else None)),
            (self._category.edited, partial(self._set, "category")),
            (self._rows.edited, partial(self._set, "background_tiles")),
            *((field.edited, partial(self._reshape, key)) for key, field in self._geometry.items()),
            *((switch.toggled, partial(self._set, key)) for key, switch in self._switches.items()),
        ]
        for signal, edit in edits:
            signal.connect(partial(self._apply, edit))
        self._name.returnPressed.connect(self.renamed)

    def _apply(self, edit: Callable[[Any], None], value: object) -> None:
        """A refused value gives way to the real one."""
        if self._slicer.selected:
            with self._slicer.workspace.refusing():
                edit(value)
        self._show()

    def _rename(self, name: str) -> None:
        slicer = self._slicer
        item, *others = {slicer.box_states[index].item for index in slicer.selected}
        if others:
            raise AssetError("Items that are cut already are renamed one at a time.")
        if item is None:
            boxes = naming.renamed(slicer.boxes, slicer.selected, name, slicer.is_taken)
            slicer.commit("Rename the box", boxes)
            return

        def renamed(context: Context, _: object) -> Change:
            item_id = id_for_name(context.library, item, name) if id_may_follow(context, item) else item.id
            return rename(context, item.folder, name, item_id)._replace(places=())

        edit_packs(self, slicer.workspace, f"Rename {item.name}", {slicer.target.document: []}, renamed)

    def _set_id(self, text: str) -> None:
        slicer = self._slicer
        slicer.commit("Change the id", naming.with_id(slicer.boxes, slicer.selected, text, slicer.is_taken))

    def _set_role(self, key: str, role: object) -> None:
        slicer = self._slicer
        boxes = naming.with_roles(slicer.boxes, slicer.selected, slicer.is_taken, **{key: role})
        slicer.commit("Change the role", boxes)

    def _set(self, key: str, value: object) -> None:
        if key == "discard":
            self._slicer.discard(bool(value))
        elif key == "pad":
            self._slicer.change("Fill out the box", lambda box: lifted_anew(box.with_(pad=value or None)))
        else:
            self._slicer.set_properties(**{key: value})

    def _reshape(self, key: str, value: int) -> None:
        self._slicer.change(f"Change the box's {key}", lambda box: box.at(box.with_(**{key: value}).rect))

    def _open_item(self) -> None:
        slicer = self._slicer
        _, _, item, sprite = slicer.box_states[slicer.selected[0]]
        if item and sprite:
            ref = ItemRef(slicer.target.document, item.folder, sprite.path)
            slicer.workspace.select(ref)
            slicer.workspace.show(ref)

    def _show(self) -> None:
        slicer = self._slicer
        self._fields.setVisible(bool(slicer.selected))
        self._note.setVisible(not slicer.selected)
        if not slicer.selected:
            return
        box, status, item, _ = slicer.box_states[slicer.selected[0]]
        is_one, is_uncut = len(slicer.selected) == 1, not any(each.was_cut for each in slicer.chosen)
        self._heading.setText(naming.sprite_id_of(box) if is_one else count_boxes(len(slicer.selected)))
        self._status.setText(status.value if is_one else "A change applies to all of them.")
        self._name.show_value(box.name)
        self._id.show_value(box.id)
        self._view.show_value(box.orientation)
        self._state.show_value(box.state)
        self._frame.show_value(0 if box.frame is None else box.frame + 1)
        self._category.show_value(box.category)
        self._rows.show_value(int(box.background_tiles))
        for key, field in self._geometry.items():
            field.show_value(getattr(box, key))
        for key, switch in self._switches.items():
            with QSignalBlocker(switch):
                switch.setChecked(getattr(box, key))
        for widget in (self._id, self._view, self._state, self._frame):
            widget.setEnabled(is_uncut)
        self._open.setVisible(item is not None)
