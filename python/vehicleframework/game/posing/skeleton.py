"""The bones of a model that can move, and what each carries."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from vehicleframework.content.model import Bone, Model
from vehicleframework.game.posing.clips import Clip
from vehicleframework.game.posing.joint_table import NO_ROW, Joints
from vehicleframework.game.posing.wheels import WheelRows, wheels_at_rest
from vehicleframework.protocol.model_engine import EngineModel


@dataclass(frozen=True, slots=True)
class Limb:
    """A joint's bone, with the boxes and seats of its descendants down to the next joint."""

    bone: str
    boxes: tuple[int, ...]
    seats: tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Skeleton:
    """Shared by all vehicles of a blueprint. Joints are numbered so that each one's descendants follow it."""

    bones: Mapping[str, Bone]
    joints: tuple[Limb, ...]
    numbers: Mapping[str, int]
    """Of each joint, by its bone."""
    carriers: Mapping[str, int]
    """The number of the nearest joint at or above each bone. A bone that is fixed to the body has none."""
    clips: Mapping[str, Clip]
    rest: Joints
    wheels: WheelRows
    engine_model: EngineModel | None

    @classmethod
    def of(
        cls, model: Model, driven: Iterable[str], seats: Iterable[str], hinges: Iterable[str] = ()
    ) -> Self:
        """`driven` names the bones that rules will turn. Those that the model lacks are passed over.

        Only a weapon's `hinges` can turn the body's own bones, as an emplacement's does.
        """
        driven, hinges = {*driven, *model.wheels}, set(hinges)
        animated = (bone for animation in model.animations.values() for bone in animation.tracks)
        moving = ({*driven, *animated} & model.bones.keys()) - model.body_bones
        moving |= model.bones.keys() & hinges
        chains = {bone: [link for link in model.lineage(bone) if link in moving] for bone in model.bones}
        names = sorted(moving, key=lambda bone: chains[bone][::-1])
        numbers = {bone: number for number, bone in enumerate(names)}
        carriers = {bone: numbers[chain[0]] for bone, chain in chains.items() if chain}
        box_carriers = [None if box.bone is None else carriers.get(box.bone) for box in model.boxes]
        seats = tuple(seats)
        joints = tuple(
            Limb(
                bone,
                tuple(index for index, carrier in enumerate(box_carriers) if carrier == number),
                tuple(seat for seat in seats if carriers.get(seat) == number),
            )
            for bone, number in numbers.items()
        )
        baked = {name: Clip.bake(animation, numbers) for name, animation in model.animations.items()}
        clips = {name: clip for name, clip in baked.items() if len(clip.joints)}
        depths = [len(chains[bone]) - 1 for bone in names]
        rest = Joints.at_rest([model.bones[bone] for bone in names], depths)
        posed = tuple(sorted(driven | hinges | model.body_bones))
        engine_model = EngineModel(model.engine_names, posed) if model.engine_names else None
        wheels = wheels_at_rest(model, numbers)
        return cls(model.bones, joints, numbers, carriers, clips, rest, wheels, engine_model)


class Rig(NamedTuple):
    skeleton: Skeleton
    first: int
    """Its first row in the table of joints."""

    def carrier_row(self, bone: str | None) -> int:
        number = self.skeleton.carriers.get(bone or "")
        return NO_ROW if number is None else self.first + number

    def joint_row(self, bone: str | None) -> int:
        number = self.skeleton.numbers.get(bone or "")
        return NO_ROW if number is None else self.first + number
