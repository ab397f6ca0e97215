"""A frame of an Aseprite file as one RGBA picture."""

from collections.abc import Collection, Sequence

from PIL import Image

from asset_manager.aseprite.document import AsepriteFile, BlendMode, Cel, Depth, Frame, Layer, Raster
from asset_manager.aseprite.fields import unpacked
from asset_manager.png import blank


def draw_frame(
    file: AsepriteFile, index: int, *, show: Collection[int] = (), hide: Collection[int] = ()
) -> Image.Image:
    """As Aseprite exports it. `show` and `hide` name layers whose eye is to be opened or closed first."""

    def is_drawn(layer: Layer) -> bool:
        return (
            (layer.is_visible or layer.index in show) and layer.index not in hide and not layer.is_reference
        )

    frame = file.frames[index]
    layers = [file.layers[number] for number in frame.cels]
    return _draw(file, frame, [layer for layer in layers if all(map(is_drawn, file.lineage(layer)))], 0)


def _draw(file: AsepriteFile, frame: Frame, layers: Sequence[Layer], level: int) -> Image.Image:
    """Takes layers with cels, which lie in one group that is `level` deep."""
    stack: dict[Layer, list[Layer]] = {}
    for layer in layers:
        owner = list(file.lineage(layer))[-1 - level] if file.composes_groups else layer
        stack.setdefault(owner, []).append(layer)

    def order(layer: Layer) -> tuple[int, int]:
        z_index = 0 if layer.is_group else frame.cels[layer.index].z_index
        return layer.index + z_index, z_index

    canvas = blank(file.width, file.height)
    for layer in sorted(stack, key=order):
        if layer.is_group:
            _lay(canvas, _draw(file, frame, stack[layer], level + 1), 0, 0, layer.blend_mode, layer.opacity)
        elif (cel := frame.cels[layer.index]).raster.width and cel.raster.height:
            opacity = round(cel.opacity * layer.opacity / 255)
            _lay(canvas, _cel_image(file, frame, layer, cel), cel.x, cel.y, layer.blend_mode, opacity)
    return canvas


def _cel_image(file: AsepriteFile, frame: Frame, layer: Layer, cel: Cel) -> Image.Image:
    if cel.tile_format is None or layer.tileset is None:
        return _decoded(file, frame, layer, cel.raster)
    from asset_manager.aseprite.tilemaps import draw_tilemap

    tileset = file.tilesets[layer.tileset]
    return draw_tilemap(cel.raster, cel.tile_format, tileset, _decoded(file, frame, layer, tileset.raster))


def _decoded(file: AsepriteFile, frame: Frame, layer: Layer, raster: Raster) -> Image.Image:
    mode = {Depth.INDEXED: "P", Depth.GREY: "LA", Depth.RGBA: "RGBA"}[file.depth]
    image = Image.frombytes(mode, (raster.width, raster.height), unpacked(raster, file.depth))
    if file.depth is Depth.INDEXED:
        palette = bytearray(frame.palette)
        if not layer.is_background:
            palette[4 * file.clear_index + 3] = 0
        image.putpalette(palette, "RGBA")
    return image.convert("RGBA")


def _lay(canvas: Image.Image, image: Image.Image, x: int, y: int, mode: BlendMode, opacity: int) -> None:
    alpha = image.getchannel("A")
    # Most pixel art only covers what is below it, and so needs neither arithmetic nor numpy.
    if mode is BlendMode.NORMAL and opacity == 255 and not any(alpha.histogram()[1:255]):
        canvas.paste(image, (x, y), alpha)
        return
    from asset_manager.aseprite.blending import blend

    below = canvas.crop((x, y, x + image.width, y + image.height))
    canvas.paste(blend(below, image, mode, opacity), (x, y))
