"""Fuzzing the readers of untrusted text: `python -m fuzz READER`."""
