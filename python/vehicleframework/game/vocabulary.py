"""The components, conditions and effects that a vehicle's file may name."""

from vehicleframework.content.vocabulary import Vocabulary
from vehicleframework.game.scripts.conditions import CONDITIONS
from vehicleframework.game.scripts.effects import EFFECTS, FLOW

VOCABULARY = Vocabulary(
    components=("hull", "engine", "geared_engine", "wings", "balloon", "pump", "harness"),
    conditions={name: shape for name, (_, shape) in CONDITIONS.items()},
    effects=FLOW | {name: shape for name, (_, shape) in EFFECTS.items()},
)
