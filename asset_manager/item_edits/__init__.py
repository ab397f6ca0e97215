"""Edits of furniture items. Each takes a Context and gives a Change, or raises AssetError."""
