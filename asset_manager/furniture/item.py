"""One furniture folder: its manifest and its files."""

import posixpath
import sys
import unicodedata
from collections.abc import Mapping
from functools import cached_property

from PIL.Image import Image

from asset_manager import limits
from asset_manager.art.tint import Shade, tinted
from asset_manager.blobs import Blob, cached_in_blob
from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded
from asset_manager.furniture.manifest import Node, NodePath, Sprite, flatten
from asset_manager.jsontext import is_plain_utf8, parse_json
from asset_manager.png import as_shown, flipped

MANIFEST = "manifest.json"
LINKS = "imported-from.json"
"""Names the files that an item was imported from; Pixel Agents never reads it."""
_NAMES_IGNORE_CASE = sys.platform in ("win32", "darwin")


class Item:
    """One immutable furniture folder, compared by identity. `files` is keyed by path within it."""

    def __init__(self, folder: str, files: Mapping[str, Blob]) -> None:
        self.folder, self.files = folder, files

    @cached_property
    def _parsed(self) -> Node | str:
        if MANIFEST not in self.files:
            return f"the folder has no {MANIFEST}"
        try:
            return Node.from_json(parse_json(self.files[MANIFEST].data))
        except AssetError as error:
            return str(error)

    @cached_property
    def manifest(self) -> Node | None:
        """None if it cannot be read; `error` then says why."""
        return self._parsed if isinstance(self._parsed, Node) else None

    @cached_property
    def error(self) -> str | None:
        """Why the whole item gives no catalog entry."""
        root = self._parsed
        if isinstance(root, str):
            return root
        if not is_plain_utf8(self.files[MANIFEST].data):
            return "Pixel Agents skips a manifest that is not plain UTF-8 or starts with a byte-order mark"
        if not root.id:
            return '"id" is missing'
        if not root.is_sprite and not root.members:
            return (
                'the group has no "members"' if root.type == "group" else '"type" must be "asset" or "group"'
            )
        return None

    @cached_property
    def id(self) -> str:
        return (self.manifest and self.manifest.id) or self.folder

    @property
    def name(self) -> str:
        return (self.manifest and self.manifest.name) or self.id

    @property
    def category(self) -> str:
        return (self.manifest and self.manifest.category) or ""

    @cached_property
    def sprites(self) -> list[Sprite]:
        return flatten(self.manifest) if self.manifest else []

    def sprites_under(self, path: NodePath) -> list[Sprite]:
        return [sprite for sprite in self.sprites if sprite.path[: len(path)] == path]

    def file_key(self, file: str | None) -> str | None:
        """The key in `files` that a manifest's `file` stands for; None if it leaves the folder."""
        if not file or file in self.files:
            return file or None
        inside = f"/furniture/{self.folder}/"
        resolved = posixpath.normpath(inside + file)
        if not resolved.startswith(inside):
            return None
        key = resolved.removeprefix(inside)
        if key in self.files:
            return key
        return next((name for name in self.files if _comparable(name) == _comparable(key)), key)

    def art(self, sprite: Sprite) -> Blob | None:
        return self.files.get(self.file_key(sprite.file) or "")

    def sprite_error(self, sprite: Sprite) -> str | None:
        """Why this sprite gives no catalog entry. Decodes its PNG."""
        node = sprite.node
        if not node.id:
            return 'a sprite has no "id"'
        if not sprite.file:
            return f'{node.id} names no "file"'
        if self.file_key(sprite.file) is None:
            return f"{sprite.file} lies outside the item's folder"
        if (art := self.art(sprite)) is None:
            return f"{sprite.file} is missing"
        for key, value, least, most in (
            ("width", node.width, 1, limits.SPRITE_SIDE),
            ("height", node.height, 1, limits.SPRITE_SIDE),
            ("footprintW", node.footprint_w, 0, limits.FOOTPRINT_SIDE),
            ("footprintH", node.footprint_h, 0, limits.FOOTPRINT_SIDE),
        ):
            if value is None:
                return f'{node.id} has no "{key}"'
            if not least <= value <= most:
                return f'"{key}" of {node.id} is {value}, outside the limits of {least} to {most}'
        return f"{sprite.file}: {error}" if (error := art.image_error) else None

    @cached_property
    def cause(self) -> str | None:
        """The first reason why the item, or a sprite of it, is not in the catalog."""
        if self.error or not self.manifest:
            return self.error
        untyped = (
            node for path, node in self.manifest.walk() if path and not (node.is_sprite or node.members)
        )
        if stray := next((node for node in untyped if node.type != "group"), None):
            return f'"type" of {stray.id or "a member"} must be "asset" or "group"'
        return next(filter(None, map(self.sprite_error, self.sprites)), None)

    def picture(self, sprite: Sprite) -> Image | None:
        """The sprite as Pixel Agents shows it, or None if it cannot be shown."""
        art = self.art(sprite)
        if art is None or self.sprite_error(sprite):
            return None
        return sprite_image(art, sprite.node.width or 0, sprite.node.height or 0, False, None)

    def with_manifest(self, root: Node) -> "Item":
        if root == self.manifest and is_plain_utf8(self.files[MANIFEST].data):
            return self
        return self.with_files({MANIFEST: Blob.of_json(root.to_json())})

    def shares_files(self, other: "Item") -> bool:
        """As an item does with its earlier state, whatever their ids, and with its copies."""
        return not {*self.files.values()}.isdisjoint(other.files.values())

    def with_files(self, changes: Mapping[str, Blob | None]) -> "Item":
        """None removes a file."""
        files = {name: blob for name, blob in {**self.files, **changes}.items() if blob is not None}
        return self if files == self.files else Item(self.folder, files)


@cached_in_blob
def sprite_image(art: Blob, width: int, height: int, mirrored: bool, shade: Shade | None) -> Image:
    image = as_shown(art.image.crop((0, 0, width, height)))
    if shade:
        image = tinted(image, shade)
    return flipped(image) if mirrored else image


def _comparable(name: str) -> str:
    """Files from a Mac often have their accents stored apart from the letters."""
    return folded(name) if _NAMES_IGNORE_CASE else unicodedata.normalize("NFC", name)
