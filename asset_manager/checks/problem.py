"""One finding: where it is, its cause and its remedy."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from asset_manager.furniture.manifest import NodePath
from asset_manager.layout.model import Tile

# Scripts rely on these names; docs/problems.md lists them.
ErrorCode = Literal[
    "not-a-pack",
    "not-in-assets",
    "folder-name",
    "folder-link",
    "unreadable",
    "manifest-missing",
    "manifest-misplaced",
    "manifest-invalid",
    "encoding",
    "member-invalid",
    "file-missing",
    "file-outside",
    "png-unreadable",
    "size-invalid",
    "size-too-large",
    "duplicate-id",
    "sheet-name",
    "sheet-size",
    "pet-invalid",
    "layout-invalid",
    "layout-revision",
    "layer-length",
    "unknown-type",
    "unknown-floor",
    "unknown-carpet",
    "unknown-pet",
    "pet-id-missing",
    "pet-id-repeated",
]
WarningCode = Literal[
    "loose-file",
    "unreadable-extra",
    "file-case",
    "art-cropped",
    "art-empty",
    "name-missing",
    "unknown-category",
    "unknown-value",
    "ignored-key",
    "not-on-walls",
    "behind-wall",
    "below-footprint",
    "footprint",
    "background-rows",
    "no-seat",
    "old-id",
    "replaces",
    "shared-item-id",
    "role-missing",
    "role-repeated",
    "no-front",
    "no-ring",
    "outside-scheme",
    "mirror",
    "left-never-on",
    "no-pair",
    "frame-numbers",
    "never-plays",
    "palette-count",
    "base-only",
    "never-drawn",
    "carpet-colours",
    "old-type",
    "duplicate-uid",
    "between-tiles",
    "stranded",
    "overlap",
    "unreachable-seat",
    "no-floor",
    "off-floor",
    "area",
]
Code = ErrorCode | WarningCode
ADD_ITS_PACK = "Add its pack, or delete it."
"""A remedy for which the editor has a button."""
_ERRORS = frozenset(get_args(ErrorCode))


class Fix(NamedTuple):
    """A one-click remedy: its label, and the edit that it applies."""

    label: str
    apply: Callable[[Any], Any]
    """From the pack or layout that was checked to the mended one."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One finding of a check: its place, cause and remedy."""

    code: Code
    cause: str
    remedy: str
    file: str = ""
    """The path within a pack's `assets`; empty for a whole pack or an office."""
    node: NodePath = ()
    placement: int | None = None
    tile: Tile | None = None
    fix: Fix | None = field(default=None, compare=False)

    @property
    def is_error(self) -> bool:
        return self.code in _ERRORS

    @property
    def severity(self) -> str:
        return "error" if self.is_error else "warning"

    @property
    def place(self) -> str:
        """Where in the file, such as `members[0].members[1]`."""
        if self.placement is not None:
            return f"furniture[{self.placement}]"
        if self.tile:
            return f"tile {self.tile[0]},{self.tile[1]}"
        return ".".join(f"members[{index}]" for index in self.node)


Findings = Iterator[Problem | None]
"""None marks a moment at which the caller may pause, or report progress."""


def problem_in(findings: Iterable[Problem | None]) -> list[Problem]:
    return [problem for problem in findings if problem]


def sentence(text: str) -> str:
    """Capitalizes a cause, unless it starts with a name that must keep its spelling."""
    first = text.partition(" ")[0]
    return (text[0].upper() + text[1:] if first in ("a", "the", "not", "line") else text).rstrip(".") + "."


def join_names(names: Iterable[object], word: str = "and", most: int = 7) -> str:
    *firsts, last = texts = [str(name) for name in names]
    if len(texts) > most:
        firsts, last = texts[: most - 1], f"{len(texts) - most + 1:,} more"
    return f"{', '.join(firsts)} {word} {last}" if firsts else last
