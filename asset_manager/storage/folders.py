"""Where the editor keeps its own files."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Holds settings, recovery copies and earlier versions. Not created until something is written."""
    return Path(os.environ.get("ASSET_MANAGER_HOME") or user_data_path("asset-manager", appauthor=False))
