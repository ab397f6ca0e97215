"""Making characters and pets: mapping other sheets, recolouring, and adding them to a pack."""
