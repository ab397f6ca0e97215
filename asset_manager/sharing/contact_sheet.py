"""A pack on one picture: each item, character and pet on a card with its name."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageDraw
from PIL.Image import Image

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.art.labels import in_ascii, text_image
from asset_manager.art.pets import pet_clip
from asset_manager.png import blank, enlarged
from asset_manager.sharing.pack_contents import PackContents, category_of

CARDS_A_PAGE = 150
_PAGE, _CARD, _LABEL = (38, 40, 54), (226, 220, 208), (52, 48, 62)
_TITLE, _HEADING, _MUTED = (250, 247, 240), (245, 196, 112), (172, 176, 196)
_SCALE, _TEXT_SCALE = 3, 2
# In pixels of the sheet. A card takes a whole number of columns.
_COLUMN, _GAP, _MARGIN, _PADDING, _LABEL_HEIGHT = 164, 8, 32, 10, 28
_LEAST_COLUMNS, _MOST_COLUMNS, _TALLEST_ART = 4, 10, 400
_WIDEST_ART = _LEAST_COLUMNS * _COLUMN - 2 * _PADDING
_VIEW_GAP = 3


class _Card(NamedTuple):
    """One thing on the sheet."""

    heading: str
    art: Image
    label: Image

    @property
    def span(self) -> int:
        """In columns."""
        return -(-(max(self.art.width + _PADDING, self.label.width + _PADDING) + _GAP) // (_COLUMN + _GAP))


def contact_sheets(contents: PackContents) -> Iterator[Image]:
    """One page, or several for a large pack. None for a pack with nothing to show."""
    page: list[_Card] = []
    for card in _cards(contents):
        page.append(card)
        if len(page) == CARDS_A_PAGE:
            yield _page(contents, page)
            page = []
    if page:
        yield _page(contents, page)


def label_for(name: str, item_id: str, number: int) -> str:
    """The font has only Latin letters. The number is that of the README's list."""
    return in_ascii(name) or in_ascii(item_id) or f"No. {number}"


def _cards(contents: PackContents) -> Iterator[_Card]:
    for number, (heading, name, item_id, views) in enumerate(_subjects(contents), 1):
        label = text_image(label_for(name, item_id, number), _LABEL, _TEXT_SCALE, 2 * _COLUMN - _PADDING)
        yield _Card(heading, _side_by_side(views), label)


def _subjects(contents: PackContents) -> Iterator[tuple[str, str, str, list[Image]]]:
    for entry, views in contents.items:
        yield category_of(entry).capitalize(), entry.name, entry.item, [view.image() for view in views]
    ways = Direction.DOWN, Direction.RIGHT, Direction.UP
    for sheet in contents.characters:
        views = [character_clip(sheet.blob, Activity.IDLE, way).frames[0] for way in ways]
        yield "Characters", sheet.name, sheet.path.rpartition("/")[2].removesuffix(".png"), views
    for sheet in contents.pets:
        views = [pet_clip(sheet.blob, True, way).frames[0] for way in ways[:2]]
        yield "Pets", sheet.name, sheet.path.split("/")[1], views


def _side_by_side(views: Sequence[Image]) -> Image:
    """Enlarged, or as large as a card allows."""
    views = [view.crop(view.getbbox() or (0, 0, 1, 1)) for view in views]
    strip = blank(sum(view.width + _VIEW_GAP for view in views) - _VIEW_GAP, max(v.height for v in views))
    left = 0
    for view in views:
        strip.paste(view, (left, strip.height - view.height))
        left += view.width + _VIEW_GAP
    if scale := min(_SCALE, _WIDEST_ART // strip.width, _TALLEST_ART // strip.height):
        return enlarged(strip, scale)
    strip.thumbnail((_WIDEST_ART, _TALLEST_ART), Pillow.Resampling.BOX)
    return strip


def _page(contents: PackContents, cards: Sequence[_Card]) -> Image:
    spans = sum(card.span for card in cards)
    columns = min(max(round(1.2 * spans**0.5), _LEAST_COLUMNS), _MOST_COLUMNS)
    width = columns * (_COLUMN + _GAP) - _GAP
    strips = _title(contents, width)
    for heading, section in groupby(cards, lambda card: card.heading):
        strips += [blank(1, _GAP), text_image(heading, _HEADING, _SCALE, width)]
        strips += [_row(row, width) for row in _rows(list(section), columns)]
    height = sum(strip.height + _GAP for strip in strips) - _GAP
    page, top = Pillow.new("RGBA", (width + 2 * _MARGIN, height + 2 * _MARGIN), _PAGE), _MARGIN
    for strip in strips:
        page.alpha_composite(strip, (_MARGIN, top))
        top += strip.height + _GAP
    return page.convert("RGB")


def _title(contents: PackContents, width: int) -> list[Image]:
    name = in_ascii(contents.name) or in_ascii(contents.pack.root.name) or "A pack"
    author = in_ascii(contents.info.author)
    facts = [f"{contents.summary} for Pixel Agents", author and f"by {author}", contents.info.licence]
    line = "  |  ".join(filter(None, map(in_ascii, facts)))
    return [text_image(name, _TITLE, 5, width), text_image(line, _MUTED, _TEXT_SCALE, width)]


def _rows(cards: Sequence[_Card], columns: int) -> list[list[_Card]]:
    """A card goes into the first row with room for it, so that rows are full."""
    rows: list[list[_Card]] = []
    for card in cards:
        row = next((row for row in rows if sum(each.span for each in row) + card.span <= columns), None)
        if row is None:
            rows.append(row := [])
        row.append(card)
    return rows


def _row(cards: Sequence[_Card], width: int) -> Image:
    floor = max(card.art.height for card in cards) + 2 * _PADDING
    strip, left = blank(width, floor + _LABEL_HEIGHT + _PADDING // 2), 0
    for card in cards:
        across = card.span * (_COLUMN + _GAP) - _GAP
        ImageDraw.Draw(strip).rounded_rectangle((left, 0, left + across - 1, strip.height - 1), 6, _CARD)
        strip.alpha_composite(
            card.art, (left + (across - card.art.width) // 2, floor - _GAP - card.art.height)
        )
        strip.alpha_composite(card.label, (left + (across - card.label.width) // 2, floor + _PADDING // 2))
        left += across + _GAP
    return strip
