"""One damage model for every vehicle: hits, fire, flooding, repair and death."""
