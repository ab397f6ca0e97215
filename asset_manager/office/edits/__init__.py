"""Edits of an office: functions from one layout to the next."""
