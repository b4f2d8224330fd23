"""Runs a student's program unedited, and records its searches. `record.py` is the entry."""
