"""For problem authors: scaffold a problem, write its cases, and check that they are strong."""
