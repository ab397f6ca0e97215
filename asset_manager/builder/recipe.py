"""What a built character is made of: a part and a colour for each slot."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from asset_manager.art.tint import Rgb
from asset_manager.builder.parts import Part, slot_named, slots
from asset_manager.pixels.colours import parse_rgb


class Choice(NamedTuple):
    """A part by name. Without a colour it follows another slot, or has the part's first swatch."""

    part: str
    colour: Rgb | None = None


def parse_choice(slot: str, part: str, colour: str | None) -> Choice:
    """Refuses a slot, part or colour that does not exist."""
    return Choice(slot_named(slot).part(part).name, None if colour is None else parse_rgb(colour))


@dataclass(frozen=True)
class Recipe:
    """The choices by slot. A slot that is left out has its first part."""

    choices: Mapping[str, Choice]

    def choice(self, slot: str) -> Choice:
        return self.choices.get(slot) or Choice(slot_named(slot).parts[0].name)

    def part(self, slot: str) -> Part:
        return slot_named(slot).part(self.choice(slot).part)

    def colour(self, slot: str) -> Rgb:
        leader = slot_named(slot).colour_from
        return self.choice(slot).colour or (self.colour(leader) if leader else self.part(slot).swatches[0])

    def hidden_by(self, slot: str) -> Part | None:
        """The part that leaves no room for this slot, as a dress does for the legs."""
        return next((part for other in slots() if slot in (part := self.part(other.name)).hides), None)

    def shows(self, slot: str) -> bool:
        return bool(self.part(slot).file) and not self.hidden_by(slot)

    def with_colour(self, slot: str, colour: Rgb) -> "Recipe":
        """A slot that is given the colour of the one that it follows goes back to following it."""
        leader = slot_named(slot).colour_from
        own = None if leader and colour == self.colour(leader) else colour
        return Recipe({**self.choices, slot: self.choice(slot)._replace(colour=own)})

    def with_part(self, slot: str, name: str) -> "Recipe":
        """A part with swatches of its own takes the first, so that a lab coat comes white."""
        before, after = self.part(slot), slot_named(slot).part(name)
        colour = self.choice(slot).colour
        if after.swatches != before.swatches and colour not in after.swatches:
            colour = after.swatches[0]
        return Recipe({**self.choices, slot: Choice(name, colour)})
