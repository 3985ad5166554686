"""The parts of a problem's page, one a module."""
