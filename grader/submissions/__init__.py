"""Turns files, notebooks, folders, archives and JSON Lines into named sources."""
