"""The pydantic base of everything that is stored as JSON, and the types of its fields."""

import json
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictStr,
    Tag,
    ValidationError,
    model_serializer,
    model_validator,
)
from pydantic.alias_generators import to_camel

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.jsontext import parse_json

# No file has these, so they cannot hide a key of the user's.
_ORDER, _NUMBER = "\0order", "\0number"


def _whole(value: object) -> object:
    """JSON has one kind of number, so 16.0 is 16."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


_IN_RANGE = Field(strict=True, ge=-limits.NUMBER, le=limits.NUMBER)
AS_WHOLE = BeforeValidator(_whole)

Text = StrictStr
Flag = StrictBool
Whole = Annotated[int, _IN_RANGE, AS_WHOLE]
Number = (
    Annotated[int, _IN_RANGE, Tag(_NUMBER)]
    | Annotated[float, _IN_RANGE, AfterValidator(_whole), Tag(_NUMBER)]
)
LooseNumber = Annotated[int, Tag(_NUMBER)] | Annotated[float, Tag(_NUMBER)]
"""Of any size, or written as text."""


class JsonModel(BaseModel):
    """A frozen JSON object that keeps unknown keys and the order of its keys.

    Fields are snake_case here and camelCase in the file. Build with `of`, and change with `with_`.
    """

    model_config = ConfigDict(frozen=True, extra="allow", alias_generator=to_camel, defer_build=True)

    key_of: ClassVar[dict[str, str]]
    """The file's key for each field."""
    field_of: ClassVar[dict[str, str]]

    key_order: tuple[str, ...] = Field(default=(), validation_alias=_ORDER, repr=False)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        fields = cls.model_fields.items()
        cls.key_of = {name: field.alias or to_camel(name) for name, field in fields if name != "key_order"}
        cls.field_of = {key: name for name, key in cls.key_of.items()}

    @model_validator(mode="before")
    @classmethod
    def _note_key_order(cls, data: object) -> object:
        return {**data, _ORDER: tuple(data)} if isinstance(data, dict) else data

    @classmethod
    def from_json(cls, data: object) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise AssetError(explain(error)) from error

    @classmethod
    def of(cls, **fields: object) -> Self:
        """A new one with its keys in the order given. A field given as None is left out."""
        keys = cls.key_of
        return cls.from_json({keys[name]: value for name, value in fields.items() if value is not None})

    def with_(self, **fields: object) -> Self:
        """A changed copy, or itself if nothing changes. New keys go last; None removes a key.

        Values are not validated, so give tuples and models rather than lists and dicts.
        """
        keys, order = self.key_of, list(self.key_order)
        changes: dict[str, object] = {}
        for name, value in fields.items():
            key = keys[name]
            if value is None and key in order:
                order.remove(key)
                changes[name] = type(self).model_fields[name].default
            elif value is not None and key not in order:
                order.append(key)
                changes[name] = value
            elif value is not None and value != getattr(self, name):
                changes[name] = value
        return self.model_copy(update={**changes, "key_order": tuple(order)}) if changes else self

    @property
    def unknown(self) -> dict[str, Any]:
        """The keys that no field takes, with their values."""
        return self.model_extra or {}

    def has(self, name: str) -> bool:
        """Whether the file holds this field, rather than leaving it to its default."""
        return self.key_of[name] in self.key_order

    def to_json(self) -> dict[str, Any]:
        names, unknown = self.field_of, self.unknown
        return {
            key: _plain(getattr(self, names[key])) if key in names else unknown[key] for key in self.key_order
        }

    @model_serializer
    def _dump_as_in_file(self) -> dict[str, Any]:
        return self.to_json()


class VersionedModel(JsonModel):
    """A file in a format of our own, whose later versions may have another shape."""

    newest_version: ClassVar[int] = 1
    version: Whole

    @classmethod
    def new(cls, **fields: object) -> Self:
        return cls.of(version=cls.newest_version, **fields)

    @classmethod
    def parse(cls, data: bytes) -> Self:
        value = parse_json(data)
        version = value.get("version") if isinstance(value, dict) else None
        if isinstance(version, int) and version > cls.newest_version:
            raise AssetError(f"it has version {version}, from a newer Asset Manager")
        return cls.from_json(value)

    @property
    def is_empty(self) -> bool:
        """Whether it holds nothing but its version, and so needs no file."""
        return len(self.key_order) == 1


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(part) for part in value]
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    return value.to_json() if isinstance(value, JsonModel) else value


_EXPECTED = {
    "string_type": "text",
    "bool_type": "true or false",
    "int_type": "a whole number",
    "tuple_type": "a list",
    "model_type": "an object",
    "dict_type": "an object",
}


def explain(error: ValidationError) -> str:
    """The first finding, with its place, in the user's words."""
    first = error.errors()[0]
    steps = [step for step in first["loc"] if step != _NUMBER]
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    if first["type"] == "missing":
        return f'"{place}" is missing'
    subject = f'"{place}"' if place else "the file"
    found = json.dumps(first["input"], default=str)
    found = found if len(found) <= 40 else found[:37] + "..."
    if first["type"] not in _EXPECTED:
        return f"{subject} is {found}: {first['msg'][0].lower()}{first['msg'][1:]}"
    expected = "a number" if _NUMBER in first["loc"] else _EXPECTED[first["type"]]
    return f"{subject} should be {expected}, but is {found}"
