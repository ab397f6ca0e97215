"""The character builder: parts, recipes, and the sheets that they make."""
