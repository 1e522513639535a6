"""What a vehicle carries and is fitted with: cargo, mobs, a tow, lights, a horn and a deck."""
