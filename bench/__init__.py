"""`make bench`: drives the real window on large inputs, and prints medians beside baselines."""
