"""An exported pack: its files, with a contact sheet, a showroom and a README."""

from collections.abc import Callable

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded
from asset_manager.packs.pack import Pack
from asset_manager.png import encode_png
from asset_manager.sharing.contact_sheet import CARDS_A_PAGE, contact_sheets
from asset_manager.sharing.pack_contents import PackContents
from asset_manager.sharing.pack_showroom import showroom_gif
from asset_manager.sharing.readme import is_generated, readme_text
from asset_manager.sharing.zipping import is_sheet, pack_files, source_art

README, INSTALL = "README.md", "INSTALL.md"
CONTACT_SHEET, SHOWROOM = "contact-sheet.png", "showroom.gif"


class PackExport:
    """The files of a pack's zip by their names there, in the groups that a user chooses among."""

    def __init__(self, pack: Pack, base: Pack, progress: Callable[[int, int], None] | None = None) -> None:
        self.contents = contents = PackContents(pack)
        if not (contents.summary or pack.items):
            raise AssetError(f"{contents.name} is empty. Add an item or a character first.")
        files, sources = pack_files(pack), source_art(pack)
        self.sheets = {name: blob for name, blob in files.items() if is_sheet(name)}
        """Those kept for slicing, which may be bought art."""
        self.source_art = {name: blob for name, blob in files.items() if name in sources}
        self.art = {
            name: blob
            for name, blob in files.items()
            if name.startswith("assets/") and name not in self.sheets and name not in sources
        }
        self.notices = {name: blob for name, blob in files.items() if "/" not in name and not _is_ours(blob)}
        """The author's own README, LICENSE and CREDITS."""
        self.pictures = _pictures(contents, base, progress)
        has_readme = any(folded(name).startswith("readme") for name in self.notices)
        text = readme_text(contents, list(self.pictures))
        self.guide = {INSTALL if has_readme else README: Blob(text.encode(errors="replace"))}

    def files(self, *, with_sheets: bool = False, with_source_art: bool = False) -> dict[str, Blob]:
        files = self.guide | self.notices | self.pictures | self.art
        return files | (self.sheets if with_sheets else {}) | (self.source_art if with_source_art else {})

    def notes(self) -> list[str]:
        """What the author would want to know before passing the pack on."""
        contents = self.contents
        notes = [
            f"Pixel Agents cannot show all of {item.name}: {item.cause}."
            for item in contents.pack.items.values()
            if item.cause
        ]
        if not (contents.info.licence or any(folded(name).startswith("licen") for name in self.notices)):
            notes.append("The pack names no licence, so others cannot tell what they may do with it.")
        return notes


def _is_ours(notice: Blob) -> bool:
    """A pack that came from an export holds that export's README, which is out of date by now."""
    try:
        return is_generated(notice.data)
    except AssetError:
        return False


def _pictures(
    contents: PackContents, base: Pack, progress: Callable[[int, int], None] | None
) -> dict[str, Blob]:
    pictures = {}
    for number, page in enumerate(contact_sheets(contents), 1):
        if progress:
            progress(number, len(contents.items) // CARDS_A_PAGE + 1)
        name = CONTACT_SHEET if number == 1 else CONTACT_SHEET.replace(".", f"-{number}.")
        pictures[name] = Blob(encode_png(page))
    if gif := showroom_gif(contents, base, progress):
        pictures[SHOWROOM] = Blob(gif)
    return pictures
