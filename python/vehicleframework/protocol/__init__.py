"""What the shim and the core say to each other, and its encoding."""
