"""Field annotations as schemas for pydantic's validator, and its findings in the user's words.

pydantic's own models would do the first part, but loading them takes most of a bare window's start.
"""

import json
from collections.abc import Callable
from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic_core import CoreSchema, ValidationError, core_schema

from asset_manager import limits


def _whole(value: object) -> object:
    """JSON has one kind of number, so 16.0 is 16."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def whole_within(least: int, most: int) -> Callable[[], CoreSchema]:
    return lambda: core_schema.no_info_before_validator_function(
        _whole, core_schema.int_schema(strict=True, ge=least, le=most)
    )


def text_like(pattern: str) -> Callable[[], CoreSchema]:
    return partial(core_schema.str_schema, strict=True, pattern=pattern)


def _number() -> CoreSchema:
    most = limits.NUMBER
    fraction = core_schema.float_schema(strict=True, ge=-most, le=most)
    return core_schema.union_schema(
        [
            (core_schema.int_schema(strict=True, ge=-most, le=most), _BRANCH),
            (core_schema.no_info_after_validator_function(_whole, fraction), _BRANCH),
        ]
    )


_BRANCH = "\0number"
"""What a fault's location calls either kind of number."""

Text = Annotated[str, partial(core_schema.str_schema, strict=True)]
Flag = Annotated[bool, partial(core_schema.bool_schema, strict=True)]
Whole = Annotated[int, whole_within(-limits.NUMBER, limits.NUMBER)]
Number = Annotated[int | float, _number]
LooseNumber = Annotated[
    int | float,
    lambda: core_schema.union_schema(
        [(core_schema.int_schema(), _BRANCH), (core_schema.float_schema(), _BRANCH)]
    ),
]
"""Of any size, or written as text."""


def schema_of(annotation: Any, of_class: Callable[[Any], CoreSchema]) -> CoreSchema:
    """Knows the types above, `Any`, `X | None`, tuples and dicts. The rest is left to `of_class`."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        schema: CoreSchema = arguments[-1]()
        return schema
    parts = [schema_of(each, of_class) for each in arguments if each not in (NoneType, ...)]
    if origin in (Union, UnionType):
        (only,) = parts
        return core_schema.nullable_schema(only)
    if origin is tuple:
        return core_schema.tuple_schema(parts, variadic_item_index=0 if ... in arguments else None)
    if origin is dict:
        return core_schema.dict_schema(*parts)
    return core_schema.any_schema() if annotation is Any else of_class(annotation)


_EXPECTED = {
    "string_type": "text",
    "bool_type": "true or false",
    "int_type": "a whole number",
    "tuple_type": "a list",
    "model_type": "an object",
    "dict_type": "an object",
}


def explain(error: ValidationError) -> str:
    first = error.errors()[0]
    steps = [step for step in first["loc"] if step != _BRANCH]
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    if first["type"] == "missing":
        return f'"{place}" is missing'
    subject = f'"{place}"' if place else "the file"
    found = json.dumps(first["input"], default=str)
    found = found if len(found) <= 40 else found[:37] + "..."
    if first["type"] not in _EXPECTED:
        return f"{subject} is {found}: {first['msg'][0].lower()}{first['msg'][1:]}"
    expected = "a number" if _BRANCH in first["loc"] else _EXPECTED[first["type"]]
    return f"{subject} should be {expected}, but is {found}"
