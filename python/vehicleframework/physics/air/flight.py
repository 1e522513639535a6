"""One tick for aircraft: set the pace, work the model, then move through the air or over the ground."""

import numpy as np

from vehicleframework.geometry import batched
from vehicleframework.geometry.types import Bools, Floats
from vehicleframework.physics.air.aircraft import TICKS_TO_FLY, Aircraft
from vehicleframework.physics.air.controls import set_attitude
from vehicleframework.physics.air.corridor import mark_corridor, set_pace
from vehicleframework.physics.air.course import note_swerve
from vehicleframework.physics.air.set_down import set_down
from vehicleframework.physics.air.sweep import sweep
from vehicleframework.physics.air.wreck import fall
from vehicleframework.physics.batch import Batch
from vehicleframework.physics.bodies import clamp, to_body, to_world
from vehicleframework.physics.marine.floating import move_over_land_and_water
from vehicleframework.terrain.cache import Terrain

_DITCHED_KEPT = 0.85


def fly(batch: Batch[Aircraft], terrain: Terrain) -> Bools:
    """Returns which of the rows stand on known ground."""
    before, rows = batch.before, batch.after
    set_pace(rows, terrain)
    for model in batch.models:
        _drive(model, terrain)
    _restrain(rows)
    note_swerve(rows, before.velocity_ms)
    batch.require_finite()

    known, going, aloft = np.zeros(len(rows), np.bool_), rows.pace > 0, rows.airborne
    if (rows.pace < 1).any():
        blend(rows, before, 1 - rows.pace)
        rows.turn *= rows.pace
    if (swept := going & aloft).any():
        with rows.only(swept) as winged:
            sweep(winged, terrain)
            winged.climb_ms = winged.velocity_ms[1]
    if (rolling := going & ~aloft).any():
        with rows.only(rolling) as wheeled:
            known[rolling] = _roll(wheeled, terrain)

    _finish(before, rows, landed=(aloft | before.airborne) & ~rows.airborne)
    mark_corridor(rows)
    return known


def blend(rows: Aircraft, other: Aircraft, share: Floats) -> None:
    """Mixes a share of another outcome of the same tick into the motion of the rows."""

    def mixed(own: Floats, others: Floats) -> Floats:
        return np.where(share == 1, others, own + (others - own) * share)

    rows.velocity_ms, rows.stance = (
        mixed(rows.velocity_ms, other.velocity_ms),
        mixed(rows.stance, other.stance),
    )
    rows.stick, rows.rates = mixed(rows.stick, other.stick), mixed(rows.rates, other.rates)
    attitude = mixed(rows.attitude, other.attitude)
    between = (share > 0) & (share < 1) & rows.airborne
    set_attitude(rows, attitude / np.where(between, batched.length(attitude), 1))


def _drive(rows: Aircraft, terrain: Terrain) -> None:
    lowered, dying = rows.setting_down & rows.airborne, rows.doomed & rows.airborne
    spared = rows.among(lowered) if lowered.any() else None
    wrecks = rows.among(dying) if dying.any() else None
    rows.drive(terrain)
    if spared is not None:
        set_down(spared, terrain)
        rows.data[:, lowered] = spared.data
    if wrecks is not None:
        fall(wrecks)
        rows.data[:, dying] = wrecks.data


def _restrain(rows: Aircraft) -> None:
    rows.throttle *= ~(rows.setting_down | rows.doomed)
    if rows.wet.any() or rows.immersed.any():
        _meet_water(rows)
    rows.velocity_ms *= np.minimum(1, rows.speed_limit_ms / np.maximum(rows.airspeed_ms, 1e-9))


def _meet_water(rows: Aircraft) -> None:
    """One that floats alights. Any other is held back, and where the water is deep it drowns and sinks."""
    ditched = rows.wet & ~rows.floats
    rows.velocity_ms *= np.where(ditched, _DITCHED_KEPT, 1)
    rows.airborne &= ~(ditched & rows.afloat | rows.floats & rows.immersed & (rows.velocity_ms[1] <= 0))


def _roll(rows: Aircraft, terrain: Terrain) -> Bools:
    """The ground code moves the rows. One whose ground drops away is in the air, unless water has it."""
    rows.slip_ms, rows.speed_ms = to_body(rows.heading + rows.turn, rows.velocity_ms[::2] * rows.pace)
    rows.slip_ms = 0
    known = move_over_land_and_water(rows, terrain)
    rows.velocity_ms[::2] = to_world(rows.heading, np.array((rows.slip_ms, rows.speed_ms))) / rows.pace
    rows.airborne = (rows.climb_ms < 0) & ~rows.afloat & ~rows.immersed
    rows.velocity_ms[1] = rows.climb_ms * rows.airborne
    return known


def _finish(before: Aircraft, rows: Aircraft, landed: Bools) -> None:
    """Brings the attitude, the readout and the state into line with the move."""
    airborne = rows.airborne
    rows.speed_ms, rows.slip_ms = rows.airspeed_ms, 0
    if not airborne.all():
        rolling_ms = to_body(rows.heading, rows.velocity_ms[::2])
        rows.slip_ms, rows.speed_ms = np.where(airborne, (rows.slip_ms, rows.speed_ms), rolling_ms)
        stance = np.array(batched.to_angles(rows.attitude.T)[1:]) - rows.ground_angles
        rows.stance = np.where(landed, stance, rows.stance)
        moved = np.vstack(
            (rows.heading != before.heading, rows.tilt != before.tilt, rows.stance != before.stance)
        )
        posed = ~airborne & (landed | moved.any(axis=0))
        if posed.any():
            set_attitude(rows, np.where(posed, rows.attitudes().T, rows.attitude))
    rows.air_ticks = clamp(rows.air_ticks + np.where(airborne, 1, -2), 0, TICKS_TO_FLY)
    rows.flying = (rows.air_ticks == TICKS_TO_FLY) | rows.flying & (rows.air_ticks > 0)
