"""Small packs and offices for tests."""

import contextlib
import json

import pytest
from PIL import Image

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from asset_manager.layout.model import Layout
from asset_manager.png import encode_png


def picture(width=16, height=16, colour=(200, 60, 40, 255)):
    return Image.new("RGBA", (width, height), colour)


def sprite(sprite_id, width=16, height=16, **keys):
    size = {"width": width, "height": height, "footprintW": -(-width // 16), "footprintH": -(-height // 16)}
    return {"type": "asset", "id": sprite_id, "file": f"{sprite_id}.png", **size, **keys}


def group(group_type, *members, **keys):
    return {"type": "group", "groupType": group_type, **keys, "members": list(members)}


def manifest(item_id, node=None, category="misc", **keys):
    return {"id": item_id, "name": item_id.title(), "category": category, **(node or sprite(item_id)), **keys}


def item_files(root):
    """The manifest, and a PNG of its own colour for each sprite."""
    files = {"manifest.json": json.dumps(root, indent=2).encode()}
    nodes = [root]
    for number, node in enumerate(nodes):
        nodes += node.get("members", [])
        if node.get("type") == "asset":
            art = picture(node["width"], node["height"], (40 + 23 * number % 200, 90, 160, 255))
            files[node.get("file", f"{node['id']}.png")] = encode_png(art)
    return files


def item(root):
    return Item(root["id"], {name: Blob(data) for name, data in item_files(root).items()})


def write_pack(root, *manifests):
    (root / "assets/furniture").mkdir(parents=True, exist_ok=True)
    for each in manifests:
        folder = root / "assets/furniture" / each["id"]
        folder.mkdir(exist_ok=True)
        for name, data in item_files(each).items():
            (folder / name).write_bytes(data)
    return root


def office_json(plan, *furniture, **keys):
    """`plan` is rows of `#` wall, `.` floor and `_` void. Furniture is (type, col, row)."""
    rows = plan.split()
    tiles = [{"#": 0, ".": 1, "_": 255}[tile] for row in rows for tile in row]
    return {
        "version": 1,
        "cols": len(rows[0]),
        "rows": len(rows),
        "layoutRevision": 1,
        "tiles": tiles,
        "tileColors": [None] * len(tiles),
        "furniture": [
            {"uid": f"f-{n}", "type": t, "col": c, "row": r} for n, (t, c, r) in enumerate(furniture)
        ],
        **keys,
    }


def office(plan, *furniture, **keys):
    return Layout.from_json(office_json(plan, *furniture, **keys))


def room(cols=10, rows=8):
    """The plan of one walled room."""
    return " ".join(["#" * cols, *["#" + "." * (cols - 2) + "#"] * (rows - 2), "#" * cols])


def pixels_of(image):
    """Row by row. Pillow's own call for this has a different name in old and new versions."""
    return [image.getpixel((x, y)) for y in range(image.height) for x in range(image.width)]


def link_folder(link, target):
    """Windows may refuse a link, and Wine 8 reports success without making one."""
    with contextlib.suppress(OSError):
        link.symlink_to(target, target_is_directory=True)
    if not link.is_symlink():
        pytest.skip("links cannot be made here")
