"""Packs and the library that they make together, as values. `storage` reads and writes them."""
