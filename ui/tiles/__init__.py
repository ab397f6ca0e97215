"""Editing floor, wall and carpet sheets."""
