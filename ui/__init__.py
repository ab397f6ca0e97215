"""The front ends: the window and the command line. Nothing here is public."""
