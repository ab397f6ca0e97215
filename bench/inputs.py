"""Large packs, offices and sheets, made from the built-in art."""

import itertools
from pathlib import Path

from PIL.Image import Image

from asset_manager.art.tint import Tint
from asset_manager.jsontext import dump_json
from asset_manager.layout.model import WALL, Layout, Placement, empty_layout
from asset_manager.packs.library import Library
from asset_manager.png import blank

SIDE = 64
_WORKPLACE = (
    ("DESK_FRONT", 0, 0),
    ("PC_FRONT_OFF", 1, 0),
    ("COFFEE", 0, 1),
    ("CUSHIONED_BENCH", 1, 2),
    ("CACTUS", 3, 0),
    ("POT", 3, 2),
)


def write_pack(library: Library, root: Path, count: int) -> None:
    """The base's items, again and again under new ids."""
    for number, item in zip(range(count), itertools.cycle(library.base.items.values())):
        assert item.manifest
        item_id = f"{item.id}_{number}"
        folder = root / "assets/furniture" / item_id
        folder.mkdir(parents=True)
        manifest = item.manifest
        for sprite in item.sprites:
            sprite_id, art = f"{sprite.node.id}_{number}", item.art(sprite)
            assert art
            (folder / f"{sprite_id}.png").write_bytes(art.data)
            manifest = manifest.with_at(sprite.path, sprite.node.with_(id=sprite_id, file=f"{sprite_id}.png"))
        manifest = manifest.with_(id=item_id, name=f"{item.name} {number}")
        (folder / "manifest.json").write_bytes(dump_json(manifest.to_json()))


def big_office() -> Layout:
    """Three halls with doors between them, twelve floor tints, and 180 workplaces of six placements."""
    cells = [(col, row) for row in range(SIDE) for col in range(SIDE)]
    walls = {
        (c, r) for c, r in cells if c % (SIDE - 1) == 0 or (r % 21 == 0 and (r % 63 == 0 or c % 15 != 6))
    }
    corners = [
        (2 + 5 * across, 1 + 21 * hall + 4 * down)
        for hall in range(3)
        for down in range(5)
        for across in range(12)
    ]
    spots = [(kind, col + dc, row + dr) for col, row in corners for kind, dc, dr in _WORKPLACE]
    return empty_layout(SIDE, SIDE).with_(
        tiles=tuple(WALL if (c, r) in walls else 1 + (c // 16 + 4 * (r // 21)) % 9 for c, r in cells),
        tile_colors=tuple(Tint.of(h=c // 16 * 90 + r // 21 * 20, s=25, b=0, c=0) for c, r in cells),
        furniture=tuple(
            Placement.of(
                uid=f"f-{n}", type=kind, col=col, row=row, color=None if n % 7 else Tint.of(h=n % 180)
            )
            for n, (kind, col, row) in enumerate(spots)
        ),
    )


def big_sheet(library: Library, side: int = 4096) -> Image:
    """Filled with sprites, a tile apart."""
    sheet, left, top, tallest = blank(side, side), 16, 16, 0
    for entry in itertools.cycle(list(library.catalog)):
        if left + entry.width > side:
            left, top, tallest = 16, top + tallest + 16, 0
        if top + entry.height > side:
            break
        sheet.paste(entry.image(), (left, top))
        left, tallest = left + entry.width + 16, max(tallest, entry.height)
    return sheet
