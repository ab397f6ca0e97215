"""An office names a pet by its place among all that are loaded, which differs with the packs."""

from collections.abc import Mapping

from asset_manager.layout.model import Layout
from asset_manager.packs.library import Library


def with_pet_types(layout: Layout, new_types: Mapping[int, int]) -> Layout:
    if not layout.pets:
        return layout
    pets = (pet.with_(pet_type=new_types.get(pet.pet_type, pet.pet_type)) for pet in layout.pets)
    return layout.with_(pets=tuple(pets))


def with_same_animals(layout: Layout, made_with: Library, shown_with: Library) -> Layout:
    """For packs that load in another order, among others, or twice."""
    now = {(pet.pack.assets, pet.path): number for number, pet in reversed([*enumerate(shown_with.pets)])}
    before = enumerate((pet.pack.assets, pet.path) for pet in made_with.pets)
    return with_pet_types(layout, {old: now[pet] for old, pet in before if pet in now})
