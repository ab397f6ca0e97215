"""Making more from an item: colour variants, further views and states, effects, and other sizes."""
