"""Where paint goes: within the selection, to its mirror image, and to the other frames of a sheet."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from PIL.Image import Image, Transpose

from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import Colour, colour_at
from asset_manager.pixels.geometry import Cells, Point, Rect
from asset_manager.pixels.painting import dab, flood_area, paint


@dataclass(frozen=True)
class PaintScope:
    """Turns what a tool covers into the pixels that change. An image without cells is one frame."""

    bounds: Rect
    cells: Cells | None = None
    selection: Area | None = None
    mirrors: frozenset[Transpose] = frozenset()
    """Each flips the paint about the middle of its frame."""
    all_frames: bool = False

    def paint(self, draft: Image, areas: Iterable[Area], colour: Colour) -> None:
        """Draws on `draft` itself."""
        for area in areas:
            for copy, allowed in self._copies(area):
                if part := copy.intersection(allowed):
                    paint(draft, part, colour)

    def fill(
        self,
        draft: Image,
        start: Point,
        old: Colour,
        new: Colour,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        """Starts only on `old`, or a frame in which the shape has moved would get its background filled."""
        for seed, allowed in self._copies(Area(dab(start, 1))):
            point = seed.box.corner
            if colour_at(draft, point) == old and (area := flood_area(draft, point, allowed, progress)):
                paint(draft, area, new)

    def _copies(self, area: Area) -> Iterator[tuple[Area, Area]]:
        """Each place that the area goes to, with the part of that frame which may change."""
        for frame in self.cells.boxes(self.bounds) if self.cells else [self.bounds]:
            if not ((part := area.intersection(Area(frame))) and (allowed := self._allowed_in(frame))):
                continue
            parts = [part]
            for way in self.mirrors:
                parts += [each.mirrored(frame, way) for each in parts]
            for other in self.cells.alike(frame, self.bounds) if self.cells and self.all_frames else [frame]:
                shift = other.left - frame.left, other.top - frame.top
                # A frame with no selection of its own borrows that of the frame which is drawn on.
                own = self._allowed_in(other) or allowed.moved(*shift)
                yield from ((each.moved(*shift), own) for each in parts)

    def _allowed_in(self, frame: Rect) -> Area | None:
        return self.selection.intersection(Area(frame)) if self.selection else Area(frame)
