"""Lists of names that are typed into one field, such as teams and project folders."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable

from asset_manager.sharing.area_mappings import folder_name

_COMMAS = ",;，、"
"""Chinese and Japanese keyboards type the last two."""
_SIZED = re.compile(r"(.+?)[\s:=(]+([1-9]\d{0,2})\)?")


def split_names(text: str) -> list[str]:
    """Commas, semicolons and pasted line breaks part the names. One that has such is written in quotes."""
    text = re.sub(f'("[^"]*")|[{_COMMAS}]', lambda found: found[1] or ",", text)
    rows = csv.reader(text.splitlines(), skipinitialspace=True)
    return [name for row in rows for name in row if name.strip()]


def read_teams(text: str) -> tuple[list[str], dict[str, int]]:
    """The names of the teams, and the sizes that are written after them.

    A small number alone says how many teams there are. Numbers that tell teams apart, as in "Team 1, Team 2",
    are a part of their names.
    """
    names = [name.strip() for name in split_names(text)]
    if len(names) == 1 and names[0].isdecimal() and len(names[0]) <= 2:
        return [f"Team {number + 1}" for number in range(int(names[0]))], {}
    parts = [(found[1], int(found[2])) if (found := _SIZED.fullmatch(name)) else (name, 0) for name in names]
    uses = Counter(team for team, _ in parts)
    teams = [team if uses[team] == 1 else name for (team, _), name in zip(parts, names, strict=True)]
    return teams, {team: size for team, size in parts if size and uses[team] == 1}


def names_text(names: Iterable[str]) -> str:
    """The text that `split_names` reads back."""
    return ", ".join(map(_quoted, names))


def folder_names(paths: Iterable[str], known: Collection[str]) -> list[str]:
    """The last part of each path. A name that Pixel Agents has already stays exactly as it is."""
    return list(filter(None, (path if path in known else folder_name(path) for path in paths)))


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""')) if set(name) & {*_COMMAS, '"'} else name
