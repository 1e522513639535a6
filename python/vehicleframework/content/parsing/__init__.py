"""From bytes to validated values, with the file, line and key of each kept along the way."""
