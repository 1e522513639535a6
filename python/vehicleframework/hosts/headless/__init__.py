"""A world with no server: it plays the shim for tools and tests."""
