"""JSON to and from bytes, as Pixel Agents writes it."""

import json
import math
from typing import Any

from asset_manager import limits
from asset_manager.errors import AssetError


def parse_json(data: bytes) -> Any:
    if len(data) > limits.JSON_BYTES:
        raise AssetError(f"the file is larger than the limit of {limits.JSON_BYTES // limits.MIB} MiB")
    too_deep = f"the JSON is nested deeper than the limit of {limits.JSON_DEPTH} levels"
    try:
        value = json.loads(data, parse_constant=_finite, parse_float=_finite)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise AssetError("the file is empty") from error
        place = f"line {error.lineno}, column {error.colno}"
        raise AssetError(f"not valid JSON at {place}: {_explain(error)}") from error
    except UnicodeDecodeError as error:
        if b"\0" in data and is_plain_utf8(data):
            raise AssetError("it holds binary data, not JSON text") from error
        line = data.count(b"\n", 0, error.start) + 1
        raise AssetError(f"line {line} is not UTF-8 text; save the file as UTF-8") from error
    except ValueError as error:
        raise AssetError("the JSON holds a number that is too long") from error
    except RecursionError as error:
        raise AssetError(too_deep) from error
    if data.count(b"{") + data.count(b"[") > limits.JSON_DEPTH and _nests_too_deep(value):
        raise AssetError(too_deep)
    return value


def dump_json(value: Any) -> bytes:
    # backslashreplace writes half a surrogate pair as the JSON escape that it was read from.
    return (json.dumps(value, indent=2, ensure_ascii=False) + "\n").encode("utf-8", "backslashreplace")


def is_plain_utf8(data: bytes) -> bool:
    """Whether JSON that we could read is also in the one encoding that Pixel Agents reads."""
    return json.detect_encoding(data) == "utf-8"


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise AssetError(f"{text[:20]} is not a number that JSON allows")
    return number


def _explain(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if "trailing comma" in error.msg or (before.endswith(",") and after.startswith(("}", "]"))):
        return "a comma before the closing bracket"
    if after.startswith(("//", "/*")):
        return "JSON has no comments"
    if after.startswith(("'", "“", "”")):
        return 'JSON needs straight double quotes (")'
    return error.msg.removesuffix(" at").lower()


def _nests_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(limits.JSON_DEPTH + 1):
        containers = (part for part in level if isinstance(part, dict | list))
        level = [
            inner for part in containers for inner in (part.values() if isinstance(part, dict) else part)
        ]
    return bool(level)
