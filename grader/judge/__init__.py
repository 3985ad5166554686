"""Compares outputs, decides the verdict, diagnoses and shrinks."""
