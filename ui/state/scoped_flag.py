"""A flag that is set for the length of a block."""


class ScopedFlag:
    """True within `with flag:`, however the block ends. Blocks may nest."""

    def __init__(self) -> None:
        self._depth = 0

    def __bool__(self) -> bool:
        return self._depth > 0

    def __enter__(self) -> None:
        self._depth += 1

    def __exit__(self, *exception: object) -> None:
        self._depth -= 1
