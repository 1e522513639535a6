"""Imports the vehicles of the Java plugin of the same name."""
