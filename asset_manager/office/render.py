"""An office as one picture."""

from collections.abc import Iterable, Mapping, Sequence

from PIL.Image import Image

from asset_manager.art.characters import Activity, character_clip
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout
from asset_manager.office import drawing
from asset_manager.office.drawing import Drawable
from asset_manager.office.seats import Seat, find_seats
from asset_manager.packs.library import Library
from asset_manager.png import blank, check_image_size

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


def draw_list(
    layout: Layout, library: Library, showing: Mapping[int, Entry] = {}, actors: Iterable[Drawable] = ()
) -> list[Drawable]:
    """Everything in painting order. `actors` are the characters, then the pets."""
    cols, rows = range(layout.cols), range(layout.rows)
    walls = (drawing.wall(layout, library, col, row) for row in rows for col in cols)
    things = [*filter(None, walls), *drawing.furniture(layout, library.catalog, showing).values(), *actors]
    return [
        *drawing.ground(layout, library, cols, rows),
        *drawing.carpets(layout, library, cols, rows),
        *sorted(things, key=lambda thing: thing.depth),
    ]


def bounds(drawables: Sequence[Drawable]) -> Box:
    return (
        min((d.x for d in drawables), default=0),
        min((d.y for d in drawables), default=0),
        max((d.x + d.image.width for d in drawables), default=1),
        max((d.y + d.image.height for d in drawables), default=1),
    )


def paint(drawables: Iterable[Drawable], box: Box) -> Image:
    left, top, right, bottom = box
    check_image_size(right - left, bottom - top)
    canvas = blank(right - left, bottom - top)
    for drawable in drawables:
        canvas.alpha_composite(drawable.image, (drawable.x - left, drawable.y - top))
    return canvas


def render_still(layout: Layout, library: Library, agents: int | None = 0) -> Image:
    """Cropped to what is drawn. Agent i types on seat i; None fills every seat."""
    return placed_still(layout, library, find_seats(layout, library.catalog)[:agents])[0]


def placed_still(layout: Layout, library: Library, seats: Sequence[Seat]) -> tuple[Image, tuple[int, int]]:
    """The still picture with these seats taken, and where its corner lies in the office, in pixels."""
    catalog, sheets = library.catalog, library.characters
    seats = seats if sheets else ()
    actors = [
        drawing.character(
            character_clip(sheets[number % len(sheets)].blob, Activity.TYPING, seat.facing).frames[0],
            *drawing.tile_centre(seat.col, seat.row),
            seated=True,
        )
        for number, seat in enumerate(seats)
    ]
    switched = {index for seat in seats for index in seat.switches_on}
    showing = {index: on for index in switched if (on := catalog.toggled(layout.furniture[index].type))}
    drawables = draw_list(layout, library, showing, actors)
    picture = paint(drawables, box := bounds(drawables))
    drawn = picture.getbbox() or (0, 0, 1, 1)
    return picture.crop(drawn), (box[0] + drawn[0], box[1] + drawn[1])
