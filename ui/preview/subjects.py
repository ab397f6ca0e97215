"""What the Preview can play, each with its own controls."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.art.clip import Clip
from asset_manager.art.pets import pet_clip
from asset_manager.art.tint import Tint, shade_of
from asset_manager.blobs import Blob
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import FRAME_SECONDS
from asset_manager.pixels.painting import same_pixels
from asset_manager.png import blank
from ui.state.refs import FileRef, ItemRef, PlacementRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.editor import ItemDraft
from ui.widgets.fields import ChoiceField, SliderField, row_of, tool_button
from ui.widgets.text import label

Shown = Ref | ItemDraft | str | None
"""What is being worked on, or a note on why there is nothing to show."""

_AROUND = (Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT)
_GAP = 2


class Subject(QWidget):
    """One kind of thing that the Preview can play, with its controls."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.name = ""
        self.edited_frame_time: float | None = None
        """The time in the clip at which the frame that is being worked on shows."""

    def show_target(self, ref: Shown, *, is_new: bool) -> None:
        """Called for a new selection (`is_new`), and again after every edit."""
        raise NotImplementedError

    def clip(self) -> Clip | str:
        """The animation, or why there is none."""
        raise NotImplementedError


class FurnitureSubject(Subject):
    """Previews a furniture item."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._item: Item | None = None
        self._catalog = Catalog(())
        self._tint: Tint | None = None
        self._painted: Entry | None = None
        self._why_not = ""
        self.entry: Entry | None = None
        self._left = tool_button("rotate-back", "Turn counter-clockwise", lambda: self._follow("ccw"))
        self._right = tool_button("rotate", "Turn clockwise", lambda: self._follow("cw"))
        self._switch = tool_button(
            "power", "Switch on or off", lambda: self._follow("toggled"), checkable=True
        )
        self._room = tool_button("room", "Show in a room", self.changed.emit, checkable=True)
        self._caption = label(muted=True)
        self._caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        for widget in (self._left, self._right, self._switch, self._room):
            layout.addWidget(widget)
        layout.addWidget(self._caption, 1)

    def show_target(self, ref: Shown, *, is_new: bool) -> None:
        shown, painted, start = self.entry, self._painted, None
        self._item, self._catalog, self._tint, self._painted = None, Catalog(()), None, None
        if isinstance(ref, PlacementRef):
            self._catalog, self._tint = self.workspace.library.catalog, ref.placement.color
            source = self._catalog.source(ref.placement.type)
            self._item, start = source and source[0], self._catalog.get(ref.placement.type)
            self._why_not = f"{ref.placement.type} is in none of the open packs."
        elif isinstance(ref, ItemRef | ItemDraft):
            # Its own catalog shows the item's own art, even where a later pack replaces it.
            self._item, self._catalog = ref.item, Catalog([ref.item])
            start = self._painted = self._catalog.variant_among(ref.item, ref.path)
            if start and not ref.path and start.state == "off":
                start = self._catalog.toggled(start.id) or start
            self._why_not = ref.item.cause or "This group has no sprites."
        # A view that the user has turned to stays, until the selected sprite is painted on.
        now = self._painted
        is_untouched = (
            painted and now and (painted.art is now.art or same_pixels(painted.image(), now.image()))
        )
        kept = shown and not is_new and is_untouched and self._catalog.get(shown.id)
        self._show(kept or start)

    def clip(self) -> Clip | str:
        if not (self.entry and self._item):
            return self._why_not
        if self._room.isChecked() and Catalog([self._item]).get(self.entry.id):
            from asset_manager.office.showroom import showroom

            return showroom(self.workspace.library, self._item, self.entry.id, self._tint)
        frames = self._catalog.frames(self.entry.id)
        return Clip([frame.image(shade_of(self._tint)) for frame in frames], FRAME_SECONDS)

    def _linked(self, link: str) -> Entry | None:
        # Only an animation's first frame is in a ring or a pair.
        first = self._catalog.frames(self.entry.id)[0] if self.entry else None
        return self._catalog.get(getattr(first, link, None) or "")

    def _follow(self, link: str) -> None:
        self._show(self._linked(link) or self.entry)
        self.changed.emit()

    def _show(self, entry: Entry | None) -> None:
        self.entry, self.name = entry, entry.item if entry else ""
        for button, link in ((self._left, "ccw"), (self._right, "cw"), (self._switch, "toggled")):
            button.setEnabled(self._linked(link) is not None)
        frames = [frame.id for frame in self._catalog.frames(entry.id)] if entry else []
        painted = self._painted and self._painted.id
        self.edited_frame_time = frames.index(painted) * FRAME_SECONDS if painted in frames else None
        self._switch.setChecked(entry is not None and entry.state == "on")
        roles = (entry.orientation, "mirrored" if entry.mirrored else "", entry.state) if entry else ()
        self._caption.setText(", ".join(filter(None, roles)))


class CharacterSubject(Subject):
    """Previews a character or a pet."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._sheet: FileRef | None = None
        self._painted: Blob | None = None
        self.palettes = ChoiceField("Palette")
        self.activity = ChoiceField("Activity")
        self.direction = ChoiceField(
            "Direction", [("All ways", None), *((way.name.title(), way) for way in _AROUND)]
        )
        self.hue = SliderField("Hue shift", 0, 360, suffix="°")
        self._hue_row = row_of(label("Hue"), self.hue)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(row_of(self.palettes, self.activity, self.direction))
        layout.addWidget(self._hue_row)
        for field in (self.palettes, self.activity, self.direction):
            field.setMinimumContentsLength(4)
        self.palettes.edited.connect(self._choose_palette)
        for signal in (self.activity.edited, self.direction.edited, self.hue.edited):
            signal.connect(self.changed)

    def show_target(self, ref: Shown, *, is_new: bool) -> None:
        if not isinstance(ref, FileRef):
            self._sheet = self._painted = None
            self.palettes.set_choices(())
            return
        workspace = self.workspace
        sheets = [FileRef(workspace.document_of(s.pack), s.path) for s in workspace.library.characters]
        if is_new or self._sheet not in sheets or ref.blob is not self._painted:
            self._sheet = ref
        is_pet = ref.kind == "pets"
        self.palettes.set_choices((f"Palette {number}", sheet) for number, sheet in enumerate(sheets))
        self.palettes.show_value(self._sheet if self._sheet in sheets else "Not loaded")
        order = (Activity.WALK, Activity.IDLE, Activity.TYPING, Activity.READING)
        self.activity.set_choices((each.name.title(), each) for each in order[: 2 if is_pet else 4])
        self.palettes.setVisible(not is_pet)
        self._hue_row.setVisible(not is_pet)
        before, self._painted = self._painted, ref.blob
        if is_new:
            self.edited_frame_time = None
        elif before and before is not ref.blob and not (before.image_error or ref.blob.image_error):
            self._turn_to_change(before, ref.blob, order[: 2 if is_pet else 4])

    def clip(self) -> Clip | str:
        assert self._sheet
        sheet = self._sheet.blob
        self.name = self._sheet.name.removesuffix(".png")
        ways = [way for way in _AROUND if self.direction.value in (None, way)]
        return sheet.image_error or _side_by_side(
            [self._clip_of(sheet, self.activity.value, way) for way in ways]
        )

    def _clip_of(self, sheet: Blob, activity: object, way: Direction) -> Clip:
        assert isinstance(activity, Activity) and self._sheet
        if self._sheet.kind == "pets":
            return pet_clip(sheet, activity is Activity.WALK, way)
        return character_clip(sheet, activity, way, self.hue.value)

    def _turn_to_change(self, old: Blob, new: Blob, activities: Sequence[Activity]) -> None:
        """Goes to a frame that was painted on, keeping the activity and direction if they show one."""
        for activity in (self.activity.value, *activities):
            for way in sorted(_AROUND, key=lambda way: way != self.direction.value):
                before, after = (self._clip_of(sheet, activity, way) for sheet in (old, new))
                pairs = enumerate(zip(before.frames, after.frames, strict=True))
                if changed := [number for number, pair in pairs if not same_pixels(*pair)]:
                    self.activity.show_value(activity)
                    self.direction.show_value(None if self.direction.value is None else way)
                    self.edited_frame_time = changed[0] * after.frame_seconds
                    return

    def _choose_palette(self, sheet: object) -> None:
        if isinstance(sheet, FileRef):
            self._sheet = sheet
            self.changed.emit()


class SheetSubject(Subject):
    """A sheet that does not move."""

    _clip: Clip | str = ""

    def show_target(self, ref: Shown, *, is_new: bool) -> None:
        if not isinstance(ref, FileRef):
            self._clip = ""
            return
        self.name = ref.name.removesuffix(".png")
        self._clip = ref.blob.image_error or Clip([ref.blob.image], FRAME_SECONDS)

    def clip(self) -> Clip | str:
        return self._clip


class NoteSubject(Subject):
    """Says what to select, while there is nothing to show."""

    _note = ""

    def show_target(self, ref: Shown, *, is_new: bool) -> None:
        self._note = ref if isinstance(ref, str) else "Select furniture, a character or a pet to see it here."

    def clip(self) -> Clip | str:
        return self._note


def _side_by_side(clips: Sequence[Clip]) -> Clip:
    frames = []
    for parts in zip(*(clip.frames for clip in clips), strict=True):
        frame, left = blank(sum(part.width + _GAP for part in parts) - _GAP, parts[0].height), 0
        for part in parts:
            frame.paste(part, (left, 0))
            left += part.width + _GAP
        frames.append(frame)
    return Clip(frames, clips[0].frame_seconds)
