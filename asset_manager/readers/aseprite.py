"""Aseprite files, with a set of frames for each role that their layers name."""

from collections.abc import Collection, Mapping
from pathlib import Path

from PIL.Image import Image, alpha_composite

from asset_manager import limits
from asset_manager.aseprite import parsing
from asset_manager.aseprite.document import AsepriteFile
from asset_manager.aseprite.drawing import draw_frame
from asset_manager.blobs import Blob, read_bytes
from asset_manager.furniture.roles import bare_role, role_text
from asset_manager.furniture.variants import Cell
from asset_manager.pixels.masks import drawn_pixels
from asset_manager.readers.reader import Artwork, Probe, check_frames

Frames = tuple[Blob, ...]


def is_aseprite(file: Probe) -> bool:
    return parsing.is_aseprite(file.head)


def read_aseprite(path: Path) -> Artwork:
    file = parsing.parse_aseprite(read_bytes(path))
    roles = {layer.index: role for layer in file.layers if (role := bare_role(layer.name, path.stem))}
    variants = _variants(file, roles)
    check_frames(len(file.frames) * (1 + len(variants)), file.width, file.height, limits.PICTURES)
    drawn = {role_text(cell): _frames(file, shown, roles.keys() - shown) for cell, shown in variants.items()}
    layers = {role: frames for role, frames in drawn.items() if any(f.image.getbbox() for f in frames)}
    notes = file.warnings
    if len(layers) > 1 and _are_pieces(file, roles, layers):
        names = " and ".join(f"“{name}”" for name in layers)
        notes += (f"The layers {names} are taken as parts of one picture. Hide one to make them two views.",)
        layers = {}
    return Artwork(
        _frames(file),
        tuple(frame.milliseconds for frame in file.frames),
        tags=file.tags,
        slices=file.slices,
        layers=layers if len(layers) > 1 else {},
        notes=notes,
        files=(path,),
    )


def _frames(file: AsepriteFile, show: Collection[int] = (), hide: Collection[int] = ()) -> Frames:
    return tuple(Blob.of_image(draw_frame(file, at, show=show, hide=hide)) for at in range(len(file.frames)))


def _variants(file: AsepriteFile, roles: Mapping[int, Cell]) -> dict[Cell, set[int]]:
    """The role layers that each cell shows. A layer adds its role to those of the groups around it."""
    lineages = {
        index: [layer.index for layer in file.lineage(file.layers[index]) if layer.index in roles]
        for index in roles
    }
    outer = {index for lineage in lineages.values() for index in lineage[1:]}
    variants: dict[Cell, set[int]] = {}
    for index, lineage in lineages.items():
        if index not in outer:
            given = zip(*(roles[each] for each in lineage), strict=True)
            cell = Cell._make(next((role for role in column if role is not None), None) for column in given)
            variants.setdefault(cell, set()).update(lineage)
    for cell, shown in list(variants.items()):
        # An `on` layer with no `off` is drawn over the rest, as a lit screen is.
        plain, off = Cell(cell.orientation), Cell(cell.orientation, "off")
        if cell.state == "on" and plain not in variants and off not in variants:
            variants[off] = {index for index in shown if roles[index].state is None}
    return variants


def _are_pieces(file: AsepriteFile, roles: Mapping[int, Cell], layers: Mapping[str, Frames]) -> bool:
    """Artists also call what is near `front`. Those layers show together, where two views would coincide."""
    if set(layers) not in ({"front", "back"}, {"left", "right"}):
        return False
    if not all(file.layers[index].is_visible for index in roles):
        return False
    drawable = [layer for layer in file.layers if not layer.is_group]

    def only(name: str) -> Image:
        own = {index for index, cell in roles.items() if role_text(cell) == name}
        others = [layer.index for layer in drawable if own.isdisjoint(e.index for e in file.lineage(layer))]
        return draw_frame(file, 0, hide=others)

    one, other = map(only, layers)
    either = drawn_pixels(alpha_composite(one, other))
    return 2 * (drawn_pixels(one) + drawn_pixels(other) - either) < either
