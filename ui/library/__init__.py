"""The Library dock."""
