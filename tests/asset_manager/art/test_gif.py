import io
import weakref

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageSequence

from asset_manager.art.gif import encode_gif
from asset_manager.png import enlarged
from tests.builders import picture

CLEAR = (0, 0, 0, 0)
PIXELS = st.sampled_from([CLEAR, (0, 0, 0, 255), (1, 0, 0, 255), (200, 90, 30, 255)])


def image_of(pixels, width):
    return Image.frombytes("RGBA", (width, len(pixels) // width), b"".join(map(bytes, pixels)))


def played(data):
    """One picture for each tenth of a second."""
    pictures = []
    with Image.open(io.BytesIO(data)) as gif:
        assert gif.info["loop"] == 0
        for frame in ImageSequence.Iterator(gif):
            shown = Image.alpha_composite(picture(*gif.size, (9, 9, 9, 255)), frame.convert("RGBA"))
            pictures += [shown] * (frame.info["duration"] // 100)
    return pictures


@given(st.lists(st.lists(PIXELS, min_size=6, max_size=6), min_size=1, max_size=6), st.integers(1, 3))
def test_any_frames_play_back_exactly(frames, scale):
    images = [image_of(pixels, 3) for pixels in frames]
    expected = [enlarged(Image.alpha_composite(picture(3, 2, (9, 9, 9, 255)), i), scale) for i in images]
    assert [p.tobytes() for p in played(encode_gif(images, 0.1, scale))] == [e.tobytes() for e in expected]


def test_half_clear_pixels_become_clear_or_opaque():
    (shown,) = played(encode_gif([image_of([(50, 60, 70, 127), (50, 60, 70, 128)], 2)], 0.1))
    assert (shown.getpixel((0, 0)), shown.getpixel((1, 0))) == ((9, 9, 9, 255), (50, 60, 70, 255))


def test_of_too_many_colours_the_common_stay_exact_and_the_rare_stay_near():
    image = image_of([(n % 32 * 2, n // 32 * 2, 77, 255) for n in range(1024)] + [(31, 31, 78, 255)] * 64, 32)
    (shown,) = played(encode_gif([image], 0.1))
    assert shown.getpixel((0, 33)) == (31, 31, 78, 255)
    assert max(high for _, high in ImageChops.difference(shown, image).getextrema()) <= 6


def test_frames_are_let_go_as_they_are_written():
    made = []

    def frames():
        for number in range(30):
            assert sum(earlier() is not None for earlier in made) <= 2
            frame = picture(colour=(number, 0, 0, 255))
            made.append(weakref.ref(frame))
            yield frame

    assert len(played(encode_gif(frames(), 0.1))) == 30
