"""What can be done to the selected furniture or region, whether by key, menu, button or drag."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError
from asset_manager.furniture.entry import Entry
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.layout.model import VOID, Layout
from asset_manager.office.edits import clipboard, furniture
from asset_manager.office.edits.fitting import with_surface_items
from asset_manager.office.edits.grid import Region, resize_grid, trimmed_frame
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.mirror import mirror_clipping
from asset_manager.office.edits.room_clipping import clip_room, fitted_to
from asset_manager.office.edits.turning import is_group, turn_clipping, turn_each, turn_group
from ui.office.furnishing_notes import lost_desks_note
from ui.office.paste_notes import move_note
from ui.office.proposals import cut_off_note
from ui.office.state import REGION, SELECT, Layer, OfficeState
from ui.widgets.text import counted


def name_of(state: OfficeState, index: int) -> str:
    return state.catalog.name_of(state.layout.furniture[index].type)


def subject(state: OfficeState) -> str:
    """The selection, as undo steps name it."""
    selected = state.selected
    if state.room or state.region:
        return "room" if state.room else "region"
    return name_of(state, selected[0]) if len(selected) == 1 else counted(len(selected), "item")


def move(state: OfficeState, cols: float, rows: float) -> None:
    layout, catalog, selected, region = state.layout, state.catalog, state.selected, state.region
    if region is None:
        _commit(state, "Move", furniture.move(layout, catalog, selected, cols, rows))
    elif cols or rows:
        before = floating_region(state, region)
        after = before.moved(round(cols), round(rows))
        corner = after.frame.col - before.frame.col, after.frame.row - before.frame.row
        note = move_note(state, after)
        state.float_region("Move region", after, corner)
        state.workspace.report(note)


def mirrored_float(state: OfficeState) -> tuple[clipboard.FloatingRegion, list[str]] | None:
    """A region that floats goes on doing so. Also gives the names of what has no mirrored view."""
    if not ((floating := state.floating) and floating.layout is state.layout and floating.paste.ground):
        return None
    clipping, without_view = mirror_clipping(floating.paste.clipping, state.catalog)
    mirrored = floating.holding(clipping)
    if reason := mirrored.paste.refusal(mirrored.at):
        raise AssetError(f"It cannot be mirrored here. {reason}")
    return mirrored, without_view


def floating_region(state: OfficeState, region: Region) -> clipboard.FloatingRegion:
    """The selected region, which is lifted unless it floats already."""
    if state.floating and state.floating.layout is state.layout:
        return state.floating
    paste, home = clipboard.lift(state.layout, state.catalog, state.selected, region)
    return clipboard.FloatingRegion(paste, home, region._replace(col=0, row=0))


def rotate(state: OfficeState, *, clockwise: bool = True) -> None:
    if state.held and not state.held_entry:
        state.change_held(turn_clipping(state.held, state.catalog, clockwise=clockwise))
    elif state.held:
        _vary_held(state, lambda name: state.catalog.rotated(name, clockwise=clockwise), "turn")
    elif is_group(state.layout, state.catalog, state.selected):
        whole = with_surface_items(state.layout, state.catalog, state.selected)
        turned = turn_group(state.layout, state.catalog, whole, clockwise=clockwise)
        note = cut_off_note(state, turned)
        state.commit(f"Rotate {subject(state)}", turned, select=whole)
        state.workspace.report(note)
    else:
        turned = turn_each(state.layout, state.catalog, state.selected, clockwise=clockwise)
        state.note_turned(turned.furniture[index] for index in state.selected)
        _commit(state, "Rotate", turned)


def toggle(state: OfficeState) -> None:
    if state.held:
        _vary_held(state, state.catalog.toggled, "switch")
    else:
        _commit(state, "Switch", furniture.toggle(state.layout, state.catalog, state.selected))


def duplicate(state: OfficeState) -> None:
    layout = state.layout
    if state.room or state.region:
        state.hold(clipped(state, walled=True), repeat=False)
    else:
        more = furniture.duplicate(layout, state.catalog, state.selected)
        added = range(len(layout.furniture), len(more.furniture))
        state.commit(f"Duplicate {subject(state)}", more, select=added)


def delete(state: OfficeState) -> None:
    if state.region:
        _remove_region(state, "Delete region", state.region)
    else:
        _remove_furniture(state, "Delete")


def copy(state: OfficeState, *, walled: bool = True) -> None:
    QGuiApplication.clipboard().setText(dump_layout(clipped(state, walled=walled)).decode())
    state.workspace.say(f"Copied {subject(state)}. Paste it into any open office.")


def cut(state: OfficeState) -> None:
    copy(state)
    if state.region:
        _remove_region(state, "Cut region", state.region)
    else:
        _remove_furniture(state, "Cut")


def _remove_furniture(state: OfficeState, verb: str) -> None:
    """What stood on a desk would be left lying on the floor, so it goes too."""
    whole = with_surface_items(state.layout, state.catalog, state.selected)
    carried = [name_of(state, index) for index in sorted(set(whole).difference(state.selected))]
    state.commit(f"{verb} {subject(state)}", furniture.delete(state.layout, whole), select=())
    if carried:
        state.workspace.report(f"What stood on top went too: {join_names(dict.fromkeys(carried))}.")


def _remove_region(state: OfficeState, label: str, region: Region) -> None:
    """The ground that it floats over comes back, and the grid that it added goes."""
    floating = floating_region(state, region)
    left = floating.paste.dropped
    note = ""
    # Within a room, furniture and rugs go first. Only bare floor, or a part with its walls, goes itself.
    if floating is not state.floating:
        if _only_clears(state.layout, left, region):
            note = " The floor stays."
        else:
            left = paint_ground(left, region.tiles, VOID)
    state.commit(label, left, select=(), corner=(-floating.frame.col, -floating.frame.row))
    state.workspace.report(f"Done: {label}.{note}")


def _only_clears(before: Layout, after: Layout, region: Region) -> bool:
    has_hole = any(after.tile(*tile) == VOID != before.tile(*tile) for tile in region.tiles)
    is_cleared = after.furniture != before.furniture or after.carpet_tiles != before.carpet_tiles
    return is_cleared and not has_hole


def paste(state: OfficeState) -> None:
    try:
        held = load_layout(QGuiApplication.clipboard().text().encode(errors="replace"))
    except AssetError as error:
        raise AssetError(
            "The clipboard holds no furniture or ground. Copy some in an office first."
        ) from error
    state.hold(fitted_to(state.layout, state.catalog, _not_empty(held)), repeat=False)


def select_all(state: OfficeState) -> None:
    with_ground = state.tools.is_chosen(REGION)
    state.tools.choose(REGION if with_ground else SELECT)
    state.show(Layer.FURNITURE)
    state.select(range(len(state.layout.furniture)), Region.whole(state.layout) if with_ground else None)


def select_same(state: OfficeState) -> None:
    """However they are turned or switched."""
    items = [e.item if (e := state.catalog.get(p.type)) else p.type for p in state.layout.furniture]
    wanted = {items[index] for index in state.selected}
    state.select(index for index, item in enumerate(items) if item in wanted)


def reframe(state: OfficeState, label: str, frame: Region) -> None:
    before, layout = state.layout, resize_grid(state.layout, frame)
    state.drop_region()
    state.commit(label, layout, corner=(frame.col, frame.row))
    state.workspace.report(
        f"The office is {frame.cols}×{frame.rows} tiles, and was {before.cols}×{before.rows}."
    )


def trim(state: OfficeState) -> None:
    frame = trimmed_frame(state.layout, state.catalog)
    if frame == Region.whole(state.layout):
        raise AssetError("There is no empty edge to trim.")
    reframe(state, "Trim office", frame)


def _commit(state: OfficeState, verb: str, layout: Layout) -> None:
    label, note = f"{verb} {subject(state)}", _parted_chair_note(state, layout)
    state.commit(label, layout)
    state.workspace.report(note)


def _parted_chair_note(state: OfficeState, after: Layout) -> str:
    entries = (state.catalog.get(after.furniture[index].type) for index in state.selected)
    has_desk = any(entry and entry.is_desk for entry in entries)
    note = lost_desks_note(state.layout, after, state.catalog) if has_desk else ""
    return note and f"{note} To take a chair along, select it too."


def clipped(state: OfficeState, *, walled: bool = False) -> Layout:
    if state.room:
        return clip_room(state.layout, state.catalog, state.room, walled=walled)
    return _not_empty(clipboard.clip(state.layout, state.catalog, state.selected, state.region))


def _not_empty(held: Layout) -> Layout:
    if not held.furniture and set(held.tiles) == {VOID}:
        raise AssetError("That is only void: there is no ground or furniture in it.")
    return held


def _vary_held(state: OfficeState, other: Callable[[str], Entry | None], verb: str) -> None:
    held = state.shown_held
    if len(held.furniture) != 1 or set(held.tiles) != {VOID}:
        raise AssetError(f"{'Place it' if state.stamp else 'Paste'} first, then {verb} the items.")
    placed = held.furniture[0]
    if not (entry := other(placed.type)):
        raise furniture.lacks_variant(state.catalog.name_of(placed.type), verb)
    state.change_held(held.with_(furniture=(placed.with_(type=entry.id),)), is_turned=verb == "turn")
