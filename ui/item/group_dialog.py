"""Shows the guessed type and roles of a new group, to be confirmed or corrected."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from PySide6.QtWidgets import QFormLayout, QFrame, QLabel, QScrollArea, QWidget

from asset_manager.errors import AssetError
from asset_manager.furniture.manifest import GROUP_TYPES, SCHEMES
from asset_manager.furniture.variants import Cell
from asset_manager.item_edits import grouping
from asset_manager.item_edits.grouping import NESTED, Grouping
from asset_manager.item_edits.nesting import Role, roles_in
from asset_manager.item_edits.transaction import Change, Context, NodeRef, outermost
from ui.item.naming import text_row
from ui.widgets.checked_dialog import CheckedDialog
from ui.widgets.fields import ChoiceField, form_layout, row_of
from ui.widgets.pixmaps import thumbnail
from ui.widgets.text import label

MOST_MEMBERS = 256


class GroupDialog(CheckedDialog):
    """Asks for the type and roles of a new group."""

    def __init__(self, parent: QWidget, context: Context, places: Sequence[NodeRef]) -> None:
        self._context, self._places = context, outermost(places)
        if len(self._places) > MOST_MEMBERS:
            raise AssetError(f"At most {MOST_MEMBERS} things can be grouped at once.")
        guessed = grouping.guess(context, self._places)
        joins = not any(place.path for place in self._places)
        note = "These items become one. Open offices follow the new ids; an office that is not open does not."
        super().__init__(parent, "Group", "Group", note if joins else "")
        self._name = text_row(self.form, "Name", guessed.name)
        self.form.setRowVisible(self._name, joins)
        types = [(kind.capitalize(), kind) for kind in GROUP_TYPES]
        self._type = ChoiceField(
            "Type", types + [("Nested, as the ids say", NESTED)] * (guessed.group_type == NESTED)
        )
        self._scheme = ChoiceField("Scheme", ((scheme, scheme) for scheme in SCHEMES))
        self.form.addRow("Type", self._type)
        self.form.addRow("Scheme", self._scheme)
        members = QWidget()
        rows = form_layout(members)
        self._roles = [self._add_member(rows, place) for place in self._places]
        self._shown = guessed.roles
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.StyledPanel)
        scroller.setWidget(members)
        scroller.setMinimumHeight(min(300, members.sizeHint().height() + 4))
        self.form.addRow(scroller)
        self._name.textChanged.connect(self.check)
        self._type.edited.connect(lambda kind: self._show(grouping.guess(context, self._places, kind)))
        self._scheme.edited.connect(
            lambda s: self._show(grouping.guess(context, self._places, "rotation", s))
        )
        self._show(guessed)
        (self._name if joins else self._type).setFocus()

    @property
    def grouping(self) -> Grouping:
        roles = [cast("Role | Cell", field.value) for field in self._roles]
        return Grouping(str(self._type.value), str(self._scheme.value), roles, self._name.text())

    def attempt(self) -> Change:
        return grouping.group(self._context, self._places, self.grouping)

    def _add_member(self, rows: QFormLayout, place: NodeRef) -> ChoiceField:
        item = self._context.pack.items[place.folder]
        sprite = next(iter(item.sprites_under(place.path)), None)
        name = (sprite.node.id if place.path and sprite else None) or item.id
        picture = QLabel()
        picture.setFixedSize(32, 32)
        if sprite and (image := item.picture(sprite)):
            picture.setPixmap(thumbnail(image, 32, self.devicePixelRatio()))
        field = ChoiceField(f"Role of {name}")
        field.setMinimumContentsLength(14)
        field.edited.connect(partial(self._exchange_role, field))
        title = label(name)
        title.setMinimumWidth(150)
        rows.addRow(row_of(picture, title, field))
        return field

    def _exchange_role(self, field: ChoiceField, role: object) -> None:
        """The member that had the role gets this one's old role."""
        for other in self._roles:
            if other is not field and other.value == role:
                other.show_value(self._shown[self._roles.index(field)])
        self._shown = self.grouping.roles
        self.check()

    def _show(self, plan: Grouping) -> None:
        self._type.show_value(plan.group_type)
        self._scheme.show_value(plan.scheme)
        self.form.setRowVisible(self._scheme, plan.group_type == "rotation")
        offered = roles_in(plan.group_type, plan.scheme, len(self._roles))
        for field, role in zip(self._roles, plan.roles, strict=True):
            choices = [role] if plan.group_type == NESTED else offered
            field.set_choices(
                (str(Cell(frame=r) if isinstance(r, int) else r) or "front", r) for r in choices
            )
            field.show_value(role)
        self._shown = self.grouping.roles
        self.check()
