"""What the user is told about a stamp, a paste or a region at the place where it is held."""

from asset_manager.checks.problem import join_names
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import WALL, Layout, Tile
from asset_manager.office.edits.aisles import crowds_chairs
from asset_manager.office.edits.areas import SHARED_AREA, labels
from asset_manager.office.edits.clipboard import FloatingRegion, Paste
from asset_manager.office.edits.doors import standing_before
from asset_manager.office.edits.fitting import tile_of
from asset_manager.office.edits.joining import FloatingRoom, is_apart
from asset_manager.office.edits.nudging import is_out_of_sight
from asset_manager.office.edits.placing import sharing_walls
from asset_manager.office.edits.rooms import DOWN, step
from asset_manager.office.placement import known_placements
from ui.office.furnishing_notes import covered_note, lost_entrance_note, team_losses_note, teamless_note
from ui.office.proposals import cut_off_note, moved_aside_note, opened_note
from ui.office.room_names import counted_names
from ui.office.state import OfficeState
from ui.widgets.text import counted

_NO_DOOR = "No door fits here; move it to a free stretch of wall."


def placing_note(state: OfficeState, floating: FloatingRegion) -> str:
    paste, at, layout = floating.paste, floating.at, floating.layout
    warning = cut_off_note(state, layout)
    notes = (
        warning or _door_note(state, paste, at),
        _NO_DOOR if warning and state.joins and is_apart(state.layout, layout) else "",
        _missing_note(paste.clipping, state.catalog),
        "" if paste.ground else hidden_note(paste, state.catalog, at),
        "" if paste.ground else _crowding_note(state, layout),
        covered_note(floor=paste.covered_floor(at), walls=paste.covered_walls(at)),
        _joining_note(state, floating),
        _area_note(state.layout, paste.clipping),
        lost_entrance_note(state.layout, layout, "It builds over the front door."),
        teamless_note(layout, state.catalog, floating.indexes) if paste.ground else "",
    )
    return " ".join(filter(None, notes))


def hidden_note(paste: Paste, catalog: Catalog, at: Tile) -> str:
    """The preview lies over the office, and so cannot show that a wall covers the row behind it."""
    hidden = [
        placed
        for _, placed, entry in known_placements(paste.clipping, catalog)
        if _is_covered(paste.plan.layout, entry, step(tile_of(placed), at))
    ]
    return f"The wall hides {counted_names(hidden, catalog)} there." if hidden else ""


def _is_covered(layout: Layout, entry: Entry, at: Tile) -> bool:
    """A side wall has no face, since each of its tiles is covered by the next."""
    is_on_side_wall = entry.on_walls and layout.tile(*step(at, DOWN, entry.footprint_h)) == WALL
    return is_on_side_wall or is_out_of_sight(layout, entry, at)


def _area_note(layout: Layout, clipping: Layout) -> str:
    if not (areas := labels(clipping)):
        return ""
    if set(areas) <= set(labels(layout)):
        return f"It joins the area of {join_names(areas)}."
    if areas == [SHARED_AREA]:
        return f"It starts the area of {SHARED_AREA}, so that desks fill first."
    return f"It brings the area of {join_names(areas)}."


def move_note(state: OfficeState, moved: FloatingRegion) -> str:
    """A room is held against the office beneath it, since an earlier step may have done the harm."""
    paste, after = moved.paste, moved.layout
    before = paste.dropped if isinstance(moved, FloatingRoom) else state.layout
    notes = (
        cut_off_note(state, after, before) or team_losses_note(before, after, state.catalog),
        covered_note(walls=paste.covered_walls(moved.at)),
        _joining_note(state, moved),
    )
    return " ".join(filter(None, notes))


def _joining_note(state: OfficeState, floating: FloatingRegion) -> str:
    if not isinstance(floating, FloatingRoom):
        return ""
    layout, opened, closed = floating.joined
    count = len(closed) if opened else counted(len(closed), "door")
    notes = (
        "It doubles a wall." if sharing_walls(floating.paste, floating.at) != floating.at else "",
        opened_note(layout, state.catalog, opened),
        f"It closes {count} that would lead nowhere." if closed else "",
        moved_aside_note(state, floating.unjoined.layout, layout),
    )
    return " ".join(filter(None, notes))


def _door_note(state: OfficeState, paste: Paste, at: Tile) -> str:
    doors = [step(tile, at, -1) for tile in state.rooms.doorway_tiles]
    return "It stands before a door." if standing_before(paste.clipping, state.catalog, doors) else ""


def _crowding_note(state: OfficeState, after: Layout) -> str:
    crowds = crowds_chairs(state.layout, after, state.catalog)
    return "It leaves no aisle behind a chair." if crowds else ""


def _missing_note(clipping: Layout, catalog: Catalog) -> str:
    count = sum(not catalog.get(placed.type) for placed in clipping.furniture)
    return f"It brings {counted(count, 'placeholder')}, whose type no open pack has." if count else ""
