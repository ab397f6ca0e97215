"""JSON objects as frozen values that lose nothing: unknown keys and the order of keys survive."""

import json
from functools import cache
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic.alias_generators import to_camel

from asset_manager import limits
from asset_manager.errors import AssetError

# No file has this key, so it cannot hide one of the user's.
_ORDER = "\0order"


def _whole(value: object) -> object:
    """JSON has one kind of number, so 16.0 is 16."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Text = Annotated[str, Field(strict=True)]
Flag = Annotated[bool, Field(strict=True)]
Whole = Annotated[int, Field(strict=True, ge=-limits.NUMBER, le=limits.NUMBER), BeforeValidator(_whole)]
Number = (
    Annotated[int, Field(strict=True, ge=-limits.NUMBER, le=limits.NUMBER)]
    | Annotated[float, Field(strict=True, ge=-limits.NUMBER, le=limits.NUMBER), AfterValidator(_whole)]
)


class Record(BaseModel):
    """Fields are snake_case here and camelCase in the file. Build with `of`, change with `with_`."""

    model_config = ConfigDict(frozen=True, extra="allow", alias_generator=to_camel, defer_build=True)

    key_order: tuple[str, ...] = Field(default=(), alias="\0order", repr=False)

    @model_validator(mode="before")
    @classmethod
    def _remember_order(cls, data: Any) -> Any:
        return {**data, _ORDER: tuple(data)} if isinstance(data, dict) else data

    @classmethod
    def from_json(cls, data: object) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise AssetError(_explain(error)) from error

    @classmethod
    def of(cls, **fields: object) -> Self:
        """A new record with its keys in the order given. A field given as None is left out."""
        keys = _keys(cls)
        return cls.from_json({keys[name]: value for name, value in fields.items() if value is not None})

    def with_(self, **fields: object) -> Self:
        """A changed copy, or itself if nothing changes. New keys go last; None removes a key.

        Values are not validated, so give tuples and records rather than lists and dicts.
        """
        keys, order = _keys(type(self)), list(self.key_order)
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

    def has(self, name: str) -> bool:
        """Whether the file holds this field, rather than leaving it to its default."""
        return _keys(type(self))[name] in self.key_order

    def to_json(self) -> dict[str, Any]:
        names, extra = _names(type(self)), self.model_extra or {}
        return {
            key: _plain(getattr(self, names[key])) if key in names else extra[key] for key in self.key_order
        }

    def __eq__(self, other: object) -> bool:
        return self is other or (
            type(other) is type(self)
            and self.__dict__ == other.__dict__
            and self.__pydantic_extra__ == other.__pydantic_extra__
        )

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))


@cache
def _keys(kind: type[Record]) -> dict[str, str]:
    return {name: to_camel(name) for name in kind.model_fields if name != "key_order"}


@cache
def _names(kind: type[Record]) -> dict[str, str]:
    return {key: name for name, key in _keys(kind).items()}


def _plain(value: object) -> object:
    if isinstance(value, Record):
        return value.to_json()
    return [_plain(part) for part in value] if isinstance(value, tuple) else value


_EXPECTED = {
    "string_type": "text",
    "bool_type": "true or false",
    "int_type": "a whole number",
    "tuple_type": "a list",
    "model_type": "an object",
}


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    # A union's branch appears in the location under its type's name.
    steps = [step for step in first["loc"] if not str(step).startswith(("constrained-", "function-"))]
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    if first["type"] == "missing":
        return f'"{place}" is missing'
    subject = f'"{place}"' if place else "the file"
    found = json.dumps(first["input"], default=str)
    found = found if len(found) <= 40 else found[:37] + "..."
    if first["type"] not in _EXPECTED:
        return f"{subject} is {found}: {first['msg'][0].lower()}{first['msg'][1:]}"
    expected = _EXPECTED[first["type"]] if len(steps) == len(first["loc"]) else "a number"
    return f"{subject} should be {expected}, but is {found}"
