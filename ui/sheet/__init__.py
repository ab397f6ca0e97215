"""The sheet slicer."""
