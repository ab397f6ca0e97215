"""Where the built-in art and the icons lie."""

from pathlib import Path
from typing import Literal


def bundled(name: Literal["assets", "resources"]) -> Path:
    """The wheel carries the folder inside the package; a checkout has it beside the package."""
    # Not importlib.resources: the art must be real folders anyway, and it is slow to load.
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name
