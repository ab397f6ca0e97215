"""The kinds of files that come in, each with its reader. `table.py` lists them."""
