"""Lists of names that are typed into one field, such as teams and project folders."""

import csv
import re
from collections.abc import Collection, Iterable

from asset_manager.sharing.area_mappings import folder_name

_COMMAS = ",，、"
"""Chinese and Japanese keyboards type the last two."""


def split_names(text: str) -> list[str]:
    """Commas and pasted line breaks part the names. One that has a comma is written in quotes."""
    text = re.sub(f'("[^"]*")|[{_COMMAS}]', lambda found: found[1] or ",", text)
    rows = csv.reader(text.splitlines(), skipinitialspace=True)
    return [name for row in rows for name in row if name.strip()]


def names_text(names: Iterable[str]) -> str:
    """The text that `split_names` reads back."""
    return ", ".join(map(_quoted, names))


def folder_names(paths: Iterable[str], known: Collection[str]) -> list[str]:
    """The last part of each path. A name that Pixel Agents has already stays exactly as it is."""
    return list(filter(None, (path if path in known else folder_name(path) for path in paths)))


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""')) if set(name) & {*_COMMAS, '"'} else name
