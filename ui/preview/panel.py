"""The Preview dock: plays the selection at its true timing."""

from PIL.Image import Image
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QHideEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from asset_manager.art.clip import Clip
from ui.preview.subjects import CharacterSubject, FurnitureSubject, SheetSubject, Subject
from ui.state.refs import FileRef, ItemRef, PlacementRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.fields import ChoiceField, tool_button
from ui.widgets.icons import icon
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import pixmap_of
from ui.widgets.text import empty_note

_SPEEDS = (0.25, 0.5, 1, 2, 4)


class PreviewPanel(QWidget):
    """The Preview dock, which plays the selection."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._ref: Ref | None = None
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
        self._sheets = SheetSubject(workspace)
        self._subject: Subject = self.characters
        self._play = tool_button("pause", "Play or pause", self.toggle)
        self._step = tool_button("step", "Next frame", self._next_frame)
        self._speed = ChoiceField("Speed", ((f"{speed:.0%}", speed) for speed in _SPEEDS))
        self._speed.setMinimumContentsLength(3)
        self._speed.setToolTip("Speed")
        self._speed.show_value(1)
        self._export = tool_button("export", "Export as GIF or APNG", self._export_clip)
        self._arrange()
        workspace.selection_changed.connect(self._follow)
        workspace.history_changed.connect(self._follow_edit)
        self._seen = workspace.library

    def _arrange(self) -> None:
        transport = QHBoxLayout()
        for widget in (self._play, self._step, self._speed):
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
        for subject in (self.furniture, self.characters, self._sheets):
            layout.addWidget(subject)
            subject.changed.connect(self._load)
        layout.addLayout(transport)

    def sizeHint(self) -> QSize:
        return QSize(290, 250)

    def toggle(self) -> None:
        self.playing = not self.playing
        self._play.setIcon(icon("pause" if self.playing else "play"))
        self._keep_time()

    def showEvent(self, event: QShowEvent) -> None:
        self._on_screen = True
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._on_screen = False
        self._keep_time()

    def _follow_edit(self) -> None:
        if self._seen is not self._workspace.library or isinstance(self._ref, PlacementRef):
            self._follow()

    def _follow(self) -> None:
        if not self._on_screen:
            return
        ref = next(iter(self._workspace.selection), None)
        anew, self._ref, self._seen = ref != self._ref, ref, self._workspace.library
        if isinstance(ref, ItemRef | PlacementRef):
            self._subject = self.furniture
        elif isinstance(ref, FileRef) and ref.kind not in ("characters", "pets"):
            self._subject = self._sheets
        else:
            self._subject = self.characters
        for subject in (self.furniture, self.characters, self._sheets):
            subject.setVisible(subject is self._subject)
            # The others let go of their art, which may be a closed pack's.
            if subject is self._subject or subject is not self.characters:
                subject.take(ref if subject is self._subject else None, anew=anew)
        if anew:
            self._seconds = 0
            if not self.view.fitted:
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
        self.frame = None
        self._advance(0)
        self._keep_time()

    @property
    def _moves(self) -> bool:
        return self.clip is not None and len(self.clip.frames) > 1

    def _keep_time(self) -> None:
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
