"""The rules: the fleet, riding, components and access."""
