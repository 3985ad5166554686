"""Pure functions from results to text, JSON, JUnit XML, CSV and CI annotations."""
