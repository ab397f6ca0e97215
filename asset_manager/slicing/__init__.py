"""Cutting sheets into furniture: boxes, finding sprites, and the web tool's project files."""
