"""The office itself: its size, counts, pets and areas."""

from PySide6.QtWidgets import QPushButton, QSizePolicy

from ui.office.brush import Material
from ui.office.forms.lists import AreaList, PetList
from ui.office.forms.page import Actions, Page
from ui.office.forms.room_page import FurnishingRows
from ui.office.state import OfficeState
from ui.widgets.fields import form_layout, row_of
from ui.widgets.missing_pack import ADD_PACK, add_pack_for
from ui.widgets.text import counted, label


class OfficePage(Page):
    """The page with an office's size, counts, pets and areas."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__(state, actions)
        self._size, self._counts, self._unknown = label(bold=True), label(wrap=True), label(wrap=True)
        self._counts.setAccessibleName("Counts")
        self._counted: object = None
        add_pack = QPushButton(ADD_PACK)
        add_pack.clicked.connect(lambda: add_pack_for(self, state.workspace, state.document))
        self._remedies = row_of(add_pack, self.button("Replace…", "office.replace"))
        self._pets, self._areas = PetList(state), AreaList(state)
        self._scope = label("Whole office", bold=True)
        self._sizing = row_of(self.button("Resize…", "office.resize"), self.button("Trim", "office.trim"))
        materials = row_of(
            *(self.button(m.value, f"office.paint_{m.value.lower()}", narrow=True) for m in Material)
        )
        # On one line, so that the folders of five areas are in sight on a screen 768 high.
        paint = label("Paint", bold=True)
        paint.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        heading = row_of(paint, label("or pick furniture in the Library", wrap=True, muted=True))
        self._furnishing = FurnishingRows(state, actions)
        form = form_layout(self)
        for widget in (
            self._size,
            self._counts,
            self._unknown,
            self._remedies,
            heading,
            materials,
            self._scope,
            self._furnishing,
            self._sizing,
            self._areas,
            self._pets,
        ):
            form.addRow(widget)

    def refresh(self) -> None:
        layout, catalog = self.state.layout, self.state.catalog
        self._size.setText(f"Office of {layout.cols}×{layout.rows} tiles")
        if self._counted is not (index := self.state.furniture_index):
            self._counted = index
            seats, at_pc = index.seats, len(index.facing_electronics)
            self._counts.setText(
                f"{counted(len(layout.furniture), 'item')} · {counted(len(seats), 'seat')}, {at_pc} at a PC"
            )
            unknown = sum(catalog.get(placed.type) is None for placed in layout.furniture)
            self._unknown.setText(f"No open pack has the type of {counted(unknown, 'item')}.")
            self._unknown.setVisible(unknown > 0)
            self._remedies.setVisible(unknown > 0)
        for widget in (self._scope, self._sizing):
            widget.setVisible(not self.state.region)
        self._furnishing.refresh()
        self._pets.refresh()
        self._areas.refresh()
