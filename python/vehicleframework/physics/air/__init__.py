"""Flight: resolving an airframe, piloting it, and sweeping it through the terrain."""
