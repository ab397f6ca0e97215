"""Offices: layouts and the rules of placing, sitting and drawing."""
