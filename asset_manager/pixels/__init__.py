"""Drawing on RGBA images. Pixels that an edit does not touch keep their exact value."""
