"""The project file of the web tool, `tileset-metadata-final.json`, as boxes."""

import math
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.ids import folded, id_error, id_from_name, name_from_id, unique_id
from asset_manager.furniture.manifest import CATEGORIES, GROUP_TYPES, ORIENTATIONS, SCHEMES, STATES
from asset_manager.furniture.roles import guess_cell
from asset_manager.furniture.variants import Cell, guess_scheme, place_of, view_under
from asset_manager.jsontext import parse_json
from asset_manager.models import Flag, JsonModel, Number, Text
from asset_manager.pixels.geometry import Rect
from asset_manager.readers.reader import Content, file_beside
from asset_manager.readers.table import is_art, refuse_other_kinds, suffixes_of
from asset_manager.slicing.boxes import Boxes, unnamed_box, with_erased
from asset_manager.slicing.record import MOST_BOXES, Box


class _Described(JsonModel):
    """The keys that the web tool's assets and groups share."""

    id: Text
    name: Text | None = None
    category: Text | None = None
    background_tiles: Number | None = None
    can_place_on_walls: Flag | None = None
    can_place_on_surfaces: Flag | None = None


class _Point(JsonModel):
    """An erased pixel in the web tool's project file."""

    x: Number
    y: Number


class _Asset(_Described):
    """A sprite in the web tool's project file."""

    label: Text | None = None
    padded_x: Number
    padded_y: Number
    padded_width: Number
    padded_height: Number
    discard: Flag | None = None
    erased_pixels: tuple[_Point, ...] | None = None
    group_id: Text | None = None
    orientation: Text | None = None
    state: Text | None = None
    animation_frame: Number | None = None


class _Group(_Described):
    """A group in the web tool's project file."""

    type: Text
    members: tuple[Text, ...] = ()
    member_roles: dict[Text, Text | None] | None = None
    rotation_scheme: Text | None = None


class _File(JsonModel):
    """The web tool's project file."""

    source_file: Text | None = None
    tileset: Any = None
    assets: tuple[_Asset, ...]
    groups: tuple[_Group, ...] | None = None


class Project(NamedTuple):
    """A web tool project as boxes, with notes on what could not be carried over."""

    sheet_name: str
    """The image's file name, without any folder; empty if the project names none."""
    boxes: Boxes
    notes: list[str]
    """What had to be worked around."""


def is_project(path: Path) -> bool:
    """Whether a file that is given to the slicer is meant as a project, be it sound or not."""
    return path.suffix.lower() in suffixes_of(Content.PROJECT) and not is_art(path)


def read_project(path: Path) -> Project:
    refuse_other_kinds(path, Content.PROJECT)
    return parse_project(read_bytes(path))


def parse_project(data: bytes) -> Project:
    found = parse_json(data)
    if not isinstance(found, dict) or not isinstance(found.get("assets"), list):
        raise AssetError('not a project of the web tool: it has no list of "assets"')
    if len(found["assets"]) > MOST_BOXES:
        raise AssetError(f"the project has more than the limit of {MOST_BOXES:,} assets")
    file = _File.from_json(found)
    name = file.source_file or (file.tileset if isinstance(file.tileset, str) else "")
    reader = _Reader(file)
    return Project(PureWindowsPath(name).name, reader.boxes(), reader.notes)


def sheet_beside(project_path: Path, project: Project) -> Path | None:
    """The image that the project names, in any letter case."""
    return file_beside(project_path, project.sheet_name)


class _Reader:
    """Turns the web tool's assets into boxes. One that no group can hold becomes an item of its own."""

    def __init__(self, file: _File) -> None:
        self._file = file
        self.notes: list[str] = []
        self._boxes: dict[int, Box] = {}
        self._taken: set[str] = set()
        self._visited: set[int] = set()
        # Of two with one id, the first is meant.
        self._assets = {asset.id: index for index, asset in reversed(list(enumerate(file.assets)))}
        self._groups = {f"@{group.id}": group for group in reversed(file.groups or ())}

    def boxes(self) -> Boxes:
        groups, assets = self._file.groups or (), self._file.assets
        inner = {member for group in groups for member in group.members}
        for group in sorted(groups, key=lambda group: f"@{group.id}" in inner):
            if id(group) not in self._visited:
                scheme = (group.rotation_scheme or "4-way") if group.type == "rotation" else None
                self._add_item(group, group.id, group.name, self._leaves(group, Cell()), scheme)
        if not groups:
            self._add_old_groups()
        for index, asset in enumerate(assets):
            if index not in self._boxes:
                item_id = self._free(asset.name or asset.id or id_from_name(asset.label or ""))
                self._boxes[index] = self._box(asset, asset, item_id, asset.label or asset.name)
        return tuple(self._boxes[index] for index in range(len(assets)))

    def _add_old_groups(self) -> None:
        shared: dict[str, list[tuple[int, Cell]]] = {}
        for index, asset in enumerate(self._file.assets):
            if asset.group_id:
                guess = guess_cell(asset.name or asset.id)[1]
                cell = Cell(asset.orientation or guess.orientation, asset.state or guess.state)
                shared.setdefault(asset.group_id, []).append((index, cell))
        for group_id, leaves in shared.items():
            first = self._file.assets[leaves[0][0]]
            if len(leaves) > 1:
                self._add_item(first, group_id, first.label, leaves, None)

    def _leaves(self, group: _Group, cell: Cell) -> list[tuple[int, Cell]]:
        self._visited.add(id(group))
        if group.type not in GROUP_TYPES:
            self.notes.append(
                f"{group.id} has the unknown type {group.type!r}; its members are separate items."
            )
            return []
        level, leaves = GROUP_TYPES.index(group.type), []
        for position, member in enumerate(group.members):
            inner, index = self._groups.get(member), self._assets.get(member)
            asset = None if index is None else self._file.assets[index]
            role = self._role(group, member, asset, position)
            place = cell._replace(**{Cell._fields[level]: role})
            if index is not None:
                leaves.append((index, place))
            elif inner is None:
                self.notes.append(f"{group.id} names the member {member}, which does not exist.")
            elif inner.type not in GROUP_TYPES[level + 1 :]:
                self.notes.append(f"{inner.id} cannot lie within {group.id}, and is an item of its own.")
            elif id(inner) not in self._visited:
                leaves += self._leaves(inner, place)
        return leaves

    @staticmethod
    def _role(group: _Group, member: str, asset: _Asset | None, position: int) -> Any:
        if group.type == "animation":
            return position if not asset or asset.animation_frame is None else int(asset.animation_frame)
        field = "orientation" if group.type == "rotation" else "state"
        usual = STATES if field == "state" else SCHEMES.get(group.rotation_scheme or "", SCHEMES["4-way"])
        return (
            (group.member_roles or {}).get(member)
            or getattr(asset, field, None)
            or getattr(guess_cell(member)[1], field)
            or usual[position % len(usual)]
        )

    def _add_item(
        self,
        model: _Described,
        wanted: str,
        name: str | None,
        leaves: list[tuple[int, Cell]],
        scheme: str | None,
    ) -> None:
        members: dict[Cell, tuple[int, Cell]] = {}
        for index, cell in leaves:
            asset = self._file.assets[index]
            if asset.discard or index in self._boxes or any(index == other for other, _ in members.values()):
                continue
            known = cell.orientation in (None, *ORIENTATIONS) and cell.state in (None, *STATES)
            if not known or members.setdefault(place_of(cell), (index, cell))[0] != index:
                self.notes.append(f"{asset.id} has no role of its own in {wanted}, and is a separate item.")
        if not members:
            return
        views = {cell.orientation or "front" for _, cell in members.values()}
        if scheme and not {view_under(scheme, view) for view in views} <= set(SCHEMES.get(scheme, ())):
            scheme = guess_scheme(views)
        if not scheme and "right" in views:
            scheme = "4-way"
        item_id = self._free(wanted)
        for index, cell in members.values():
            asset = self._file.assets[index]
            own = asset.name or asset.id
            sprite = item_id if folded(own) == folded(item_id) else self._free(own)
            box = self._box(asset, model, item_id, name).in_cell(cell)
            self._boxes[index] = box.with_(rotation_scheme=scheme, sprite=sprite)

    def _free(self, wanted: str) -> str:
        safe = id_from_name(wanted) if id_error(wanted) else wanted
        free = unique_id(safe, lambda name: folded(name) in self._taken)
        self._taken.add(folded(free))
        if free != wanted:
            cause = "used twice" if safe == wanted else "no file name"
            self.notes.append(f"The id {wanted!r} is {cause}; it is now {free}.")
        return free

    @staticmethod
    def _box(asset: _Asset, model: _Described, item_id: str, name: str | None) -> Box:
        x, y = math.floor(asset.padded_x), math.floor(asset.padded_y)
        right, bottom = asset.padded_x + asset.padded_width, asset.padded_y + asset.padded_height
        with errors_named(asset.id):
            box = unnamed_box(Rect(x, y, math.ceil(right), math.ceil(bottom)))
        erased = ((x + int(pixel.x), y + int(pixel.y)) for pixel in asset.erased_pixels or ())
        category = id_from_name(model.category or "").lower()
        return with_erased(box, erased).with_(
            id=item_id,
            name=name or name_from_id(item_id),
            own_id=True,
            category=category if category in CATEGORIES else model.category or None,
            background_tiles=model.background_tiles or None,
            can_place_on_walls=model.can_place_on_walls or None,
            can_place_on_surfaces=model.can_place_on_surfaces or None,
            discard=asset.discard or None,
        )
