"""The layout canvas."""
