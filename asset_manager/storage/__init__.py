"""Packs on disk, safe writing, and the Pixel Agents install."""
