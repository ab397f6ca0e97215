"""Editing furniture items."""
