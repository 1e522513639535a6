"""What a vehicle's file scripts: conditions, effects and rotation targets."""
