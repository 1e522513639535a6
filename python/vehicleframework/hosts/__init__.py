"""What runs the engine: a Paper server through py4j, or a headless world."""
