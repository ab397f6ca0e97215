"""Commands are listed at start, but the code behind them is imported only when one is run."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def late(name: str) -> Callable[..., Any]:
    """Stands for the function or class `package.module:name`, and imports it when it is called."""
    return lambda *arguments: resolve_name(name)(*arguments)
