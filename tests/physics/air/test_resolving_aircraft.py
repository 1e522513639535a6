"""Which model flies a file's figures."""

import pytest
from pytest import approx

from physics.air.hangar import AH_64D, CH_47, JET, JUMP_JET, LEGACY, MH_6, SAUCER, SPITFIRE, aircraft


def without(figures, key):
    return {name: value for name, value in figures.items() if name != key}


@pytest.mark.parametrize(
    ("figures", "propulsion", "mode"),
    [
        (SPITFIRE, "fixed_wing", "real"),
        (without(SPITFIRE, "RealWingSpanM"), "legacy_plane", "legacy"),
        (LEGACY | {"RealTurnRateDegPerSec": 20}, "legacy_plane", "overrides"),
        (MH_6, "helicopter", "real"),
        (without(MH_6, "RealMaxSpeedKmh"), "helicopter", "overrides"),
        ({"Mode": "Heli"}, "helicopter", "legacy"),
        (JUMP_JET, "vtol", "real"),
        pytest.param(JET | {"Mode": "VTOL"}, "fixed_wing", "real", id="too heavy to hover"),
        (SPITFIRE | SAUCER, "six_dof", "legacy"),
    ],
)
def test_model_and_mode(figures, propulsion, mode):
    resolved = aircraft(figures)
    assert (resolved.propulsion, resolved.mode) == (propulsion, mode)


def test_missing_keys_suit_the_airframe():
    assert aircraft(without(SPITFIRE, "RealWingSpanM")).missing_keys == ("RealWingSpanM",)
    assert aircraft(without(MH_6, "RealRotorDiameterM")).missing_keys == ("RealRotorDiameterM",)


def test_derived_figures_match_the_reference():
    assert aircraft(SPITFIRE).airframe.roll_inertia_factor == approx(0.998, abs=0.001)
    lifts = [aircraft(figures).airframe.lift_to_weight for figures in (AH_64D, MH_6, CH_47)]
    assert lifts == approx([1.14, 1.19, 1.42], abs=0.005)


def test_the_reference_speed_is_capped_by_a_scaled_top_speed():
    settings = {"realistic_plane_speed_scale": 0.25, "realistic_aircraft_reference_speed_scale": 1}
    assert aircraft(SPITFIRE, settings).reference_speed_kmh == approx(0.45 * 635 / 4)
