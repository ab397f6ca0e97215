"""An import with every guess accepted, as the `import` command does it."""

from collections.abc import Sequence
from pathlib import Path

from asset_manager.characters.kinds import PET, SheetKind
from asset_manager.characters.sheets import add_character, add_pet
from asset_manager.errors import AssetError, cause_of
from asset_manager.importing.figure_links import link_figure
from asset_manager.importing.figures import figures_among, guess_figures
from asset_manager.importing.plan import make_plan
from asset_manager.importing.reading import read_sources
from asset_manager.importing.rough import Tiles
from asset_manager.importing.sources import Use
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.readers.old_pack import read_old_pack
from asset_manager.readers.reader import Content
from asset_manager.readers.table import content_of, is_art, read_artwork, without_listed_art
from asset_manager.slicing.automatic import cut_new_boxes
from asset_manager.slicing.cutting import cut_project
from asset_manager.slicing.project import read_project, sheet_beside


class BatchImport:
    """Adds files to a pack, and gathers what it made, what it was unsure of and what failed."""

    def __init__(self, library: Library, pack: Pack) -> None:
        self._others, self.pack = library, pack
        self.made: list[str] = []
        """The id of each item, and the path of each character and pet."""
        self.notes: list[str] = []
        self.failures: list[str] = []

    @property
    def _library(self) -> Library:
        return self._others.with_pack(self.pack)

    def add(
        self,
        paths: Sequence[Path],
        use: Use | None = None,
        kind: SheetKind | None = None,
        fit: Tiles | None = None,
    ) -> None:
        """`use` and `kind` overrule the guesses of what the art is. `fit` is the size of every item."""
        art = []
        for path in without_listed_art(paths):
            try:
                match content_of(path):
                    case Content.PALETTE if not is_art(path):
                        raise AssetError("it is a colour palette; open it in the editor to draw with it")
                    case Content.ART | Content.PALETTE:
                        art.append(path)
                    case Content.OLD_PACK:
                        self._add_old_pack(path)
                    case Content.PROJECT:
                        self._add_project(path)
                    case _:
                        raise AssetError("offices, packs and zips are not imported; open it in the editor")
            except (AssetError, OSError) as error:
                self.failures.append(f"{path}: {cause_of(error)}")
        if art:
            self._add_art(art, use, kind, fit)

    def _add_art(
        self, paths: Sequence[Path], use: Use | None, kind: SheetKind | None, fit: Tiles | None
    ) -> None:
        sources = read_sources(paths, use=use)
        sources = [source.fitted(fit) for source in sources] if fit else sources
        plan = make_plan(sources, self._library)
        self.pack, sheets = plan.applied_to(self.pack)
        self.made += (item.id for item in plan.items)
        self.failures += (*(source.error for source in sources if source.error), *plan.faults)
        self.notes += plan.notes
        self.notes += (f"{name} is taken, so the new one has a number." for name in plan.clashes)
        self.notes += dict.fromkeys(
            f"{source.path.name}: It is taken as enlarged {source.factor} times."
            for source in sources
            if source.factor > 1
        )
        for path in sheets:
            self._cut(path)
        for file, artwork in figures_among(sources):
            for figure in guess_figures(file, artwork, kind):
                if figure.kind is PET:
                    self.pack, path = add_pet(self._library, self.pack, figure.name, figure.sheet)
                else:
                    self.pack, path = add_character(self.pack, figure.sheet)
                self.pack = link_figure(self.pack, path, artwork)
                self.made.append(path)
                notes = [f"{file.name}: {note}" for note in figure.notes]
                self.notes += [note for note in notes if note not in self.notes]

    def _cut(self, path: str) -> None:
        try:
            cut = cut_new_boxes(Context(self._library, self.pack), path)
        except AssetError as error:
            self.failures.append(f"{path}: {error}")
            return
        self.pack = cut.change.pack
        self.made += (item.id for item in cut.items)
        self.notes.append(f"{path}: The sprites are guessed; open the sheet in the editor to correct them.")

    def _add_old_pack(self, path: Path) -> None:
        self.pack, items, notes = read_old_pack(path).added_to(self.pack)
        self.made += (item.id for item in items)
        self.notes += (f"{path.name}: {note}" for note in notes)

    def _add_project(self, path: Path) -> None:
        project = read_project(path)
        if (image := sheet_beside(path, project)) is None:
            raise AssetError(f"its sheet {project.sheet_name} is not beside it")
        cut = cut_project(self.pack, project, image.stem, read_artwork(image).sheet)[0]
        self.pack = cut.change.pack
        self.made += (item.id for item in cut.items)
        self.notes += (f"{path.name}: {note}" for note in project.notes)
