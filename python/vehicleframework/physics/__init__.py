"""The resolver, and the motion models that step every awake vehicle at once."""
