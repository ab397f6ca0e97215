import pytest
from PIL import Image

from asset_manager.errors import AssetError
from asset_manager.readers.palette import read_palette
from asset_manager.readers.reader import Content
from asset_manager.readers.table import content_of, read_artwork

DUSK = ((255, 128, 0, 255), (1, 2, 3, 255))
GPL = "GIMP Palette\n#Palette Name: dusk\n#Description: \n#Colors: 2\n255\t128\t0\tff8000\n1\t2\t3\t010203\n"


def strip(path, colours, side):
    image = Image.frombytes("RGBA", (len(colours), 1), b"".join(map(bytes, colours)))
    image.resize((len(colours) * side, side), Image.Resampling.NEAREST).save(path)
    return path


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.gpl", GPL),
        ("a.gpl.txt", "\ufeff" + GPL.replace("\n", "\r\n")),
        ("a.gpl", "GIMP Palette\nName: dusk\nColumns: 4\n#\n255 128   0 Burnt orange\n  1   2   3\n\n"),
        ("dusk.gpl", "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0 Clear\n255 128 0 255 A\n1 2 3 255 B"),
        ("dusk.hex", "ff8000\r\n010203\r\nff8000"),
        ("dusk.HEX", "#FF8000, #010203\n"),
    ],
)
def test_text_palettes_keep_their_order(tmp_path, name, text):
    (path := tmp_path / name).write_bytes(text.encode())
    assert (content_of(path), read_palette(path)) == (Content.PALETTE, ("dusk", DUSK))


@pytest.mark.parametrize("side", [1, 8, 32])
def test_a_png_strip_is_a_palette_that_can_still_be_imported(tmp_path, side):
    path = strip(tmp_path / f"dusk-{side}x (1).png", DUSK, side)
    assert (content_of(path), read_palette(path)) == (Content.PALETTE, ("dusk", DUSK))
    assert read_artwork(path).sheet.image.height == side


def test_a_png_without_a_telling_name_must_plainly_be_a_palette(tmp_path):
    greys = [(level, level, level, 255) for level in range(8)]
    assert content_of(strip(tmp_path / "a.png", greys, 8)) is Content.PALETTE
    assert content_of(strip(tmp_path / "b.png", DUSK, 32)) is Content.ART
    assert content_of(strip(tmp_path / "c.png", DUSK * 4, 32)) is Content.ART


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no colours"),
        (b"ff8000\nff80\n", "line 2"),
        (b"GIMP Palette\n1 2 3\n256 0 0\n", "line 3"),
        (b"GIMP Palette\n1 2\n", "line 2"),
        (GPL.encode("utf-16"), "UTF-8"),
        (b"".join(b"%06x\n" % number for number in range(257)), "256 colours"),
        (b" " * 2_000_000, "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_palette_names_its_fault(tmp_path, data, cause):
    (path := tmp_path / "a.hex").write_bytes(data)
    with pytest.raises(AssetError, match=cause):
        read_palette(path)
