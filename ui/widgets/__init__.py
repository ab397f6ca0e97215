"""Parts that several panels and editors share."""
