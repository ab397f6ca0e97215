"""What the office tab draws."""
