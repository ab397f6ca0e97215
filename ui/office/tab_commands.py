"""The commands of an office tab."""

from functools import partial

from asset_manager.errors import AssetError
from ui.office import arranging
from ui.office.canvas.view import OfficeCanvas
from ui.office.editing import LAYERS, Editing, Mode, Show
from ui.office.paints import Material
from ui.office.play import Player
from ui.widgets.commands import Command

_TOOLS = (
    (Mode.SELECT, "Select furniture", "V", "select"),
    (Mode.REGION, "Select region", "M", "marquee"),
    (Mode.BRUSH, "Brush", "B", "brush"),
    (Mode.LINE, "Line", "L", "line"),
    (Mode.RECTANGLE, "Rectangle", "U", "rectangle"),
    (Mode.FILL, "Fill", "G", "fill"),
    (Mode.ROOM, "Room", "O", "room"),
    (Mode.ERASER, "Eraser", "E", "eraser"),
    (Mode.PICKER, "Picker", "I", "picker"),
)
_SHOWN = (
    (Show.GRID, "Grid", "Ctrl+G"),
    (Show.FOOTPRINTS, "Footprints", "Shift+F"),
    (Show.WALKABLE, "Walkable tiles", "Shift+W"),
    (Show.SEATS, "Seats and their PCs", "Shift+S"),
    (Show.AREAS, "Areas", "Shift+A"),
    (Show.UNREACHABLE, "Unreachable seats and floor", "Shift+U"),
    (Show.FLOORS, "Floor layer", ""),
    (Show.CARPETS, "Carpet layer", ""),
    (Show.WALLS, "Wall layer", ""),
    (Show.FURNITURE, "Furniture layer", ""),
)


def rows(editing: Editing, canvas: OfficeCanvas, player: Player) -> list[Command]:
    return [
        *(_tool(editing, *row) for row in _TOOLS),
        *(_material(editing, material, key) for key, material in enumerate(Material, 1)),
        *_selection_rows(editing, canvas),
        Command("office.resize", "Resize office…", partial(_resize, editing, canvas), group="grid"),
        Command("office.trim", "Trim empty edges", partial(arranging.trim, editing), group="grid"),
        *(_shown(editing, *row) for row in _SHOWN),
        Command(
            "office.play", "Play", player.toggle, "F5", "play", "play", True, checked=lambda: player.playing
        ),
    ]


def _tool(editing: Editing, mode: Mode, text: str, keys: str, icon: str) -> Command:
    group = "ground" if mode.works_on_ground else "select"
    use = partial(editing.use, mode)
    return Command(
        f"office.{mode.value}", text, use, keys, icon, group, True, checked=lambda: editing.mode is mode
    )


def _material(editing: Editing, material: Material, key: int) -> Command:
    name = material.value.lower()
    return Command(
        f"office.paint_{name}",
        f"Paint {name}",
        partial(editing.use_material, material),
        str(key),
        group="material",
        checked=lambda: editing.mode.works_on_ground and editing.paints.material is material,
    )


def _shown(editing: Editing, what: Show, text: str, keys: str) -> Command:
    return Command(
        f"office.show.{what.value}",
        text,
        lambda: editing.show(what, what not in editing.shown),
        keys,
        "grid" if what is Show.GRID else "",
        "layers" if what in LAYERS else "overlays",
        toolbar=what is Show.GRID,
        checked=lambda: what in editing.shown,
    )


def _selection_rows(editing: Editing, canvas: OfficeCanvas) -> list[Command]:
    def items() -> object:
        return editing.selected

    def something() -> object:
        return editing.selected or editing.region

    def turnable() -> object:
        return editing.selected or editing.held

    def paste(editing: Editing) -> None:
        arranging.paste(editing)
        canvas.aim_at_middle()

    turn_back = partial(arranging.rotate, clockwise=False)
    table = (
        ("rotate", "Rotate", arranging.rotate, "R", "rotate", "arrange", turnable),
        ("rotate_back", "Rotate back", turn_back, "Shift+R", "rotate-back", "arrange", turnable),
        ("toggle", "Switch on or off", arranging.toggle, "T", "power", "arrange", turnable),
        ("duplicate", "Duplicate", arranging.duplicate, "Ctrl+D", "duplicate", "arrange", something),
        ("delete", "Delete", arranging.delete, "Del; Backspace", "delete", "arrange", something),
        ("cut", "Cut", arranging.cut, "Ctrl+X", "", "clipboard", something),
        ("copy", "Copy", arranging.copy, "Ctrl+C", "", "clipboard", something),
        ("paste", "Paste", paste, "Ctrl+V", "", "clipboard", None),
        ("select_all", "Select all", arranging.select_all, "Ctrl+A", "", "clipboard", None),
        ("select_same", "Select all like this", arranging.select_same, "", "", "type", items),
        ("replace", "Replace all of a type…", partial(_replace, canvas=canvas), "Ctrl+H", "", "type", None),
        ("edit_item", "Edit this item", _edit_item, "", "", "type", items),
    )
    return [
        Command(f"office.{name}", text, partial(run, editing), keys, icon, group, bool(icon), enabled)
        for name, text, run, keys, icon, group, enabled in table
    ]


def _resize(editing: Editing, canvas: OfficeCanvas) -> None:
    from ui.office.forms.resize import resize_office

    resize_office(canvas, editing)


def _replace(editing: Editing, canvas: OfficeCanvas) -> None:
    from ui.office.forms.replace import replace_type

    replace_type(canvas, editing)


def _edit_item(editing: Editing) -> None:
    kind = editing.layout.furniture[editing.selected[0]].type
    if not (source := editing.catalog.source(kind)):
        raise AssetError(f"{kind} is in no open pack. Open its pack, or replace it (Ctrl+H).")
    editing.workspace.show(editing.workspace.ref_of(source[0]))
