"""A pack on one picture: each item, character and pet on a card with its name."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageDraw
from PIL.Image import Image

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.art.labels import LINE_HEIGHT, in_ascii, text_image
from asset_manager.art.pets import pet_clip
from asset_manager.png import blank, enlarged
from asset_manager.sharing.line_breaks import even_lines
from asset_manager.sharing.pack_contents import PackContents, category_of

CARDS_A_PAGE = 150
_PAGE, _CARD, _LABEL = (38, 40, 54), (226, 220, 208), (52, 48, 62)
_TITLE, _HEADING, _MUTED = (250, 247, 240), (245, 196, 112), (172, 176, 196)
_SCALE, _TEXT_SCALE = 3, 2
# In pixels of the sheet.
_GAP, _MARGIN, _PADDING, _LABEL_HEIGHT = 8, 32, 14, 28
_NARROWEST_CARD, _WIDEST_LABEL, _WIDEST_ART, _TALLEST_ART = 156, 320, 640, 400
_LEAST_WIDTH, _MOST_WIDTH = 680, 2000
_VIEW_GAP = 3


class _Card(NamedTuple):
    """One thing on the sheet."""

    heading: str
    art: Image
    label: Image

    @property
    def width(self) -> int:
        """The least that it needs, with the gap after it."""
        return max(self.art.width, self.label.width, _NARROWEST_CARD - 2 * _PADDING) + 2 * _PADDING + _GAP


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
        label = text_image(label_for(name, item_id, number), _LABEL, _TEXT_SCALE, _WIDEST_LABEL)
        yield _Card(heading, _side_by_side(views), label)


def _subjects(contents: PackContents) -> Iterator[tuple[str, str, str, list[Image]]]:
    for entry, ring in contents.items:
        yield category_of(entry).capitalize(), entry.name, entry.item, [view.image() for view in ring]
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
    width = min(max(round(15 * _width(cards) ** 0.5), _LEAST_WIDTH), _MOST_WIDTH)
    strips = _title(contents, width)
    for band in _bands(cards, width):
        lines = even_lines(band, lambda card: card.width, width + _GAP)
        strips += [blank(1, _GAP), _headings(lines[0], width), *(_row(line, width) for line in lines)]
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


def _width(cards: Sequence[_Card]) -> int:
    return sum(card.width for card in cards) - _GAP


def _bands(cards: Sequence[_Card], width: int) -> list[list[_Card]]:
    """The cards of each heading. Headings with few share a line."""
    bands: list[list[_Card]] = []
    for _, group in groupby(cards, lambda card: card.heading):
        section = list(group)
        if bands and _width(bands[-1] + section) <= width:
            bands[-1] += section
        else:
            bands.append(section)
    return bands


def _places(cards: Sequence[_Card], width: int) -> Iterator[tuple[_Card, int, int]]:
    """Each card with its left and right edge, widened so that the line is full."""
    spare = (width - _width(cards)) / len(cards)
    edges = [round(edge) for edge in accumulate((card.width + spare for card in cards), initial=0.0)]
    return ((card, left, right - _GAP) for card, (left, right) in zip(cards, pairwise(edges), strict=True))


def _headings(cards: Sequence[_Card], width: int) -> Image:
    strip = blank(width, _SCALE * LINE_HEIGHT)
    for heading, places in groupby(_places(cards, width), lambda place: place[0].heading):
        strip.alpha_composite(text_image(heading, _HEADING, _SCALE, width), (next(places)[1], 0))
    return strip


def _row(cards: Sequence[_Card], width: int) -> Image:
    floor = max(card.art.height for card in cards) + _PADDING
    strip = blank(width, floor + _PADDING + _LABEL_HEIGHT)
    for card, left, right in _places(cards, width):
        ImageDraw.Draw(strip).rounded_rectangle((left, 0, right - 1, strip.height - 1), 6, _CARD)
        strip.alpha_composite(card.art, ((left + right - card.art.width) // 2, floor - card.art.height))
        strip.alpha_composite(card.label, ((left + right - card.label.width) // 2, floor + _PADDING))
    return strip
