"""The file of an office: its model, and reading and writing it."""
