"""`vf garage`: the headless world as a test track, drawn in a browser."""
