"""Kinds of files that people bring and that we do not read, each with what to do instead."""

import re
from typing import NamedTuple

from asset_manager.readers.reader import Probe

_PNG = "Export it as a PNG, and import that"
_FRAMES = "Export it as a PNG or a GIF, and import that"
_TILES = "Import the image of its tileset, and build the office here"
_UNPACK = "Unpack it, and open the folder"
_PALETTE = "Save it as a .gpl, a .hex or a PNG, and open that"


class Unsupported(NamedTuple):
    """Known by its ending, by a pattern at its start, or by a key of its JSON."""

    noun: str
    advice: str
    suffixes: str = ""
    signature: bytes = b""
    key: str = ""

    def recognises(self, file: Probe) -> bool:
        starts = self.signature and re.match(self.signature, file.head, re.DOTALL)
        return bool(starts) or bool(self.key and self.key in file.json)


UNSUPPORTED = (
    Unsupported("a Photoshop file", _PNG, ".psd .psb", rb"8BPS"),
    Unsupported("a GIMP file", _PNG, ".xcf", rb"gimp xcf"),
    Unsupported("a Krita file", _PNG, ".kra"),
    Unsupported("an OpenRaster file", _PNG, ".ora"),
    Unsupported("a Paint.NET file", _PNG, ".pdn", rb"PDN3"),
    Unsupported("a Clip Studio file", _PNG, ".clip", rb"CSFCHUNK"),
    Unsupported("a Procreate file", _PNG, ".procreate"),
    Unsupported("an Affinity file", _PNG, ".afphoto .afdesign .af"),
    Unsupported("a Pixelorama file", _FRAMES, ".pxo"),
    Unsupported("a Pyxel Edit file", _FRAMES, ".pyxel"),
    Unsupported("a Piskel file", _FRAMES, ".piskel", key="piskel"),
    Unsupported("a Pixilart file", _FRAMES, ".pixil"),
    Unsupported("a GraphicsGale file", _FRAMES, ".gal", rb"Gale"),
    Unsupported("a vector drawing", _PNG, ".svg .ai .eps", rb".{0,300}<svg[\s>]"),
    Unsupported("a PDF document", _PNG, ".pdf", rb"%PDF"),
    Unsupported("a TIFF image", _PNG, ".tif .tiff", rb"II\*\0|MM\0\*"),
    Unsupported("a HEIC or AVIF image", _PNG, ".heic .heif .avif", rb"....ftyp(?:hei[cx]|mif1|avi[fs])"),
    Unsupported("an image in a rare format", _PNG, ".tga .pcx .dds .ico .icns .jxl .qoi .exr"),
    Unsupported("a video", "Export it as a GIF, and import that", ".mp4 .mov .webm .mkv .avi"),
    Unsupported("a Tiled tileset", "Import its image", ".tsx .tsj", rb".{0,100}<tileset\s", "tilecount"),
    Unsupported("a Tiled map", _TILES, ".tmx .tmj", rb".{0,100}<map\s", "tilewidth"),
    Unsupported("a Tiled project", _TILES, ".tiled-project .tiled-session .world"),
    Unsupported("an LDtk project", _TILES, ".ldtk .ldtkl", key="defaultGridSize"),
    Unsupported("a Godot resource", "Import the images that it uses", ".tres .tscn .import"),
    Unsupported("a Unity asset", "Import the images that it uses", ".unitypackage .prefab .meta"),
    Unsupported("a TexturePacker project", "Publish it as JSON, and import that", ".tps"),
    Unsupported("a sprite atlas", "Export it as JSON, or import its image", ".atlas .plist"),
    Unsupported("a 3D model", "Render it to a PNG, and import that", ".blend .vox .obj .fbx .glb .gltf"),
    Unsupported(
        "a colour palette of another kind", _PALETTE, ".pal .aco .act", rb"ASEF|JASC-PAL|;paint\.net"
    ),
    Unsupported("a RAR archive", _UNPACK, ".rar", rb"Rar!"),
    Unsupported("a 7-Zip archive", _UNPACK, ".7z", rb"7z\xbc\xaf"),
    Unsupported("a tar or gzip archive", _UNPACK, ".tar .tgz .gz .xz .bz2", rb"\x1f\x8b"),
    Unsupported("an editor extension", "Install it, and its art becomes the base art", ".vsix"),
    Unsupported(
        "a web page", "Save the picture itself, and import that", ".html .htm", rb"(?i)\s*<(?:!doctype )?html"
    ),
    Unsupported("a shortcut", "Open the file that it points to", ".lnk .url .webloc"),
    Unsupported("the config of Pixel Agents", "Open layout.json beside it", key="externalAssetDirectories"),
)


def unsupported_kind(file: Probe) -> Unsupported | None:
    by_content = (kind for kind in UNSUPPORTED if kind.recognises(file))
    by_ending = (kind for kind in UNSUPPORTED if file.suffix in kind.suffixes.split())
    return next(by_content, None) or next(by_ending, None)
