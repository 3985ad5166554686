"""Runs source on inputs within limits and returns plain data. Knows no problems or answers."""
