"""A layout names a pet by its place in the load order, so a change of folders can swap its animals."""

from collections.abc import Mapping

from asset_manager.layout.model import Layout
from asset_manager.packs.library import Library


class PetOrder:
    """The pets before and after a change to the packs. `renamed` maps old sheet paths to new ones."""

    def __init__(self, before: Library, after: Library, renamed: Mapping[str, str] = {}) -> None:
        self._before, self._after = before.pets, after.pets
        now = {(after.all_packs.index(pet.pack), pet.path): new for new, pet in enumerate(after.pets)}
        self._moves: dict[int, int | None] = {}
        for old, pet in enumerate(before.pets):
            pack = before.all_packs.index(pet.pack)
            self._moves[old] = now.get((pack, pet.path), now.get((pack, renamed.get(pet.path, ""))))

    @property
    def differs(self) -> bool:
        return len(self._before) != len(self._after) or any(old != new for old, new in self._moves.items())

    @property
    def shifts(self) -> bool:
        """Whether any pet that stays gets another number."""
        return any(new not in (old, None) for old, new in self._moves.items())

    def swaps(self, layout: Layout) -> list[str]:
        """What the office would show differently, a phrase for each kind of pet."""
        phrases = []
        for index in sorted({pet.pet_type for pet in layout.pets or ()}):
            shown = self._after[index].name if 0 <= index < len(self._after) else None
            if index not in self._moves:
                phrases += [f"a missing pet becomes {shown}"] if shown else []
            elif self._moves[index] != index:
                name = self._before[index].name
                phrases.append(f"{name} becomes {shown}" if shown else f"{name} disappears")
        return phrases

    def kept(self, layout: Layout) -> Layout:
        """The office renumbered to show the same animals, less those that are gone."""
        if not layout.pets:
            return layout
        types = (self._moves.get(pet.pet_type, self._still_missing(pet.pet_type)) for pet in layout.pets)
        pets = zip(layout.pets, types, strict=True)
        return layout.with_(pets=tuple(pet.with_(pet_type=new) for pet, new in pets if new is not None))

    def _still_missing(self, index: int) -> int:
        return index + len(self._after) - len(self._before) if 0 <= index < len(self._after) else index
