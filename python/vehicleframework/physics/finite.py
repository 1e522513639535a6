"""Catching a motion that has stopped being a number, before it reaches the terrain or the server."""

import numpy as np

from vehicleframework.physics.table import Table


class NonFiniteError(ArithmeticError):
    def __init__(self) -> None:
        super().__init__("the vehicle's motion is no longer a finite number")


def require_finite(rows: Table) -> None:
    if not np.isfinite(rows.data).all():
        raise NonFiniteError
