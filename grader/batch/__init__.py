"""Grades many submissions in one run that can be resumed, here or on a cluster."""
