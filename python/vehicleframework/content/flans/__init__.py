"""The formats of Flan's Mod: definitions, packs and categories, and the `physics:` section of their keys."""
