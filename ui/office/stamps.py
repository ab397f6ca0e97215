"""Taking up an item or a stamp, keeping a selection as a stamp, and renaming that."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout
from asset_manager.office.edits.clipboard import clip, single
from asset_manager.office.edits.grid import ground_region
from asset_manager.office.edits.room_clipping import among_shared_rooms
from asset_manager.storage import stamps
from ui.office import selection_edits
from ui.office.state import OfficeState
from ui.widgets.dialogs import FormDialog, ask, run
from ui.widgets.fields import form_layout
from ui.widgets.text import label

if TYPE_CHECKING:
    from asset_manager.generator.matching import ColourMatcher


def _matcher(state: OfficeState) -> "ColourMatcher":
    from asset_manager.generator.matching import ColourMatcher

    return ColourMatcher(state.layout, state.workspace.library)


def item_clipping(state: OfficeState, entry: Entry) -> Layout:
    """An item of the Library as it is held: like a built-in stamp, in the colours of the office."""
    return _matcher(state).matched(single(entry))


def clippings_of(state: OfficeState, some: Iterable[stamps.Stamp]) -> list[Layout]:
    """A built-in stamp takes the colours of the office. The user's own take only that of its walls."""
    matcher = _matcher(state)
    return [(matcher.matched if s.is_built_in else matcher.with_usual_walls)(s.clipping) for s in some]


def hold_stamp(state: OfficeState, stamp: stamps.Stamp) -> None:
    state.last_stamp_name = stamp.name
    clipping = among_shared_rooms(state.layout, state.catalog, clippings_of(state, [stamp])[0])
    state.hold(clipping, repeat=True, stamp=stamp)


def hold_last_stamp(state: OfficeState) -> None:
    known = stamps.read_stamps()[0]
    hold_stamp(state, next((stamp for stamp in known if stamp.name == state.last_stamp_name), known[0]))


def keep_as_stamp(parent: QWidget, state: OfficeState) -> None:
    # A team, and the folder that is tied to its name, belongs to one office.
    clipping = selection_edits.clipped(state, walled=True).with_(areas=None, area_tiles=None)
    dialog, with_ground = FormDialog(parent, "Keep as stamp", "Keep"), QCheckBox("With floor, rugs and walls")
    with_ground.setChecked(True)
    has_both = clipping.furniture and ground_region(clipping)
    if not (name := _ask_name(dialog, option=with_ground if has_both else None)):
        return
    if not with_ground.isChecked():
        clipping = clip(clipping, state.catalog, range(len(clipping.furniture)))
    old = stamps.own_stamp_named(name)
    if old is None or ask(parent, f"You have a stamp named “{old.name}”. Replace it?", ["Replace"]):
        state.last_stamp_name = stamps.save_stamp(name, clipping).name
        state.workspace.say(f"Kept “{state.last_stamp_name}”. Stamps (S) places it in any office.")


def rename_held_stamp(parent: QWidget, state: OfficeState) -> None:
    if (stamp := state.stamp) and (name := _ask_name(FormDialog(parent, "Rename stamp", "Rename"), stamp)):
        hold_stamp(state, stamps.rename_stamp(stamp, name))


def _ask_name(
    dialog: FormDialog, renamed: stamps.Stamp | None = None, option: QCheckBox | None = None
) -> str | None:
    field = QLineEdit(renamed.name if renamed else "", maxLength=stamps.LONGEST_NAME)
    note = label(muted=True, wrap=True)
    known = stamps.read_stamps()[0] if renamed else []

    def follow(text: str) -> None:
        refusal = renamed and stamps.rename_refusal(renamed, text, known)
        note.setText(refusal or "Stamps can be placed in any office.")
        dialog.accept_button.setEnabled(bool(text.strip()) and not refusal)

    field.setAccessibleName("Name")
    field.selectAll()
    field.textChanged.connect(follow)
    follow(field.text())
    form = form_layout()
    form.addRow("Name", field)
    if option:
        form.addRow(option)
    form.addRow(note)
    dialog.body.addLayout(form)
    return field.text() if run(dialog) else None
