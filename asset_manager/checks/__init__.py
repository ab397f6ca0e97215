"""What Pixel Agents would skip, garble, overwrite, never offer or never play, and the remedies."""
