"""The vehicle database."""
