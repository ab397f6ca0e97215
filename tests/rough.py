"""Our own sprites, spoiled as an image model would give them."""

import io
import random
from itertools import accumulate, product

from PIL import Image, ImageChops, ImageFilter

from tests.figures import built_in

WHITE, MAGENTA, BLACK = (255, 255, 255), (255, 0, 255), (0, 0, 0)


def sprite(name):
    """Cropped, and without its half-clear shadow."""
    return solid(built_in(f"furniture/{name}.png"))


def solid(image):
    mask = image.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    return Image.composite(image, Image.new("RGBA", image.size), mask).crop(mask.getbbox())


def unevenly_enlarged(image, scale, wobble=0.0):
    chance = random.Random(1)
    xs, ys = (
        [
            round(edge)
            for edge in accumulate(
                [3 * scale, *(scale * chance.uniform(1 - wobble, 1 + wobble) for _ in range(n))]
            )
        ]
        for n in image.size
    )
    large = Image.new("RGBA", (xs[-1] + xs[0], ys[-1] + ys[0]))
    for x, y in product(range(image.width), range(image.height)):
        large.paste(image.getpixel((x, y)), (xs[x], ys[y], xs[x + 1], ys[y + 1]))
    return large


def on_ground(image, colour, squares=0):
    ground = Image.new("RGBA", image.size, colour)
    for x, y in product(*(range(0, length, squares) for length in image.size)) if squares else ():
        if (x + y) // squares % 2:
            ground.paste((204, 204, 204, 255), (x, y, x + squares, y + squares))
    return Image.alpha_composite(ground, image)


def spoiled(image):
    """Blurred, and saved as a JPEG."""
    file = io.BytesIO()
    image.convert("RGB").filter(ImageFilter.GaussianBlur(0.8)).save(file, "JPEG", quality=85)
    return Image.open(file).convert("RGBA")


def generated(image, ground=MAGENTA, scale=11.3):
    return spoiled(on_ground(unevenly_enlarged(image, scale, 0.06), ground))


def share_right(got, wanted):
    """Of the pixels, those that are no more than 32 levels off."""
    assert got.size == wanted.size
    bands = ImageChops.difference(got, wanted).split()
    worst = ImageChops.lighter(ImageChops.lighter(*bands[:2]), ImageChops.lighter(*bands[2:]))
    return sum(worst.histogram()[:33]) / (got.width * got.height)


def colours_of(image):
    return {colour for _, colour in image.getcolors(1 << 24) if colour[3]}
