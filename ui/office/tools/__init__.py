"""The tools that the office canvas forwards input to."""
