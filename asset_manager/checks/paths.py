"""Checking the packs, items and layouts that paths name."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from asset_manager.blobs import read_bytes
from asset_manager.checks.layout_file import check_layout_file
from asset_manager.checks.packs import check_pack, is_base_art
from asset_manager.checks.problem import Problem, problem_in, sentence
from asset_manager.checks.report import ProblemReport, report_problems
from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.item import MANIFEST
from asset_manager.layout.file import load_layout
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.readers.reader import Content
from asset_manager.readers.table import refuse_other_kinds
from asset_manager.storage.extras import with_extras, with_extras_for
from asset_manager.storage.installs import default_base
from asset_manager.storage.reading import find_assets, read_pack

_NAME_ANOTHER = "Name a pack's folder or a layout file."


def is_layout_path(path: Path) -> bool:
    return not path.is_dir() and path.name != MANIFEST and path.suffix.lower() != ".png"


def check_paths(
    paths: Sequence[Path], base: Path | None = None, packs: Sequence[Path] = (), *, extras: bool = False
) -> list[ProblemReport]:
    """Packs among `paths` load after `packs`, and the layouts may use them all."""
    report: list[ProblemReport] = []
    wanted: dict[Path, list[Path]] = {}
    layouts = []
    for path in dict.fromkeys(paths):
        try:
            if path.exists() and is_layout_path(path):
                layouts.append(path)
            else:
                wanted.setdefault(find_assets(path), []).append(path.resolve())
        except (AssetError, OSError) as error:
            report.append(ProblemReport(path, Problem("not-a-pack", f"{cause_of(error)}.", _NAME_ANOTHER)))
    loaded = {assets: read_pack(assets) for assets in dict.fromkeys([*map(find_assets, packs), *wanted])}
    own_art = (assets for assets in wanted if is_base_art(loaded[assets]))
    first = find_assets(base or next(own_art, None) or default_base())
    base_art = loaded.pop(first) if first in loaded else read_pack(first)
    library = Library(base_art, list(loaded.values()))
    library = with_extras(library) if extras else library
    for pack in library.all_packs:
        if parts := wanted.get(pack.assets):
            everything = report_problems(
                pack.assets, problem_in(check_pack(pack, library)) or _unseen_art(pack)
            )
            report += (each for each in everything if any(_covers(part, each) for part in parts))
    for path in layouts:
        try:
            refuse_other_kinds(path, Content.OFFICE)
            data = read_bytes(path)
            report += report_problems(path, check_layout_file(data, _library_for(data, library)))
        except (AssetError, OSError) as error:
            # No text editor mends a file of another kind, or one that cannot be opened.
            problem = Problem("layout-invalid", sentence(cause_of(error)), _NAME_ANOTHER)
            report.append(ProblemReport(path, problem))
    return report


def _library_for(office: bytes, library: Library) -> Library:
    try:
        return with_extras_for(load_layout(office), library)
    except AssetError:
        # The check says why it cannot be read.
        return library


def _unseen_art(pack: Pack) -> Iterator[Problem]:
    """A pack that seems empty may have its art in folders that nobody reads."""
    if not pack.items and not pack.files and (stray := next(pack.assets.rglob("*.png"), None)):
        cause = f"Pixel Agents finds nothing here: it does not look at {stray.relative_to(pack.assets)}."
        yield Problem(
            "not-a-pack", cause, "Name the folders in assets exactly furniture, characters and pets."
        )


def _covers(path: Path, each: ProblemReport) -> bool:
    """A path deep inside a pack asks only about its own item, pet or sheet."""
    inside = path.relative_to(each.source).parts if path.is_relative_to(each.source) else ()
    return len(inside) < 2 or each.file.is_relative_to(each.source.joinpath(*inside[:2]))
