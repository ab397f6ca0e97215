"""The log file. Each module logs under its own name."""

import contextlib
import logging
import platform
from logging.handlers import RotatingFileHandler
from pathlib import Path

from PySide6 import __version__ as qt_version

from asset_manager import __version__
from asset_manager.storage.folders import data_folder

FILE_BYTES = 256 * 1024


def log_file() -> Path:
    return data_folder() / "asset-manager.log"


def versions() -> str:
    return f"Asset Manager {__version__}, Python {platform.python_version()}, PySide6 {qt_version}"


def start_log() -> None:
    """Errors also go to the terminal. A folder that cannot take the file costs only the log."""
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.ERROR)
    handlers: list[logging.Handler] = [terminal]
    with contextlib.suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        handlers.append(
            RotatingFileHandler(log_file(), "a", FILE_BYTES, 2, encoding="utf-8", errors="backslashreplace")
        )
    logging.basicConfig(
        level=logging.INFO,
        format="%(asctime)s %(levelname)s %(name)s: %(message)s",
        handlers=handlers,
        force=True,
    )
    logging.getLogger(__name__).info("Started %s", versions())
