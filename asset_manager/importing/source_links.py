"""The record of the files that an item, a character or a pet was imported from."""

import contextlib
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from asset_manager.blobs import Blob
from asset_manager.characters.kinds import KINDS
from asset_manager.characters.sheets import links_path
from asset_manager.errors import AssetError
from asset_manager.furniture.item import LINKS, Item
from asset_manager.models import JsonModel, Text, VersionedModel, Whole
from asset_manager.packs.pack import Pack


class SourceLink(JsonModel):
    """One file, and the sprites that came from it."""

    file: Text
    sheet: Text | None = None
    """The image, if `file` is a sheet's JSON."""
    scale: Annotated[Whole, Field(ge=1)] = 1
    parts: dict[Text, Text | None]
    """The role of each tag, layer or slice in this item; null for one that was left out of it."""
    digests: dict[Text, Text]
    """Of the pixels last taken for each view and state, or frame, so that only what changed is replaced."""

    @property
    def paths(self) -> list[Path]:
        """Empty for a network share, since a stranger's pack must not make us contact another computer."""
        names = [name for name in (self.file, self.sheet) if name]
        is_local = all(name.replace("\\", "/")[:2] not in ("//", "/?") and "\0" not in name for name in names)
        return [Path(name) for name in names] if is_local and Path(self.file).is_absolute() else []


class SourceLinks(VersionedModel):
    """The whole record."""

    sources: tuple[SourceLink, ...]

    def follows(self, file: Path) -> bool:
        return any(link.paths[:1] == [file] for link in self.sources)


def links_in(record: Blob | None) -> SourceLinks | None:
    """A record that is damaged, or from a newer release, is left as it is and not followed."""
    return _parsed(record) if record else None


def links_of(item: Item) -> SourceLinks | None:
    return links_in(item.files.get(LINKS))


def figure_links(pack: Pack) -> dict[str, SourceLinks]:
    """By the path of each character's or pet's sheet that has any."""
    sheets = (path for path in pack.files if path.partition("/")[0] in KINDS and path.endswith(".png"))
    return {path: links for path in sheets if (links := links_in(pack.files.get(links_path(path))))}


def with_links(item: Item, links: SourceLinks) -> Item:
    return item.with_files({LINKS: Blob.of_json(links.to_json())})


@lru_cache(maxsize=8192)
def _parsed(blob: Blob) -> SourceLinks | None:
    with contextlib.suppress(AssetError):
        return SourceLinks.parse(blob.data)
    return None
