"""Agents and pets that use an office, stepped with a given time and a seeded random source."""
