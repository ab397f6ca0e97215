"""Furniture: manifests, items and the catalog."""
