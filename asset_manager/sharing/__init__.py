"""Into Pixel Agents, and in and out of zips."""
