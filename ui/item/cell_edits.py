"""What the commands, drops and strokes of an item's tab do to its cells."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PIL.Image import Image
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.item_edits import grid, properties, tree
from asset_manager.item_edits.cell_assignment import assign_pictures
from asset_manager.item_edits.grid import SlotArt
from asset_manager.item_edits.images import with_sprites_changed
from asset_manager.item_edits.transaction import Change, Context, NodeRef
from asset_manager.pixels.painting import same_pixels
from asset_manager.png import flipped
from asset_manager.readers.table import art_filter
from ui.item.applying import Edit, edit_items
from ui.item.footprint import Footprint
from ui.item.grid import VariantGrid
from ui.item.grid_layout import CellKind, GridCell
from ui.item.image_input import read_pictures
from ui.state.refs import ItemRef
from ui.widgets.dialogs import choose_files
from ui.widgets.editor import Editor
from ui.widgets.mime import local_paths, picture_in
from ui.widgets.pixmaps import to_qimage
from ui.widgets.text import counted


class CellEdits:
    """The edits that commands, drops and strokes make to an item's cells."""

    def __init__(self, editor: Editor[ItemRef], variant_grid: VariantGrid) -> None:
        self._editor, self._grid = editor, variant_grid

    @property
    def _cell(self) -> GridCell:
        return self._grid.current

    def draw(self, label: str, image: Image) -> None:
        self._fill(label, SlotArt(self._cell.slot, self._cell.frame, [Blob.of_image(image)]))

    def pictures_of_view(self) -> dict[tuple[grid.Slot, int], Image]:
        """The states and frames of the current view that have the current picture's size."""
        # Commands ask while the tab of a deleted item is still closing.
        if not self._editor.target.exists:
            return {}
        item, current = self._editor.target.item, self._cell
        cells = (cell for cell in self._grid.grid_layout.all if cell.slot[0] == current.slot[0])
        art = {
            (cell.slot, cell.frame): item.art(cell.sprite)
            for cell in cells
            if cell.sprite and cell.kind is CellKind.SPRITE
        }
        images = {place: blob.image for place, blob in art.items() if blob and not blob.image_error}
        own = images.get((current.slot, current.frame))
        return {place: image for place, image in images.items() if own and image.size == own.size}

    def change_view(self, label: str, shown: Image, change: Callable[[Image], Image]) -> None:
        """Changes all `pictures_of_view`. `shown` stands in for a cell that has no picture of its own yet."""
        here = self._cell.slot, self._cell.frame
        pictures = {here: shown} | self.pictures_of_view()
        results = {place: change(image) for place, image in pictures.items()}
        changed = [place for place in pictures if not same_pixels(pictures[place], results[place])]
        # The first picture that is put gets selected, and that must stay the current one.
        art = {here: self._cell.sprite and self._editor.target.item.art(self._cell.sprite)}
        art |= {place: Blob.of_image(results[place]) for place in changed}
        if changed:
            self._fill(label, *(SlotArt(*place, [blob]) for place, blob in art.items() if blob))

    def take(self, cell: GridCell, mime: QMimeData) -> None:
        """Files or an image, dropped or pasted."""
        if paths := local_paths(mime):
            self._load(cell, paths)
        else:
            pictures = [("", [picture_in(mime)])]
            self._fill(
                "Paste a picture", *assign_pictures(self._editor.target.item, cell.slot, cell.frame, pictures)
            )

    def paste(self) -> None:
        self.take(self._cell, QGuiApplication.clipboard().mimeData() or QMimeData())

    def copy(self) -> None:
        QGuiApplication.clipboard().setImage(to_qimage(self._art_of(self._cell).image))
        self._editor.workspace.say("Copied the picture. Choose another cell, and paste.")

    def choose_files(self) -> None:
        title = f"Pictures for {self._grid.grid_layout.name_of(self._cell).lower()}"
        if paths := choose_files(self._editor, title, art_filter()):
            self._load(self._cell, paths)

    def add_frame(self) -> None:
        """A copy of the current picture. Only what is on ever plays, so a still that is off starts that."""
        grid_layout, cell = self._grid.grid_layout, self._cell
        earlier = (
            grid_layout.at(cell.slot, max(0, cell.frame - 1)),
            grid_layout.at((cell.slot[0], "off")),
            *grid_layout.all,
        )
        source = next((other for other in (cell, *earlier) if other.sprite), cell)
        slot, frame = cell.slot, cell.frame + (cell.kind is CellKind.SPRITE)
        if cell.kind is CellKind.SPRITE and cell.count == 1 and slot[1] == "off":
            slot = slot[0], "on"
            frame = grid_layout.at(slot).count
        self._fill("Add a frame", SlotArt(slot, frame, [self._art_of(source)], replace=False))

    def drag(self, source: GridCell, target: GridCell, copies: bool) -> None:
        if copies:
            self._fill("Copy a picture", SlotArt(target.slot, target.frame, [self._art_of(source)]))
        else:
            label = "Reorder frames" if source.slot == target.slot else "Move a picture"
            self._edit(
                label, lambda c, places: grid.move_frame(c, places[0], target.slot, target.frame), source
            )

    def shift_frame(self, step: int) -> None:
        self.drag(self._cell, self._grid.grid_layout.at(self._cell.slot, self._cell.frame + step), False)

    def clear(self) -> None:
        if len(self._editor.target.item.sprites) < 2:
            raise AssetError("This is the item's only picture. To delete the item, use the Library.")
        self._edit(f"Delete {self._grid.grid_layout.name_of(self._cell).lower()}", tree.delete, self._cell)

    def recolour(self, label: str, change: Callable[[Image], Image]) -> None:
        def edit(context: Context, places: list[NodeRef]) -> Change:
            item = with_sprites_changed(context.pack.items[places[0].folder], change)
            return Change(context.pack.with_items(item), places)

        self._edit(label, edit, self._cell, is_long=True)

    def set_footprint(self, before: Footprint, after: Footprint) -> None:
        """All states and frames of a view stand on the same tiles."""
        grid_layout = self._grid.grid_layout.all
        paths = [s.sprite.path for s in grid_layout if s.sprite and s.slot[0] == self._cell.slot[0]]

        def edit(context: Context, places: list[NodeRef]) -> Change:
            folder = places[0].folder
            if before.background != after.background:
                change = properties.set_keys(context, [NodeRef(folder)], background_tiles=after.background)
            else:
                view = [NodeRef(folder, path) for path in paths]
                change = properties.set_keys(context, view, footprint_w=after.columns, footprint_h=after.rows)
            return change._replace(places=places)

        self._edit(
            "Change footprint" if before[:2] != after[:2] else "Change background rows", edit, self._cell
        )

    def _art_of(self, cell: GridCell) -> Blob:
        item = self._editor.target.item
        if not (cell.sprite and (art := item.art(cell.sprite)) and not art.image_error):
            raise AssetError("There is no picture to copy. Drop or paste one into the cell.")
        return (
            Blob.of_image(flipped(art.image)) if cell.kind is CellKind.MIRRORED else Blob.of_image(art.image)
        )

    def _load(self, cell: GridCell, paths: Sequence[Path]) -> None:
        if pictures := read_pictures(self._editor, paths, as_frames=cell.slot[1] == "on"):
            label = f"Add {paths[0].name if len(pictures) == 1 else counted(len(pictures), 'picture')}"
            self._fill(label, *assign_pictures(self._editor.target.item, cell.slot, cell.frame, pictures))

    def _fill(self, label: str, *slot_art: SlotArt) -> None:
        grid_layout = self._grid.grid_layout
        if len(slot_art) == 1 and (cell := grid_layout.at(slot_art[0].slot)).kind is CellKind.NOT_MIRRORED:
            raise AssetError(f"{grid_layout.hint_of(cell)} Give the left an off picture of its own first.")
        self._edit(label, lambda context, places: grid.put_art(context, places[0].folder, *slot_art))

    def _edit(self, label: str, edit: Edit, cell: GridCell | None = None, *, is_long: bool = False) -> None:
        editor, target = self._editor, self._editor.target
        ref = ItemRef(target.document, target.folder, cell.sprite.path if cell and cell.sprite else ())
        before = self._grid.grid_layout.hint_of(self._cell)
        edit_items(editor, editor.workspace, label, [ref], edit, is_long=is_long)
        if (hint := self._grid.grid_layout.hint_of(self._cell)) != before:
            editor.workspace.say(hint)
