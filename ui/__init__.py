"""The front ends: the window and the command line. Nothing here is public."""

import sys

# Before any import whose newer syntax would fail with a riddle.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Asset Manager needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
