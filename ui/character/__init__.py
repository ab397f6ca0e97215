"""The editor of characters and pets."""
