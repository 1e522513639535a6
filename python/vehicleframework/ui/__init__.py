"""What players type, click and read."""
