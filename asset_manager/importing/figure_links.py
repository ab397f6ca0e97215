"""Keeping a character or a pet in step with the Aseprite file or the sheet that it was imported from."""

from pathlib import Path

from PIL.Image import Image

from asset_manager.blobs import Blob
from asset_manager.characters.kinds import SheetKind
from asset_manager.characters.sheets import kind_of, links_path
from asset_manager.errors import AssetError
from asset_manager.importing.figures import posed_figure
from asset_manager.importing.source_links import SourceLink, SourceLinks, figure_links
from asset_manager.packs.pack import Pack
from asset_manager.readers.reader import Artwork
from asset_manager.slicing.sheets import digest_of


def link_figure(pack: Pack, path: str, artwork: Artwork) -> Pack:
    """Records the source of a new sheet. What was guessed or rearranged cannot simply be taken again."""
    kind = kind_of(path)
    if not artwork.files or (sheet := _sheet_in(artwork, kind)) is None:
        return pack
    if (digests := _digests(sheet, kind)) != _digests(pack.files[path].image, kind):
        return pack
    file, *image = (str(each.resolve()) for each in artwork.files)
    link = SourceLink.of(file=file, sheet=next(iter(image), None), parts={}, digests=digests)
    return _with_links(pack, path, SourceLinks.new(sources=(link,)))


def update_figures(pack: Pack, file: Path, artwork: Artwork) -> Pack:
    """Replaces the frames that changed in the file, so that a touch-up of any other stays."""
    for path, links in figure_links(pack).items():
        if not links.follows(file) or pack.files[path].image_error:
            continue
        link, kind, own = links.sources[0], kind_of(path), pack.files[path].image.copy()
        if (sheet := _sheet_in(artwork, kind)) is None:
            raise AssetError(f"{file.name} no longer names a pose, and is not a sheet of {kind.size_text}.")
        if (digests := _digests(sheet, kind)) == link.digests:
            continue
        for name, box in _frames(sheet, kind).items():
            if digests[name] != link.digests.get(name):
                own.paste(sheet.crop(box), box)
        pack = pack.with_files({path: Blob.of_image(own if own.size == sheet.size else sheet)})
        pack = _with_links(pack, path, links.with_(sources=(link.with_(digests=digests),)))
    return pack


def _sheet_in(artwork: Artwork, kind: SheetKind) -> Image | None:
    if figure := posed_figure(Path(), artwork, kind):
        return figure.sheet.image
    return artwork.sheet.image if kind.fits(artwork.sheet.image) else None


def _frames(sheet: Image, kind: SheetKind) -> dict[str, tuple[int, int, int, int]]:
    return {f"{cell.row} {cell.column}": cell.box for cell in kind.shape_of(sheet).cells}


def _digests(sheet: Image, kind: SheetKind) -> dict[str, str]:
    return {name: digest_of(sheet.crop(box)) for name, box in _frames(sheet, kind).items()}


def _with_links(pack: Pack, path: str, links: SourceLinks) -> Pack:
    return pack.with_files({links_path(path): Blob.of_json(links.to_json())})
