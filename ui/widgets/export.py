"""Saving what a preview shows."""

from PIL.Image import Image
from PySide6.QtWidgets import QWidget

from asset_manager.art.animation_file import encode_animation
from asset_manager.art.clip import Clip
from asset_manager.furniture.ids import id_from_name
from asset_manager.png import enlarged
from asset_manager.storage.atomic import write_atomically
from ui.state.workspace import Workspace
from ui.widgets.dialogs import choose_destination
from ui.widgets.tasks import Progress, run_task


def export_clip(parent: QWidget, workspace: Workspace, clip: Clip, name: str, scale: int = 1) -> None:
    """Asks for a file, and writes a GIF or an APNG by its ending."""
    filters = "Animated GIF (*.gif);;Animated PNG (*.png)"
    path = choose_destination(
        parent, f"Export animation at {scale}×", f"{id_from_name(name).lower()}.gif", filters
    )
    if path is None:
        return

    def encode(progress: Progress) -> bytes:
        frames: list[Image] = []
        for frame in clip.frames:
            progress(len(frames), len(clip.frames))
            frames.append(enlarged(frame, scale))
        return encode_animation(frames, clip.frame_seconds, gif=path.suffix.lower() == ".gif")

    with workspace.refusing():
        if data := run_task(parent, f"Exporting {path.name}", encode):
            write_atomically(path, data)
            workspace.say(f"Exported {path}")
