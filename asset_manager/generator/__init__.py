"""Generating offices, and furnishing and restyling the rooms of any office."""
