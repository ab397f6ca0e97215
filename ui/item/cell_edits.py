"""What the commands, drops and strokes of an item's tab do to its cells."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PIL.Image import Image
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from asset_manager.art.png import check_image_size, flipped
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.edits import grid, properties, tree
from asset_manager.furniture.edits.filling import fillings_for
from asset_manager.furniture.edits.grid import Filling
from asset_manager.furniture.edits.rework import Change, Context, Place
from asset_manager.importing.pictures import FILE_FILTER
from asset_manager.pixels.colours import Colour, hex_of, replace_in_item
from ui.item.applying import Edit, edit_items
from ui.item.footprint import Footprint
from ui.item.given import read_pictures
from ui.item.grid import local_paths
from ui.item.spots import Kind, Spot
from ui.state.refs import ItemRef
from ui.widgets.dialogs import choose_files
from ui.widgets.pixmaps import from_qimage, to_qimage
from ui.widgets.text import counted

if TYPE_CHECKING:
    from ui.item.editor import ItemEditor


class CellEdits:
    def __init__(self, editor: "ItemEditor") -> None:
        self._editor = editor

    @property
    def _spot(self) -> Spot:
        return self._editor.grid.current

    def draw(self, label: str, image: Image) -> None:
        self._fill(label, Filling(self._spot.slot, self._spot.frame, [Blob.of_image(image)]))

    def take(self, spot: Spot, mime: QMimeData) -> None:
        """Files or an image, dropped or pasted."""
        if paths := local_paths(mime):
            self._load(spot, paths)
        elif mime.hasImage() and not (image := QImage(mime.imageData())).isNull():
            check_image_size(image.width(), image.height())
            pictures = [("", [Blob.of_image(from_qimage(image))])]
            self._fill(
                "Paste a picture", *fillings_for(self._editor.target.item, spot.slot, spot.frame, pictures)
            )
        else:
            raise AssetError("The clipboard holds no picture and no image file.")

    def paste(self) -> None:
        self.take(self._spot, QGuiApplication.clipboard().mimeData() or QMimeData())

    def copy(self) -> None:
        QGuiApplication.clipboard().setImage(to_qimage(self._art_of(self._spot).image))
        self._editor.workspace.say("Copied the picture. Choose another cell, and paste.")

    def choose_files(self) -> None:
        title = f"Pictures for {self._editor.grid.spots.name_of(self._spot).lower()}"
        if paths := choose_files(self._editor, title, FILE_FILTER):
            self._load(self._spot, paths)

    def add_frame(self) -> None:
        """A copy of the current picture. Only what is on ever plays, so a still that is off starts that."""
        spots, spot = self._editor.grid.spots, self._spot
        earlier = (spots.at(spot.slot, max(0, spot.frame - 1)), spots.at((spot.slot[0], "off")), *spots.all)
        source = next((other for other in (spot, *earlier) if other.sprite), spot)
        slot, frame = spot.slot, spot.frame + (spot.kind is Kind.SPRITE)
        if spot.kind is Kind.SPRITE and spot.count == 1 and slot[1] == "off":
            slot = slot[0], "on"
            frame = spots.at(slot).count
        self._fill("Add a frame", Filling(slot, frame, [self._art_of(source)], replace=False))

    def drag(self, source: Spot, target: Spot, copies: bool) -> None:
        if copies:
            self._fill("Copy a picture", Filling(target.slot, target.frame, [self._art_of(source)]))
        else:
            label = "Reorder frames" if source.slot == target.slot else "Move a picture"
            self._edit(
                label, lambda c, places: grid.move_frame(c, places[0], target.slot, target.frame), source
            )

    def shift_frame(self, step: int) -> None:
        self.drag(self._spot, self._editor.grid.spots.at(self._spot.slot, self._spot.frame + step), False)

    def clear(self) -> None:
        if len(self._editor.target.item.sprites) < 2:
            raise AssetError("This is the item's only picture. To delete the item, use the Library.")
        self._edit(f"Delete {self._editor.grid.spots.name_of(self._spot).lower()}", tree.delete, self._spot)

    def replace_colour(self, old: Colour, new: Colour) -> None:
        def edit(context: Context, places: list[Place]) -> Change:
            item = replace_in_item(context.pack.items[places[0].folder], old, new)
            return Change(context.pack.with_items(item), places)

        self._edit(f"Replace {hex_of(old)} with {hex_of(new)}", edit, self._spot)

    def set_footprint(self, before: Footprint, after: Footprint) -> None:
        """All states and frames of a view stand on the same tiles."""
        spots = self._editor.grid.spots.all
        paths = [s.sprite.path for s in spots if s.sprite and s.slot[0] == self._spot.slot[0]]

        def edit(context: Context, places: list[Place]) -> Change:
            folder = places[0].folder
            if before.background != after.background:
                change = properties.set_keys(context, [Place(folder)], background_tiles=after.background)
            else:
                view = [Place(folder, path) for path in paths]
                change = properties.set_keys(context, view, footprint_w=after.columns, footprint_h=after.rows)
            return change._replace(places=places)

        self._edit(
            "Change footprint" if before[:2] != after[:2] else "Change background rows", edit, self._spot
        )

    def _art_of(self, spot: Spot) -> Blob:
        item = self._editor.target.item
        if not (spot.sprite and (art := item.art(spot.sprite)) and not art.image_error):
            raise AssetError("There is no picture to copy. Drop or paste one into the cell.")
        return Blob.of_image(flipped(art.image)) if spot.kind is Kind.MIRRORED else Blob.of_image(art.image)

    def _load(self, spot: Spot, paths: Sequence[Path]) -> None:
        if pictures := read_pictures(self._editor, paths, as_frames=spot.slot[1] == "on"):
            label = f"Add {paths[0].name if len(pictures) == 1 else counted(len(pictures), 'picture')}"
            self._fill(label, *fillings_for(self._editor.target.item, spot.slot, spot.frame, pictures))

    def _fill(self, label: str, *fillings: Filling) -> None:
        spots = self._editor.grid.spots
        if len(fillings) == 1 and (spot := spots.at(fillings[0].slot)).kind is Kind.NOT_MIRRORED:
            raise AssetError(f"{spots.hint_of(spot)} Give the left an off picture of its own first.")
        self._edit(label, lambda context, places: grid.put_art(context, places[0].folder, *fillings))

    def _edit(self, label: str, edit: Edit, spot: Spot | None = None) -> None:
        editor, target = self._editor, self._editor.target
        ref = ItemRef(target.document, target.folder, spot.sprite.path if spot and spot.sprite else ())
        before = editor.grid.spots.hint_of(self._spot)
        edit_items(editor, editor.workspace, label, [ref], edit)
        if (hint := editor.grid.spots.hint_of(self._spot)) != before:
            editor.workspace.say(hint)
