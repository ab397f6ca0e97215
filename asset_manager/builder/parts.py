"""The parts that characters are built from, as `resources/parts/parts.json` describes them."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from PIL.Image import Image

from asset_manager.art.tint import Rgb
from asset_manager.bundled import bundled
from asset_manager.errors import AssetError
from asset_manager.jsontext import parse_json
from asset_manager.pixels.colours import parse_rgb
from asset_manager.png import decode_png

BODY = "body"
NONE = "none"


@dataclass(frozen=True)
class Part:
    """One choice for a slot, such as a hoodie."""

    name: str
    label: str
    file: str | None
    """Without `.png`. None for the choice of wearing nothing."""
    swatches: tuple[Rgb, ...]
    swatch_weights: tuple[float, ...]
    """How often a random character gets each swatch, as `weight` is for the part."""
    weight: float = 1
    hides: tuple[str, ...] = ()
    clashes: tuple[str, ...] = ()
    """What a random character never has with this part, as `slot` or `slot/part`."""
    broad: bool = False


@dataclass(frozen=True)
class Slot:
    """A place on a character that holds one part."""

    name: str
    label: str
    group: str
    """The builder's page that shows it."""
    parts: tuple[Part, ...]
    colour_from: str | None = None
    """The slot whose colour this one has until it is given its own."""
    touches: tuple[str, ...] = ()
    """Earlier slots that a random colour must stand out from."""

    def part(self, name: str) -> Part:
        for part in self.parts:
            if part.name == name:
                return part
        names = ", ".join(part.name for part in self.parts)
        raise AssetError(f"There is no part “{name[:40]}” for {self.name}. Choose from {names}.")


@cache
def slots() -> tuple[Slot, ...]:
    description = parse_json((bundled("resources") / "parts" / "parts.json").read_bytes())
    return tuple(_slot(entry, description["swatches"]) for entry in description["slots"])


def slot_named(name: str) -> Slot:
    for slot in slots():
        if slot.name == name:
            return slot
    raise AssetError(f"There is no slot “{name[:40]}”. Choose from {', '.join(s.name for s in slots())}.")


@cache
def part_image(file: str) -> Image:
    return decode_png((bundled("resources") / "parts" / f"{file}.png").read_bytes())


def _slot(entry: dict[str, Any], swatch_sets: dict[str, Any]) -> Slot:
    def part(fields: dict[str, Any]) -> Part:
        swatches = swatch_sets[fields.get("swatches", entry["swatches"])]
        name = fields["name"]
        return Part(
            name,
            fields["label"],
            None if name == NONE else f"{entry['name']}/{fields.get('file', name)}",
            tuple(map(parse_rgb, swatches)),
            tuple(swatches.values()),
            fields.get("weight", 1),
            tuple(fields.get("hides", ())),
            tuple(fields.get("clashes", ())),
            fields.get("broad", False),
        )

    nothing = (
        [{"name": NONE, "label": "None", "weight": entry["noneWeight"]}] if "noneWeight" in entry else []
    )
    parts = tuple(map(part, nothing + entry["parts"]))
    touches = tuple(entry.get("touches", ()))
    return Slot(entry["name"], entry["label"], entry["group"], parts, entry.get("colourFrom"), touches)
