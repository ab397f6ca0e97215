"""Sheets whose sprites lie on a flat colour rather than on nothing."""

from PIL import Image, ImageChops

from asset_manager.art.tint import Rgb

_VISIBLE = [0, 0] + [255] * 254


def drawn_mask(image: Image.Image) -> Image.Image:
    """One bit a pixel, set where Pixel Agents would draw something."""
    return image.getchannel("A").point(_VISIBLE, "1")


def guess_background(image: Image.Image) -> Rgb | None:
    """The opaque colour that most of the rim has, if there is one."""
    width, height = image.size
    sides = (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    )
    rim = Image.frombytes("RGBA", (2 * (width + height), 1), b"".join(image.crop(s).tobytes() for s in sides))
    count, colour = max(rim.getcolors(rim.width) or [])
    assert isinstance(colour, tuple)
    is_flat = colour[3] == 255 and count > rim.width / 2
    # A sheet with clear pixels has its background already.
    return (
        (colour[0], colour[1], colour[2]) if is_flat and image.getchannel("A").histogram()[0] == 0 else None
    )


def without_colour(image: Image.Image, colour: Rgb) -> Image.Image:
    """A copy in which the pixels of exactly this colour are clear."""
    differs = [255 * (level != wanted) for wanted in colour for level in range(256)]
    red, green, blue, _ = image.point(differs + [0] * 256).split()
    kept = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    cleared = Image.new("RGBA", image.size)
    cleared.paste(image, mask=kept.convert("1", dither=Image.Dither.NONE))
    return cleared
