"""Where the built-in art, the icons and the manual lie."""

from importlib.resources import files
from pathlib import Path
from typing import Literal


def bundled(name: Literal["assets", "resources", "docs"]) -> Path:
    """The wheel carries the folder inside the package; a checkout has it beside the package."""
    package = Path(str(files("asset_manager")))
    return package / name if (package / name).is_dir() else package.parent / name
