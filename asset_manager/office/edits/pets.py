"""The pets of an office."""

import uuid

from asset_manager.layout.model import Layout, PlacedPet


def add_pet(layout: Layout, pet_type: int) -> Layout:
    return layout.with_(pets=(*(layout.pets or ()), PlacedPet.of(id=str(uuid.uuid4()), pet_type=pet_type)))


def remove_pet(layout: Layout, index: int) -> Layout:
    return layout.with_(pets=tuple(pet for number, pet in enumerate(layout.pets or ()) if number != index))
