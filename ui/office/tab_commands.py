"""The commands of an office tab."""

from functools import partial

from asset_manager.errors import AssetError
from ui.office import room_commands, selection_edits
from ui.office.brush import Material
from ui.office.furnishing import Furnishing
from ui.office.play import Player
from ui.office.state import LAYERS, Layer, OfficeState
from ui.office.tools.lines import LINES
from ui.office.view import OfficeCanvas
from ui.widgets.commands import Command, in_submenu
from ui.widgets.keys import native_keys
from ui.widgets.tool import TOOL_MENU

_SHOWN = (
    (Layer.GRID, "Grid", "Ctrl+G"),
    (Layer.FOOTPRINTS, "Footprints", "Shift+F"),
    (Layer.WALKABLE, "Walkable tiles", "Shift+W"),
    (Layer.SEATS, "Seats and their PCs", "Shift+S"),
    (Layer.AREAS, "Areas", "Shift+A"),
    (Layer.UNREACHABLE, "Unreachable seats and floor", "Shift+U"),
    (Layer.FLOORS, "Floor layer", ""),
    (Layer.CARPETS, "Carpet layer", ""),
    (Layer.WALLS, "Wall layer", ""),
    (Layer.FURNITURE, "Furniture layer", ""),
)


def rows(state: OfficeState, canvas: OfficeCanvas, player: Player, furnishing: Furnishing) -> list[Command]:
    tools, rooms = state.tools.commands("office."), room_commands.rows(state, furnishing, canvas, player)
    return [
        *(row for row in tools if row.group != LINES),
        *in_submenu(TOOL_MENU, room_commands.stamps_row(state)),
        *in_submenu("&Paint", *(_material(state, material, key) for key, material in enumerate(Material, 1))),
        *in_submenu("&Room", *(row for row in rooms if row.group != room_commands.STAMPS)),
        *_selection_rows(state, canvas, furnishing),
        *(row for row in rooms if row.group == room_commands.STAMPS),
        *in_submenu(
            "Si&ze",
            *(row for row in tools if row.group == LINES),
            Command("office.resize", "Resize office…", partial(_resize, state, canvas), group="grid"),
            Command("office.trim", "Trim empty edges", partial(selection_edits.trim, state), group="grid"),
        ),
        *in_submenu("S&how", *(_shown(state, *row) for row in _SHOWN)),
        Command(
            "office.play", "Play", player.toggle, "F5", "play", "play", True, checked=lambda: player.playing
        ),
    ]


def _material(state: OfficeState, material: Material, key: int) -> Command:
    name = material.value.lower()
    return Command(
        f"office.paint_{name}",
        f"Paint {name}",
        partial(state.use_material, material),
        str(key),
        group="material",
        checked=lambda: state.paints_ground and state.brush.material is material,
    )


def _shown(state: OfficeState, what: Layer, text: str, keys: str) -> Command:
    return Command(
        f"office.show.{what.value}",
        text,
        lambda: state.show(what, what not in state.shown),
        keys,
        "grid" if what is Layer.GRID else "",
        "layers" if what in LAYERS else "overlays",
        toolbar=what is Layer.GRID,
        checked=lambda: what in state.shown,
    )


def _selection_rows(state: OfficeState, canvas: OfficeCanvas, furnishing: Furnishing) -> list[Command]:
    def items() -> object:
        return state.selected

    def copyable() -> object:
        return state.selected or state.region or state.room

    def turnable() -> object:
        return state.selected or state.held

    def delete(state: OfficeState) -> None:
        if state.room:
            room_commands.remove_room(state, furnishing)
        else:
            selection_edits.delete(state)

    def cut(state: OfficeState) -> None:
        if state.room:
            # As it is, so that it can go back into an open plan.
            selection_edits.copy(state, walled=False)
            room_commands.remove_room(state, furnishing)
        else:
            selection_edits.cut(state)

    def paste(state: OfficeState) -> None:
        selection_edits.paste(state)
        canvas.aim_paste()

    def duplicate(state: OfficeState) -> None:
        selection_edits.duplicate(state)
        if state.held:
            canvas.aim_paste()

    turn_back = partial(selection_edits.rotate, clockwise=False)
    table = (
        ("rotate", "Rotate", selection_edits.rotate, "R", "rotate", "arrange", turnable),
        ("rotate_back", "Rotate back", turn_back, "Shift+R", "", "arrange", turnable),
        ("toggle", "Switch on or off", selection_edits.toggle, "T", "power", "arrange", turnable),
        ("duplicate", "Duplicate", duplicate, "Ctrl+D", "duplicate", "arrange", copyable),
        ("delete", "Delete", delete, "Del", "delete", "arrange", copyable),
        ("cut", "Cut", cut, "Ctrl+X", "", "clipboard", copyable),
        ("copy", "Copy", selection_edits.copy, "Ctrl+C", "", "clipboard", copyable),
        ("paste", "Paste", paste, "Ctrl+V", "", "clipboard", None),
        ("select_all", "Select all", selection_edits.select_all, "Ctrl+A", "", "clipboard", None),
        ("select_same", "Select all like this", selection_edits.select_same, "", "", "type", items),
        ("replace", "Replace all of a type…", partial(_replace, canvas=canvas), "Ctrl+H", "", "type", None),
        ("edit_item", "Edit this item", _edit_item, "", "", "type", items),
    )
    return [
        Command(f"office.{name}", text, partial(run, state), keys, icon, group, bool(icon), enabled)
        for name, text, run, keys, icon, group, enabled in table
    ]


def _resize(state: OfficeState, canvas: OfficeCanvas) -> None:
    from ui.office.forms.resize import resize_office

    resize_office(canvas, state)


def _replace(state: OfficeState, canvas: OfficeCanvas) -> None:
    from ui.office.forms.replace import replace_type

    replace_type(canvas, state)


def _edit_item(state: OfficeState) -> None:
    kind = state.layout.furniture[state.selected[0]].type
    if not (source := state.catalog.source(kind)):
        raise AssetError(native_keys(f"{kind} is in no open pack. Open its pack, or replace it (Ctrl+H)."))
    state.workspace.show(state.workspace.ref_of(source[0]))
