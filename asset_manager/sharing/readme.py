"""The README of an exported pack, for someone who has Pixel Agents but not this editor."""

import re
import zlib
from collections.abc import Iterator, Sequence

from asset_manager.sharing.pack_contents import PackContents, category_of

_MARK = "<!-- Asset Manager writes this file anew at each export, unless it was edited. {:08x} -->\n"
_INSTALL = """\
## Install

This is a pack for [Pixel Agents](https://github.com/pixel-agents-hq/pixel-agents).

1. Unzip it into a folder where it can stay, since Pixel Agents reads it from there.
2. In Pixel Agents, choose **Settings > Add Asset Directory**, and pick the folder that holds this file and
   `assets`. Do not pick `assets` itself.

Or, with Pixel Agents closed, add that folder's full path to `externalAssetDirectories` in
`~/.pixel-agents/config.json` (on Windows, `%USERPROFILE%\\.pixel-agents\\config.json`). Keep the file's other
settings, write the path with forward slashes, and save it as UTF-8 without a byte-order mark. If there is no
such file, this is all that it needs:

```json
{
  "externalAssetDirectories": ["/full/path/to/this/folder"]
}
```

The furniture then appears in the layout editor's palette, and characters and pets come after
those that you have. If nothing new shows, hide and show the Pixel Agents panel, or restart the
stand-alone server and reload its page. To remove the pack, take its folder off that list."""


def readme_text(contents: PackContents, pictures: Sequence[str]) -> str:
    text = "\n\n".join(filter(None, _paragraphs(contents, pictures))) + "\n\n"
    return text + _mark(text)


def is_generated(data: bytes) -> bool:
    """Whether an earlier export wrote this file, and nobody has edited it since."""
    text, start, rest = data.decode(errors="replace").replace("\r\n", "\n").rpartition("<!--")
    return start + rest == _mark(text)


def _mark(text: str) -> str:
    return _MARK.format(zlib.crc32(text.encode(errors="replace")))


def _paragraphs(contents: PackContents, pictures: Sequence[str]) -> Iterator[str]:
    info = contents.info
    yield f"# {_plain(contents.name)}"
    yield info.description
    facts = (
        contents.summary and f"{contents.summary} for Pixel Agents.",
        info.author and f"By {_plain(info.author).rstrip('.')}.",
        info.licence and f"Licence: {_plain(info.licence).rstrip('.')}.",
    )
    yield " ".join(filter(None, facts))
    yield from (f"![The pack in a room]({name})" for name in pictures if name.endswith(".gif"))
    yield _INSTALL
    if credits := contents.credits():
        lines = (f"- {_plain(str(credit))}: {_plain(', '.join(names))}" for credit, names in credits.items())
        yield from ("## Credits", info.credits, "\n".join(lines))
    elif info.credits:
        yield from ("## Credits", info.credits)
    yield "## Contents"
    yield from (f"![Everything in the pack]({name})" for name in pictures if name.endswith(".png"))
    rows = [(entry.name, category_of(entry), entry.item) for entry, _ in contents.items]
    rows += [(sheet.name, "character", "") for sheet in contents.characters]
    rows += [(sheet.name, "pet", "") for sheet in contents.pets]
    table = (f"| {number} | {' | '.join(map(_plain, row))} |" for number, row in enumerate(rows, 1))
    yield "\n".join(["| No. | Name | Kind | Id |", "|---|---|---|---|", *table])


def _plain(text: str) -> str:
    """On one line, and not taken for Markdown. Within a word an underscore is safe."""
    return re.sub(r"[\\`*\[\]<>|]|\b_|_\b", r"\\\g<0>", " ".join(text.split()))
