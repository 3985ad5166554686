"""Loads and checks specs and cases, and draws inputs from a spec."""
