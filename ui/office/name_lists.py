"""Lists of names that are typed into one field, such as teams and project folders."""

import csv
import re
from collections.abc import Collection, Iterable

from asset_manager.sharing.area_mappings import folder_name

_COMMAS = ",，、"
"""Chinese and Japanese keyboards type the last two."""
_MARKED = re.compile(r"(.+?)\s*[:=(]\s*([1-9]\d{0,2})\)?")
_SPACED = re.compile(r"(.+?)[\s:=(]+([1-9]\d{0,2})\)?")


def split_names(text: str) -> list[str]:
    """Commas and pasted line breaks part the names. One that has a comma is written in quotes."""
    text = re.sub(f'("[^"]*")|[{_COMMAS}]', lambda found: found[1] or ",", text)
    rows = csv.reader(text.splitlines(), skipinitialspace=True)
    return [name for row in rows for name in row if name.strip()]


def read_teams(text: str) -> tuple[list[str], dict[str, int]]:
    """The names of the teams, and the sizes that are written after them.

    A small number alone says how many teams there are. After a mere space, a number is a size only if all of
    several teams have one and differ without it, which keeps "Team 1, Team 2" and "Area 51, Web" as names.
    """
    names = [name.strip() for name in split_names(text)]
    if len(names) == 1 and names[0].isdecimal() and len(names[0]) <= 2:
        return [f"Team {number + 1}" for number in range(int(names[0]))], {}
    found = [_SPACED.fullmatch(name) for name in names]
    if len(names) < 2 or len({each[1] for each in found if each}) < len(names):
        found = [_MARKED.fullmatch(name) for name in names]
    teams = [each[1] if each else name for each, name in zip(found, names, strict=True)]
    return teams, {each[1]: int(each[2]) for each in found if each}


def names_text(names: Iterable[str]) -> str:
    """The text that `split_names` reads back."""
    return ", ".join(map(_quoted, names))


def folder_names(paths: Iterable[str], known: Collection[str]) -> list[str]:
    """The last part of each path. A name that Pixel Agents has already stays exactly as it is."""
    return list(filter(None, (path if path in known else folder_name(path) for path in paths)))


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""')) if set(name) & {*_COMMAS, '"'} else name
