"""Turning rough, enlarged pictures into pixel art. It needs numpy, so import it at first use."""
