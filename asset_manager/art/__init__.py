"""Pictures: PNG files, tints, characters, pets and tile sheets."""
