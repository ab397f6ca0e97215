"""The window's own rows in the table of commands."""
