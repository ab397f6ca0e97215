"""Sheets and projects of the web tool for tests, laid out from the built-in art."""

import json

from PIL import Image

from asset_manager.bundled import bundled

PC_NAMES = ("PC_FRONT_ON_1", "PC_FRONT_ON_2", "PC_FRONT_ON_3", "PC_FRONT_OFF", "PC_BACK", "PC_SIDE")


def built_in_sprites():
    paths = sorted((bundled("assets") / "furniture").glob("*/*.png"))
    return {path.stem: opened(path) for path in paths}


def opened(path):
    with Image.open(path) as image:
        return image.convert("RGBA")


def laid_out(images, spacing, width=400, background=(0, 0, 0, 0)):
    """The sheet, and the corner of each image on it."""
    corners, x, y, row = [], 0, 0, 0
    for image in images:
        if x + image.width > width:
            x, y, row = 0, y + row + spacing, 0
        corners.append((x, y))
        x, row = x + image.width + spacing, max(row, image.height)
    sheet = Image.new("RGBA", (width, y + row), background)
    for image, corner in zip(images, corners, strict=True):
        sheet.paste(image, corner, image if background[3] else None)
    return sheet, corners


def blocks(size, *rects):
    """A clear sheet with a block of its own colour in each rectangle."""
    sheet = Image.new("RGBA", size)
    for number, rect in enumerate(rects):
        sheet.paste((200, 20 + 37 * number % 200, 60, 255), rect)
    return sheet


def shape_of(item):
    """The nesting and roles of a manifest, without its ids."""

    def shape(node):
        roles = (node.orientation, node.state, node.frame, node.mirror_side)
        return node.group_type, node.rotation_scheme, roles, [shape(member) for member in node.members]

    return shape(item.manifest)


def pixels_of(item):
    return [item.art(sprite).image.tobytes() for sprite in item.sprites]


def asset(asset_id, x=0, y=0, width=16, height=16, **keys):
    box = {"paddedX": x, "paddedY": y, "paddedWidth": width, "paddedHeight": height}
    return {"id": asset_id, "name": asset_id, "label": asset_id.title(), **box, "category": "misc", **keys}


def project_group(group_id, kind, *members, **keys):
    return {"id": group_id, "name": group_id.title(), "type": kind, "members": list(members), **keys}


def project_json(assets, groups=None, **keys):
    root = {"version": 1, "sourceFile": "sheet.png", "tileset": "sheet.png", "assets": assets, **keys}
    return json.dumps(root if groups is None else {**root, "groups": groups}).encode()


def pc_project():
    """The assets and groups of the PC, whose six sprites lie side by side."""
    frames = [asset(name, 16 * n, 0, 16, 32, animationFrame=n) for n, name in enumerate(PC_NAMES[:3])]
    roles = ({"state": "off"}, {"orientation": "back"}, {"orientation": "right"})
    stills = [asset(PC_NAMES[3 + n], 48 + 16 * n, 0, 16, 32, **role) for n, role in enumerate(roles)]
    groups = [
        project_group("PC_FRONT_ON", "animation", *PC_NAMES[:3]),
        project_group(
            "PC_FRONT", "state", "@PC_FRONT_ON", "PC_FRONT_OFF", memberRoles={"@PC_FRONT_ON": "on"}
        ),
        project_group(
            *("PC", "rotation", "@PC_FRONT", "PC_BACK", "PC_SIDE"),
            memberRoles={"@PC_FRONT": "front"},
            rotationScheme="3-way-mirror",
            category="electronics",
            backgroundTiles=1,
            canPlaceOnSurfaces=True,
        ),
    ]
    return frames + stills, groups


def pc_sheet(spacing=0):
    sprites = built_in_sprites()
    return laid_out([sprites[name] for name in PC_NAMES], spacing, 6 * (16 + spacing))[0]


def spaced_tileset(ground=(255, 0, 255, 255), margin=0, spacing=1):
    """Two rows of a desk, a small table and a plant, cut into cells that have gaps between them."""
    art, tight = built_in_sprites(), Image.new("RGBA", (96, 64))
    for top in (0, 32):
        for name, left in (("DESK_FRONT", 0), ("SMALL_TABLE_FRONT", 48), ("PLANT", 80)):
            tight.paste(art[name], (left, top))
    tight.putalpha(tight.getchannel("A").point(lambda alpha: 255 * (alpha == 255)))
    pitch = 16 + spacing
    sheet = Image.new("RGBA", (2 * margin + 6 * pitch - spacing, 2 * margin + 4 * pitch - spacing), ground)
    for row in range(4):
        for column in range(6):
            cell = tight.crop((16 * column, 16 * row, 16 * column + 16, 16 * row + 16))
            sheet.paste(cell, (margin + pitch * column, margin + pitch * row), cell)
    return sheet
