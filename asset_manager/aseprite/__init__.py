"""Reads and draws Aseprite files, as `docs/ase-file-specs.md` of Aseprite describes them."""
