"""Breaking a row of things into lines, for the contact sheet and the showroom."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeVar

_T = TypeVar("_T")


def even_lines(things: Sequence[_T], width_of: Callable[[_T], int], most: int) -> list[list[_T]]:
    """Few lines of about equal width, in the given order. A thing wider than `most` has one to itself."""
    widths = [width_of(thing) for thing in things]
    total = sum(widths)
    for count in range(max(1, -(-total // most)), len(things)):
        lines: list[list[_T]] = [[] for _ in range(count)]
        for thing, width, end in zip(things, widths, accumulate(widths), strict=True):
            lines[int((end - width / 2) * count / total)].append(thing)
        if all(sum(map(width_of, line)) <= most for line in lines if line[1:]):
            return [line for line in lines if line]
    return [[thing] for thing in things]
