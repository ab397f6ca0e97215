"""The entry point of the stand-alone program."""

import os
import sys

from ui.cli.main import COMMANDS, main

# PyInstaller points these at the bundle, where an external editor or a file manager that we start would
# then find our libraries instead of its own. The bundle itself no longer needs them.
for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
    os.environ.pop(name, None)
if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = original

if sys.platform == "win32" and COMMANDS.keys().isdisjoint(sys.argv[1:2]):
    from console import has_own_console, start_window_program

    if has_own_console():
        # The console closes with this program.
        start_window_program()
        sys.exit()

sys.exit(main())
