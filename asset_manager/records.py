"""JSON objects as frozen values that lose nothing: unknown keys and the order of keys survive."""

from collections.abc import Callable
from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, NoReturn, Self, get_type_hints

from pydantic_core import CoreSchema, SchemaValidator, ValidationError, core_schema

from asset_manager.errors import AssetError
from asset_manager.schemas import explain, schema_of

# No file has this key, so it cannot hide one of the user's.
_ORDER = "\0order"


class Record:
    """Fields are snake_case here and camelCase in the file. Build with `of`, change with `with_`."""

    # What the validator sets on each record that it makes.
    __slots__ = ("__dict__", "__pydantic_extra__", "__pydantic_fields_set__", "__pydantic_private__")

    key_of: ClassVar[dict[str, str]] = {}
    """The file's key for each field."""
    _field_of: ClassVar[dict[str, str]]
    _validator: ClassVar[Callable[[], SchemaValidator]]

    key_order: tuple[str, ...] = ()

    def __init_subclass__(cls) -> None:
        cls.key_of = cls.key_of | {name: _camel_case(name) for name in get_annotations(cls)}
        cls._field_of = {key: name for name, key in cls.key_of.items()}
        cls._validator = cache(lambda: _validator_of(cls))

    @classmethod
    def from_json(cls, data: object) -> Self:
        try:
            record: Self = cls._validator().validate_python(data)
        except ValidationError as error:
            raise AssetError(explain(error)) from error
        return record

    @classmethod
    def of(cls, **fields: object) -> Self:
        """A new record with its keys in the order given. A field given as None is left out."""
        keys = cls.key_of
        return cls.from_json({keys[name]: value for name, value in fields.items() if value is not None})

    def with_(self, **fields: object) -> Self:
        """A changed copy, or itself if nothing changes. New keys go last; None removes a key.

        Values are not validated, so give tuples and records rather than lists and dicts.
        """
        keys, order = self.key_of, list(self.key_order)
        changes: dict[str, object] = {}
        for name, value in fields.items():
            key = keys[name]
            if value is None and key in order:
                order.remove(key)
                changes[name] = getattr(type(self), name)
            elif value is not None and key not in order:
                order.append(key)
                changes[name] = value
            elif value is not None and value != getattr(self, name):
                changes[name] = value
        if not changes:
            return self
        changed = self.copy()
        changed.__dict__.update(changes, key_order=tuple(order))
        return changed

    def copy(self) -> Self:
        """Equal, but another object: documents tell a change by identity."""
        twin = object.__new__(type(self))
        object.__setattr__(twin, "__dict__", self.__dict__.copy())
        object.__setattr__(twin, "__pydantic_extra__", self.unknown)
        return twin

    @property
    def unknown(self) -> dict[str, Any]:
        """The keys that no field takes, with their values. Shared between copies, so never changed."""
        return self.__pydantic_extra__  # type: ignore[attr-defined,no-any-return]

    def has(self, name: str) -> bool:
        """Whether the file holds this field, rather than leaving it to its default."""
        return self.key_of[name] in self.key_order

    def to_json(self) -> dict[str, Any]:
        names, unknown = self._field_of, self.unknown
        return {
            key: _plain(getattr(self, names[key])) if key in names else unknown[key] for key in self.key_order
        }

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} never changes; use with_")

    def __eq__(self, other: object) -> bool:
        return self is other or (
            type(other) is type(self) and self.__dict__ == other.__dict__ and self.unknown == other.unknown
        )

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.to_json()})"


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


def _plain(value: object) -> object:
    if isinstance(value, Record):
        return value.to_json()
    return [_plain(part) for part in value] if isinstance(value, tuple) else value


def _with_order(data: object) -> object:
    return {**data, _ORDER: tuple(data)} if isinstance(data, dict) else data


def _validator_of(root: type[Record]) -> SchemaValidator:
    kinds = [root]

    def reference(kind: type[Record]) -> CoreSchema:
        """By name, since a record may hold others of its own kind."""
        if kind not in kinds:
            kinds.append(kind)
        return core_schema.definition_reference_schema(kind.__name__)

    def definition(kind: type[Record]) -> CoreSchema:
        fields = {"key_order": core_schema.model_field(core_schema.any_schema(), validation_alias=_ORDER)}
        annotations = get_type_hints(kind, include_extras=True)
        for name, key in kind.key_of.items():
            schema = schema_of(annotations[name], reference)
            if hasattr(kind, name):
                schema = core_schema.with_default_schema(schema, default=getattr(kind, name))
            fields[name] = core_schema.model_field(schema, validation_alias=key)
        content = core_schema.model_fields_schema(fields, extra_behavior="allow")
        ordered = core_schema.no_info_before_validator_function(_with_order, content)
        return core_schema.model_schema(kind, ordered, ref=kind.__name__)

    # `kinds` grows while it is walked.
    return SchemaValidator(core_schema.definitions_schema(reference(root), list(map(definition, kinds))))
