"""The character and pet studio."""
