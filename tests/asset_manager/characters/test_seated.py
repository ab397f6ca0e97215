import pytest
from PIL import Image

from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.seated import with_seated_frames
from asset_manager.png import blank
from tests.figures import built_in

STAND = (16, 0, 32, 96)


def only_walking(sheet):
    result = sheet.copy()
    for column in range(3, 7):
        result.paste(sheet.crop(STAND), (16 * column, 0))
    return result


def blocks(width, height):
    sheet = blank(112, 96)
    for cell in CHARACTER.cells:
        sheet.paste(Image.new("RGBA", (width, height), "teal"), (cell.box[0], cell.box[3] - height))
    return sheet


def colours(sheet):
    return {colour for _, colour in sheet.getcolors() if colour[3] == 255}


@pytest.mark.parametrize(
    "sheet",
    [built_in("characters/char_0.png"), built_in("characters/char_2.png"), blocks(16, 32), blocks(3, 8)],
)
def test_a_sheet_that_only_walks_sits_down_and_moves(sheet):
    before = only_walking(sheet)
    after = with_seated_frames(before)
    assert after.crop((0, 0, 48, 96)) == before.crop((0, 0, 48, 96))
    assert colours(after) <= colours(before)
    for row, bottom in enumerate((32, 26, 30)):
        frames = [after.crop(cell.box) for cell in CHARACTER.cells if cell.row == row]
        assert frames[3] != frames[4] and frames[5] != frames[6] and frames[1] not in frames[3:]
        assert all(abs(frame.getbbox()[3] - bottom) <= 1 for frame in frames[3:])


def test_drawn_and_empty_frames_are_kept():
    for sheet in (built_in("characters/char_1.png"), blank(112, 96)):
        assert with_seated_frames(sheet) == sheet
