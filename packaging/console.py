"""Keeps a console from staying open behind the window on Windows."""

import ctypes
import subprocess
import sys
from pathlib import Path

WINDOW_PROGRAM = "Asset Manager"


def has_own_console() -> bool:
    """Whether Windows opened a console only for this program, as after a double click."""
    if not all(stream and stream.isatty() for stream in (sys.stdout, sys.stderr)):
        return False
    return ctypes.windll.kernel32.GetConsoleProcessList(ctypes.byref(ctypes.c_ulong()), 1) == 1


def start_window_program() -> None:
    program = Path(sys.executable).with_stem(WINDOW_PROGRAM)
    subprocess.Popen([program, *sys.argv[1:]], creationflags=subprocess.DETACHED_PROCESS)
