"""Turning loose images into items: what each file is, and what it becomes."""
