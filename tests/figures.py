"""Character and pet sheets for tests, in the right shape and in others."""

from PIL import Image, ImageSequence

from asset_manager.bundled import bundled
from asset_manager.png import blank, flipped


def built_in(path):
    with Image.open(bundled("assets") / path) as file:
        return file.convert("RGBA")


def coded(size=(112, 96), side_width=16):
    """Red tells each frame's row and green its column. Only a frame's left edge is blue."""
    sheet = blank(*size)
    for row in range(size[1] // 32):
        width = side_width if row == 2 else 16
        for column in range(size[0] // width):
            left, top = column * width, row * 32
            sheet.paste((row * 20, column * 20, 0, 255), (left, top, left + width, top + 32))
            sheet.paste((row * 20, column * 20, 255, 255), (left, top, left + 1, top + 32))
    return sheet


def decoded(frame):
    """The row and column that a frame of `coded` came from, and whether it was flipped."""
    red, green, blue, _ = frame.getpixel((0, 0))
    return red // 20, green // 20, not blue


def rearranged(sheet, rows="DUR", frame=(16, 32), columns=range(7)):
    """`rows` is any order of Down, Up, Right and Left. Figures stand in the middle of their frames."""
    result = blank(frame[0] * len(columns), frame[1] * len(rows))
    for row, way in enumerate(rows):
        top = 32 * "DUR".index(way.replace("L", "R"))
        for place, column in enumerate(columns):
            art = sheet.crop((column * 16, top, column * 16 + 16, top + 32))
            corner = place * frame[0] + (frame[0] - 16) // 2, (row + 1) * frame[1] - 32
            result.paste(flipped(art) if way == "L" else art, corner)
    return result


def in_one_line(sheet, frame=(16, 32), *, upright=False):
    """The frames in reading order, as one row or one column."""
    (width, height), columns = frame, sheet.width // frame[0]
    count = columns * (sheet.height // height)
    strip = blank(width, height * count) if upright else blank(width * count, height)
    for number in range(count):
        left, top = number % columns * width, number // columns * height
        corner = (0, number * height) if upright else (number * width, 0)
        strip.paste(sheet.crop((left, top, left + width, top + height)), corner)
    return strip


def animation_in(path):
    """The frames of a GIF or an APNG, and how many milliseconds each lasts."""
    with Image.open(path) as file:
        pairs = [(frame.convert("RGBA"), frame.info["duration"]) for frame in ImageSequence.Iterator(file)]
    return [frame for frame, _ in pairs], [duration for _, duration in pairs]


def crowd(count):
    """RPG Maker's sheet of eight places, with so many of the built-in people."""
    sheet = blank(384, 256)
    for number in range(count):
        block = rearranged(built_in(f"characters/char_{number}.png"), "DLRU", (32, 32), range(3))
        sheet.paste(block, (number % 4 * 96, number // 4 * 128))
    return sheet


def loose_poses(sheet):
    """The left, the front and the back of a person, at no even distances."""
    picture = blank(110, 50)
    for way, corner in (("L", (3, 9)), ("D", (29, 4)), ("U", (81, 12))):
        picture.paste(rearranged(sheet, way, columns=[1]), corner)
    return picture
