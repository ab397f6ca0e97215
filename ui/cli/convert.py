"""asset-manager convert"""

import argparse
from pathlib import Path

from PIL.Image import Image

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError, errors_named
from asset_manager.pixels.enlargement import enlarged_by, shrunk
from asset_manager.png import encode_png
from asset_manager.readers.table import read_artwork
from asset_manager.storage.atomic import write_atomically
from ui.cli.common import add_fit, positive, refuse_to_overwrite, say


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("image", metavar="IMAGE", type=Path, help="an image, an Aseprite file or a sprite sheet's JSON")
    add("-o", "--output", metavar="OUT.png", type=Path, required=True)
    add("--frame", metavar="N", type=positive, help="counted from 1 (default: the first)")
    add("--clean", action="store_true", help="give rough art at its true pixels, on a clear background")
    add_fit(parser)


def run(args: argparse.Namespace) -> int:
    artwork = read_artwork(args.image)
    number, count = args.frame or 1, len(artwork.frames)
    if number > count:
        raise AssetError(f"{args.image} has no frame {number}; its last is {count}")
    # Only a still PNG can be converted in place.
    if count > 1 or args.image.suffix.lower() != ".png":
        for source in (args.image, *artwork.files):
            refuse_to_overwrite(source, args.output)
    for note in artwork.notes:
        say(f"{args.image}: {note}")
    if count > 1 and not args.frame:
        say(f"{args.image}: this is the first of {count} frames; --frame picks another")
    frame = artwork.frames[number - 1]
    with errors_named(args.image):
        image = _cleaned(args, frame) if args.clean or args.fit else frame.image
    write_atomically(args.output, encode_png(image))
    return 0


def _cleaned(args: argparse.Namespace, frame: Blob) -> Image:
    # Importing numpy takes longer than a plain conversion.
    from asset_manager.importing.rough import cleanup_of

    cleanup = cleanup_of([shrunk(frame, enlarged_by([frame.image]))], args.fit)
    if args.fit or cleanup.cell is None:
        say(f"{args.image}: {cleanup.note}")
        return cleanup.frames[0].image
    return cleanup.cleaned[0]
