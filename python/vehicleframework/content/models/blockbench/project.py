"""The part of Blockbench's .bbmodel format, 4.x and 5.x, that a vehicle needs. Lengths are in pixels."""

import json
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, field_validator

from vehicleframework.content.diagnostics import Place, Report, quoted
from vehicleframework.content.parsing.files import File, UnreadableError

MAX_MIB = 32
LARGEST = 1e6

Number = Annotated[float, Field(allow_inf_nan=False, ge=-LARGEST, le=LARGEST)]
Triple = tuple[Number, Number, Number]
ZERO: Triple = (0, 0, 0)


class Meta(BaseModel):
    format_version: str

    @field_validator("format_version")
    @classmethod
    def _check_supported(cls, version: str) -> str:
        if version.partition(".")[0] not in ("4", "5"):
            raise ValueError(f"format {quoted(version)} is not 4.x or 5.x")
        return version


class Part(BaseModel):
    """`origin` is the pivot, measured from the model's origin before any rotation."""

    uuid: str = ""
    name: str = "bone"
    origin: Triple = ZERO
    rotation: Triple = ZERO
    export: bool = True


class Face(BaseModel):
    """A cube's has two corners in `uv`, and a mesh's one for each vertex. `texture` is an index or a uuid."""

    uv: tuple[Number, Number, Number, Number] | dict[str, tuple[Number, Number]] = {}
    texture: int | str | bool | None = None
    vertices: list[str] = []


class Element(Part):
    type: str = "cube"
    from_: Triple = Field(default=ZERO, alias="from")
    to: Triple = ZERO
    inflate: Number = 0
    position: Triple | None = None
    vertices: dict[str, Triple] = {}
    faces: dict[str, Face] = {}
    visibility: bool = True


class Group(Part):
    """A child is a group, or the uuid of an element."""

    children: list["Child"] = []


class Reference(Group):
    """An element's uuid in the tree."""


def _as_reference(child: object) -> object:
    return Reference(uuid=child) if isinstance(child, str) else child


Child = Annotated[Group, BeforeValidator(_as_reference)]


class Texture(BaseModel):
    """`source` is a data URL. Without sizes of its own, its `uv` spans the project's resolution."""

    uuid: str = ""
    name: str = ""
    source: str = ""
    uv_width: Number | None = None
    uv_height: Number | None = None


class Resolution(BaseModel):
    width: Number = 16
    height: Number = 16


class Key(BaseModel):
    """Its time is in seconds. Its data points hold numbers, or Molang."""

    channel: str = ""
    time: Number = 0
    interpolation: str = "linear"
    data_points: list[dict[str, object]] = []


class Animator(BaseModel):
    keyframes: list[Key] = []


class Timeline(BaseModel):
    """An animation, with an animator for the uuid of each group that it moves."""

    name: str = ""
    length: Number = 0
    loop: str | bool = "once"
    animators: dict[str, Animator] = {}


class Project(BaseModel):
    """In 5.x the outliner holds only the tree, and `groups` the rest."""

    meta: Meta
    elements: list[Element] = []
    groups: list[Part] = []
    outliner: list[Child] = []
    textures: list[Texture] = []
    resolution: Resolution = Resolution()
    animations: list[Timeline] = []


def read_project(file: File, report: Report) -> Project | None:
    try:
        return Project.model_validate(_read_json(file))
    except UnreadableError as error:
        report.error(error.place, str(error))
    except ValidationError as failure:
        for fault in failure.errors()[:10]:
            place = Place(file.name, key=".".join(map(str, fault["loc"][-8:])))
            problem = fault["msg"].removeprefix("Value error, ")
            report.error(place, f"{problem}; open the model in Blockbench and save it again")
    return None


def _read_json(file: File) -> object:
    content = file.read(MAX_MIB)
    place = Place(file.name)
    if content.startswith(b"<lz>"):
        raise UnreadableError(place, "is compressed; save it from Blockbench without compression")
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        message = f"not valid JSON ({error.msg}); save it from Blockbench again"
        raise UnreadableError(Place(file.name, error.lineno), message) from error
    except UnicodeDecodeError as error:
        raise UnreadableError(place, "its encoding is not UTF-8 or UTF-16; save it as UTF-8") from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError(place, "nests too deeply or holds too long a number to be a model") from error
