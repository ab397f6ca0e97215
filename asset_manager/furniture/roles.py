"""The view, state and frame that a name stands for."""

import re
from collections import defaultdict
from collections.abc import Sequence

from asset_manager.furniture.ids import id_from_name
from asset_manager.furniture.manifest import ORIENTATIONS, STATES
from asset_manager.furniture.variants import Cell

VIEW_WORDS = {
    **{view: view for view in ORIENTATIONS},
    **dict.fromkeys(("south", "down"), "front"),
    **dict.fromkeys(("north", "up", "rear"), "back"),
    "east": "right",
    "west": "left",
}
"""A compass word says where the thing faces."""
_ROLE_WORDS = (*VIEW_WORDS, *STATES)
_NUMBERED = re.compile(rf"(?:({'|'.join(_ROLE_WORDS)})|frame|f)?([0-9]{{1,4}}|0[0-9]{{4,5}})")
_PADDED_NUMBER = re.compile(r"(?<=[^\W\d_]{2})(?=0[0-9]{2,5}$)")
_NEXT_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])")
_FILLERS = {"VIEW", "FACING", "STATE", "IDLE", "ANIM", "ANIMATION", "LOOP"}


def role_text(cell: Cell) -> str:
    """Such as `front on 1`, which `guess_cell` reads back."""
    frame = None if cell.frame is None else str(cell.frame + 1)
    return " ".join(filter(None, (cell.orientation, cell.state, frame)))


def guess_cell(name: str) -> tuple[str, Cell]:
    """`pc front-ON_1` gives `PC` and front, on, frame 0. The stem is an id, or empty if all is roles.

    Any number at the very end counts as a frame, so it is for the caller to tell PLANT_2 from one.
    """
    words = _words(name)
    orientation = state = frame = None
    if words and (numbered := _NUMBERED.fullmatch(words[-1].lower())):
        frame = int(numbered[2]) - 1
        words[-1:] = [numbered[1]] if numbered[1] else []
        if len(words) > 1 and words[-1].lower() == "frame" and words[-2].lower() in _ROLE_WORDS:
            words.pop()
    while words:
        if words[-1].lower() in VIEW_WORDS and not orientation:
            orientation = VIEW_WORDS[words.pop().lower()]
        elif words[-1].lower() in STATES and not state:
            state = words.pop().lower()
        else:
            break
    return id_from_name(" ".join(words)) if words else "", Cell(orientation, state, frame)


def roles_last(names: Sequence[str]) -> list[str]:
    """`front_pc` and `side_pc` become `pc front` and `pc side`. A `side_table` on its own stays one."""
    turned = [_turned(name) for name in names]
    starts: dict[str, set[str]] = defaultdict(set)
    for stem, start, _ in turned:
        starts[stem].add(start)
    return [
        new if stem and len(starts[stem]) > 1 else old
        for old, (stem, _, new) in zip(names, turned, strict=True)
    ]


def named_role(name: str) -> tuple[str, Cell]:
    """As `guess_cell`, for a tag, layer or slice, where a role may stand anywhere: `SideOn`, `front view`."""
    words = _words(_NEXT_WORD.sub(" ", name))
    return guess_cell(" ".join(sorted((w for w in words if w.upper() not in _FILLERS), key=_rank)))


def bare_role(name: str, item_name: str) -> Cell | None:
    """The view or state of a name that says nothing else, so not of `left arm`."""
    stem, cell = named_role(name)
    is_bare = stem in ("", guess_cell(item_name)[0])
    return cell if is_bare and (cell.orientation or cell.state) else None


def _words(name: str) -> list[str]:
    bare = _PADDED_NUMBER.sub(" ", re.sub(r"(?i)\.(png|gif)$", "", name))
    return [word for word in re.split(r"[\s_.()#/\\-]+", bare) if word]


def _rank(word: str) -> int:
    return 2 if _NUMBERED.fullmatch(word.lower()) else word.lower() in _ROLE_WORDS


def _turned(name: str) -> tuple[str, str, str]:
    """The stem, the roles at the start, and the name with those at its end. No stem if none lead it."""
    words = _words(name)
    count = next((at for at, word in enumerate(words) if not _rank(word)), 0)
    end = next((at for at in range(len(words), 0, -1) if not _rank(words[at - 1])), 0)
    new = " ".join([*words[count:end], *sorted([*words[:count], *words[end:]], key=_rank)])
    return id_from_name(" ".join(words[count:end])) if count else "", " ".join(words[:count]).lower(), new
