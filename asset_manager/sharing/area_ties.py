"""Keeping an open office's areas tied to their project folders while they are renamed."""

from collections.abc import Collection, Sequence

from asset_manager.errors import AssetError
from asset_manager.layout.model import Area, Layout
from asset_manager.office.edits.areas import labels
from asset_manager.sharing.area_mappings import read_area_folders, write_area_folders


class AreaTies:
    """Knows under which labels the config holds each area's tie.

    A rename reaches the config only when the office is written, so undoing or discarding it needs nothing.
    """

    def __init__(self, saved: Layout) -> None:
        self._held = {area.first_label: [area.label] for area in saved.areas or ()}

    def folders(self, layout: Layout) -> dict[str, list[str]]:
        """By each area's present label. Raises AssetError if the config cannot be read."""
        tied = read_area_folders()
        return {
            area.label: list(dict.fromkeys(name for key in self._keys(area) for name in tied.get(key, ())))
            for area in layout.areas or ()
        }

    def check(self, area: Area) -> None:
        """Refuses an area whose only label holds the tie of another."""
        if not self._keys(area):
            raise AssetError(
                f'Save the office first: until then, "{area.label}" is the name of another area.'
            )

    def tie(self, area: Area, folders: Sequence[str]) -> None:
        """Writes the config at once."""
        self.check(area)
        keys, tied = self._keys(area), read_area_folders()
        # A name that is not saved yet stays out of the config, unless it is there already.
        keys = [keys[0], *(key for key in keys[1:] if key in tied or key in self._held[area.first_label])]
        write_area_folders(dict.fromkeys(keys, folders))
        self._held[area.first_label] = keys

    def carry(
        self, layout: Layout, *, installed: Collection[str] = (), on_disk: Collection[str] = ()
    ) -> bool:
        """Moves the ties to the labels of `layout`, which has just been written. False if none moved.

        An old label stays tied while the office in Pixel Agents (`installed`) or this office's own file
        (`on_disk`) is another version that has it.
        """
        held = {area: self._held.get(area.first_label, []) for area in layout.areas or ()}
        renamed = {area: old for area, old in held.items() if old and old != [area.label]}
        # It would change the ties of an area that is in use, so that waits until this office is.
        if not renamed or any(a.label in installed and a.label not in old for a, old in renamed.items()):
            return False
        folders, kept = self.folders(layout), {*installed, *on_disk}.difference(labels(layout))
        ties: dict[str, list[str]] = {label: [] for old in renamed.values() for label in old}
        now = {area: [area.label, *(key for key in old if key in kept)] for area, old in renamed.items()}
        ties |= {key: folders[area.label] for area, keys in now.items() for key in keys}
        changed = write_area_folders(ties)
        self._held = {name: [key for key in keys if key not in ties] for name, keys in self._held.items()}
        self._held |= {area.first_label: keys for area, keys in now.items()}
        return changed

    def _keys(self, area: Area) -> list[str]:
        """The labels that hold its tie, and its present one unless that holds another area's."""
        own = self._held.get(area.first_label, [])
        is_free = not any(area.label in keys for keys in self._held.values())
        return [*own, area.label] if is_free else own
