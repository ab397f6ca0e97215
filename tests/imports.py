"""Importing files into an empty pack, and reading back what an item shows."""

from pathlib import Path

from asset_manager.importing.batch import BatchImport
from asset_manager.item_edits.grid import slots
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from tests import aseprite_files as ase
from tests.builders import picture


def shade(number, width=16, height=16):
    """A picture that `shown` knows by its number."""
    return picture(width, height, (number, 90, 40, 255))


def shades(*numbers):
    return [shade(number) for number in numbers]


def tagged(numbers, *tags, **options):
    return ase.animation(shades(*numbers), ase.tags(*tags), **options)


def write(folder, files):
    """Takes bytes or pictures by name."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content) if isinstance(content, bytes) else content.save(folder / name)
    return [folder / name for name in files]


def imported(paths, *overrule):
    batch = BatchImport(Library(Pack(Path("base"))), Pack(Path("pack")))
    batch.add(paths, *overrule)
    return batch


def shown(item):
    """The numbers of the pictures of each view and state."""
    return {
        " ".join(slot): [item.art(sprite).image.getpixel((0, 0))[0] for sprite in sprites]
        for slot, sprites in slots(item.sprites).items()
    }


def all_shown(batch):
    assert not batch.failures
    return {item.id: shown(item) for item in batch.pack.items.values()}
