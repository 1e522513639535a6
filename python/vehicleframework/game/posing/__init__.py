"""Bones that move within a vehicle: turrets, rotators and animations."""

from vehicleframework.game.posing.poser import Poser
from vehicleframework.game.posing.skeleton import Skeleton

__all__ = ["Poser", "Skeleton"]
