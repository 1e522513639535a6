"""What lost parts cost an aircraft. A part that is not named, in its file or in the damage, is whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vehicleframework.content.figures import Figures


@dataclass(frozen=True, slots=True)
class Intact:
    """The share of each that is left."""

    propellers: float
    wings: float
    tail: float
    rotors: float
    tail_rotors: float
    steering: float


def intact(figures: Figures, health: Mapping[str, float]) -> Intact:
    lost = {name.lower() for name, share in health.items() if share <= 0}

    def share(parts: Sequence[str]) -> float:
        return sum(part.lower() not in lost for part in parts) / len(parts) if parts else 1.0

    return Intact(
        propellers=share(figures.propellers),
        wings=share(["leftwing", "rightwing"]) * share(["wings"]),
        tail=share(["tail"]),
        rotors=share(figures.heli_propellers) * share(["blades"]),
        tail_rotors=share(figures.heli_tail_propellers),
        steering=share(["steering"]),
    )
