"""An office names a pet by its place among all that are loaded, which differs with the packs."""

from collections.abc import Mapping

from asset_manager.office.layout import Layout


def with_pet_types(layout: Layout, new_types: Mapping[int, int]) -> Layout:
    if not layout.pets:
        return layout
    pets = (pet.with_(pet_type=new_types.get(pet.pet_type, pet.pet_type)) for pet in layout.pets)
    return layout.with_(pets=tuple(pets))
