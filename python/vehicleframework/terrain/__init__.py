"""The core's copy of the blocks near vehicles."""
