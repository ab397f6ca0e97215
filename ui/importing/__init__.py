"""Turning loose images into items."""
