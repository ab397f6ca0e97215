"""Keeps track of one image of a pack while it is drawn on, renamed, reordered, deleted and brought back."""

from dataclasses import dataclass

from asset_manager.blobs import Blob
from asset_manager.packs.pack import Pack


@dataclass(frozen=True)
class ImageTracker:
    """Follows one image of a pack through edits, renames and deletions."""

    path: str
    """Within `assets`. Where it was last, if it is `gone`."""
    blob: Blob
    gone: bool = False

    def followed(self, before: Pack, after: Pack) -> "ImageTracker":
        here = after.file(self.path)
        if here is self.blob:
            return ImageTracker(self.path, here)
        changes = after.changes_since(before)
        if moves := [path for path, blob in changes.items() if blob is self.blob]:
            # Sprites may share their art. A renamed one keeps the roles that its name ends in.
            return ImageTracker(max(moves, key=self._shared_ending), self.blob)
        if here is None or self.gone or any(before.file(path) is here for path in changes):
            return ImageTracker(self.path, self.blob, gone=True)
        return ImageTracker(self.path, here)

    def _shared_ending(self, path: str) -> int:
        return max(n for n in range(len(path) + 1) if self.path.endswith(path[len(path) - n :]))
