"""What can be done to the selected furniture or region, whether by key, menu, button or drag."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from asset_manager.errors import AssetError
from asset_manager.furniture.entry import Entry
from asset_manager.office.edits import clipping, furniture
from asset_manager.office.edits.grid import Region, reframed, trimmed_frame
from asset_manager.office.layout import VOID, Layout
from asset_manager.office.layout_file import dump_layout, load_layout
from ui.office.editing import Editing, Mode, Show
from ui.widgets.text import counted


def name_of(editing: Editing, index: int) -> str:
    kind = editing.layout.furniture[index].type
    return entry.name if (entry := editing.catalog.get(kind)) else kind


def subject(editing: Editing) -> str:
    """The selection, as undo steps name it."""
    selected = editing.selected
    if editing.region:
        return "region"
    return name_of(editing, selected[0]) if len(selected) == 1 else counted(len(selected), "item")


def move(editing: Editing, cols: float, rows: float) -> None:
    layout, catalog, selected, region = editing.layout, editing.catalog, editing.selected, editing.region
    if region is None:
        _commit(editing, "Move", furniture.move(layout, catalog, selected, cols, rows))
    elif cols or rows:
        paste, home = clipping.lift(layout, catalog, selected, region)
        at = home[0] + round(cols), home[1] + round(rows)
        moved, frame = paste.at(at), paste.frame(at)
        region = region._replace(col=at[0] - frame.col, row=at[1] - frame.row).within(Region.whole(moved))
        editing.commit("Move region", moved, select=selected, region=region, corner=(frame.col, frame.row))


def rotate(editing: Editing, *, clockwise: bool = True) -> None:
    if editing.held:
        _vary_held(editing, lambda name: editing.catalog.rotated(name, clockwise=clockwise), "turn")
    else:
        turned = furniture.rotate(editing.layout, editing.catalog, editing.selected, clockwise=clockwise)
        _commit(editing, "Rotate", turned)


def toggle(editing: Editing) -> None:
    if editing.held:
        _vary_held(editing, editing.catalog.toggled, "switch")
    else:
        _commit(editing, "Switch", furniture.toggle(editing.layout, editing.catalog, editing.selected))


def duplicate(editing: Editing) -> None:
    layout = editing.layout
    if editing.region:
        editing.hold(_clipped(editing), repeat=False)
    else:
        more = furniture.duplicate(layout, editing.catalog, editing.selected)
        added = range(len(layout.furniture), len(more.furniture))
        editing.commit(f"Duplicate {subject(editing)}", more, select=added)


def delete(editing: Editing) -> None:
    if editing.region:
        rest = clipping.cut(editing.layout, editing.catalog, editing.selected, editing.region)
    else:
        rest = furniture.delete(editing.layout, editing.selected)
    editing.commit(f"Delete {subject(editing)}", rest, select=())


def copy(editing: Editing) -> None:
    QGuiApplication.clipboard().setText(dump_layout(_clipped(editing)).decode())
    editing.workspace.say(f"Copied {subject(editing)}. Paste it into any open office.")


def cut(editing: Editing) -> None:
    copy(editing)
    rest = clipping.cut(editing.layout, editing.catalog, editing.selected, editing.region)
    editing.commit(f"Cut {subject(editing)}", rest, select=())


def paste(editing: Editing) -> None:
    try:
        held = load_layout(QGuiApplication.clipboard().text().encode(errors="replace"))
    except AssetError as error:
        raise AssetError(
            "The clipboard holds no furniture or ground. Copy some in an office first."
        ) from error
    editing.hold(_not_empty(held), repeat=False)


def select_all(editing: Editing) -> None:
    with_ground = editing.mode is Mode.REGION
    editing.use(Mode.REGION if with_ground else Mode.SELECT)
    editing.show(Show.FURNITURE)
    editing.select(
        range(len(editing.layout.furniture)), Region.whole(editing.layout) if with_ground else None
    )


def select_same(editing: Editing) -> None:
    """However they are turned or switched."""
    items = [e.item if (e := editing.catalog.get(p.type)) else p.type for p in editing.layout.furniture]
    wanted = {items[index] for index in editing.selected}
    editing.select(index for index, item in enumerate(items) if item in wanted)


def reframe(editing: Editing, label: str, frame: Region) -> None:
    layout = reframed(editing.layout, frame)
    editing.drop_region()
    editing.commit(label, layout, corner=(frame.col, frame.row))
    editing.workspace.say(f"The office is {frame.cols}×{frame.rows} tiles.")


def trim(editing: Editing) -> None:
    frame = trimmed_frame(editing.layout, editing.catalog)
    if frame == Region.whole(editing.layout):
        raise AssetError("There is no empty edge to trim.")
    reframe(editing, "Trim office", frame)


def _commit(editing: Editing, verb: str, layout: Layout) -> None:
    label = f"{verb} {subject(editing)}"
    editing.commit(label, layout)
    editing.workspace.say("")


def _clipped(editing: Editing) -> Layout:
    return _not_empty(clipping.clip(editing.layout, editing.catalog, editing.selected, editing.region))


def _not_empty(held: Layout) -> Layout:
    if not held.furniture and set(held.tiles) == {VOID}:
        raise AssetError("That is only void: there is no ground or furniture in it.")
    return held


def _vary_held(editing: Editing, other: Callable[[str], Entry | None], verb: str) -> None:
    held = editing.held
    assert held
    if len(held.furniture) != 1 or set(held.tiles) != {VOID}:
        raise AssetError(f"Paste first, then {verb} the items.")
    placed = held.furniture[0]
    if not (entry := other(placed.type)):
        own = editing.catalog.get(placed.type)
        raise furniture.lacks_variant(own.name if own else placed.type, verb)
    editing.hold(held.with_(furniture=(placed.with_(type=entry.id),)), repeat=editing.keeps_placing)
