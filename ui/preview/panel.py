"""The Preview dock: plays what is being worked on, at its true timing."""

from typing import Any

from PIL.Image import Image
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QHideEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from asset_manager.art.clip import Clip
from ui.preview.subjects import CharacterSubject, FurnitureSubject, NoteSubject, SheetSubject, Shown, Subject
from ui.state.refs import FileRef, ItemRef, PlacementRef
from ui.state.workspace import Workspace
from ui.widgets.editor import Editor, ItemDraft
from ui.widgets.fields import ChoiceField, tool_button
from ui.widgets.icons import icon
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import pixmap_of
from ui.widgets.text import empty_note, label

_SPEEDS = (0.25, 0.5, 1, 2, 4)


class PreviewPanel(QWidget):
    """The Preview dock, which plays the selection, or else what the tab in front is working on."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: Shown = None
        self._tab: Editor[Any] | None = None
        self._seconds = 0.0
        self._on_screen = False
        self.playing = True
        self.clip: Clip | None = None
        self.frame: Image | None = None
        self.frame_number = 0
        self.view = PixelView("Preview", largest_fit=8)
        self.view.setMinimumHeight(96)
        self._picture = self.view.scene().addPixmap(QPixmap())
        self._note = empty_note("")
        self.furniture, self.characters = FurnitureSubject(workspace), CharacterSubject(workspace)
        self._sheets, self._nothing = SheetSubject(workspace), NoteSubject(workspace)
        self._subjects = self.furniture, self.characters, self._sheets, self._nothing
        self._subject: Subject = self._nothing
        self._play = tool_button("pause", "Play or pause", self._play_or_pause)
        self._step = tool_button("step", "Next frame", self._next_frame)
        self._speed = ChoiceField("Speed", ((f"{speed:.0%}", speed) for speed in _SPEEDS))
        self._speed.setMinimumContentsLength(3)
        self._speed.show_value(1)
        self._export = tool_button("export", "Export as GIF or APNG", self._export_clip)
        self._transport = QWidget()
        self._arrange()
        workspace.selection_changed.connect(self._follow)
        workspace.history_changed.connect(self._follow_edit)
        self._shown_library = workspace.library

    def _arrange(self) -> None:
        transport = QHBoxLayout(self._transport)
        transport.setContentsMargins(0, 0, 0, 0)
        transport.setSpacing(2)
        speed = label("Speed", muted=True)
        speed.setMargin(2)
        for widget in (self._play, self._step, speed, self._speed):
            transport.addWidget(widget)
        transport.addStretch()
        transport.addWidget(tool_button("zoom-out", "Zoom the preview out", lambda: self.view.zoom_by(-1)))
        transport.addWidget(tool_button("zoom-in", "Zoom the preview in", lambda: self.view.zoom_by(1)))
        transport.addWidget(self._export)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(4)
        layout.addWidget(self.view, 1)
        layout.addWidget(self._note, 1)
        for subject in self._subjects:
            layout.addWidget(subject)
            # Or the dock would start as high as all of them together.
            subject.hide()
            subject.changed.connect(self._load)
        layout.addWidget(self._transport)

    def sizeHint(self) -> QSize:
        return QSize(290, 250)

    def follow_tab(self, editor: Editor[Any] | None) -> None:
        if editor is not self._tab:
            self._tab = editor
            if editor:
                editor.previewed_changed.connect(self._follow, Qt.ConnectionType.UniqueConnection)
            self._follow()

    def toggle(self) -> None:
        self.playing = not self.playing
        self._play.setIcon(icon("pause" if self.playing else "play"))
        self._follow_clock()

    def showEvent(self, event: QShowEvent) -> None:
        self._on_screen = True
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._on_screen = False
        self._follow_clock()

    def _play_or_pause(self) -> None:
        self.toggle()
        if not self.playing and self._subject.edited_frame_time is not None:
            self._seconds = self._subject.edited_frame_time
            self._advance(0)

    def _follow_edit(self) -> None:
        if self._shown_library is not self._workspace.library or isinstance(self._shown, PlacementRef):
            self._follow()

    def _wanted(self) -> Shown:
        selected = (
            ref for ref in self._workspace.selection if isinstance(ref, ItemRef | PlacementRef | FileRef)
        )
        if ref := next(selected, None):
            return ref
        # A tab is closed only after its target has gone.
        tab = self._tab
        is_open = tab and tab.target.document in self._workspace.documents and tab.target.exists
        return tab.previewed() if tab and is_open else None

    def _subject_for(self, shown: Shown) -> Subject:
        if isinstance(shown, ItemRef | PlacementRef | ItemDraft):
            return self.furniture
        if isinstance(shown, FileRef):
            return self.characters if shown.is_character_or_pet else self._sheets
        return self._nothing

    def _follow(self) -> None:
        if not self._on_screen:
            return
        shown = self._wanted()
        is_new = _identity(shown) != _identity(self._shown)
        self._shown, self._shown_library = shown, self._workspace.library
        self._subject = self._subject_for(shown)
        for subject in self._subjects:
            subject.setVisible(subject is self._subject)
            # The others let go of their art, which may be a closed pack's.
            subject.show_target(shown if subject is self._subject else None, is_new=is_new)
        if is_new or not self.playing:
            if (time := self._subject.edited_frame_time) is not None:
                self._seconds = time
            elif is_new:
                self._seconds = 0
        if is_new and not self.view.fitted:
            self.view.fit()
        self._load()

    def _load(self) -> None:
        clip = self._subject.clip()
        self.clip = clip if isinstance(clip, Clip) else None
        self._note.setText("" if self.clip else str(clip))
        self._note.setVisible(not self.clip)
        self.view.setVisible(bool(self.clip))
        self._export.setEnabled(bool(self.clip))
        self._step.setEnabled(self._moves)
        self._transport.setVisible(bool(self.clip))
        self.frame = None
        self._advance(0)
        self._follow_clock()

    @property
    def _moves(self) -> bool:
        return self.clip is not None and len(self.clip.frames) > 1

    def _follow_clock(self) -> None:
        self._workspace.clock.listen(self._advance, self.playing and self._moves and self._on_screen)

    def _advance(self, seconds: float) -> None:
        self._seconds += seconds * _SPEEDS[self._speed.currentIndex()]
        if self.clip and (self.frame is None or self.clip.index_at(self._seconds) != self.frame_number):
            is_first, self.frame_number = self.frame is None, self.clip.index_at(self._seconds)
            self.frame = self.clip.frames[self.frame_number]
            if (pixmap := pixmap_of(self.frame)).cacheKey() != self._picture.pixmap().cacheKey():
                self._picture.setPixmap(pixmap)
            if is_first:
                self.view.set_content(QRectF(0, 0, *self.frame.size))

    def _next_frame(self) -> None:
        if self.playing:
            self.toggle()
        if self.clip:
            self._seconds = (self.frame_number + 1) * self.clip.frame_seconds
            self._advance(0)

    def _export_clip(self) -> None:
        from ui.widgets.export import export_clip

        if self.clip:
            export_clip(self, self._workspace, self.clip, self._subject.name, max(1, int(self.view.zoom)))


def _identity(shown: Shown) -> object:
    """A draft is built afresh after every change, and is still the same piece of work."""
    return (shown.item.id, shown.path) if isinstance(shown, ItemDraft) else shown
