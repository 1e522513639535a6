"""Finds the block that looks most like some textured faces."""

import base64
import io
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vehicleframework.content.diagnostics import Place, Report, quoted
from vehicleframework.content.models.blockbench.palette import nearest_block
from vehicleframework.content.models.blockbench.project import Face, Project

UNTEXTURED = "light_gray_concrete"
MAX_TEXTURE_SIDE = 4096
_SAMPLED_SIDE = 256
_UNSEEN_BELOW = 0.1
_GLASS_BELOW = 0.5

Texels = NDArray[np.uint8]


class Textures:
    """Each is decoded when a face first needs it."""

    def __init__(self, project: Project, file: str, report: Report) -> None:
        self._project = project
        self._place = Place(file, key="textures")
        self._report = report
        self._texels: dict[int, Texels | None] = {}
        self._numbers: dict[str, int] = {
            key: number
            for number, texture in enumerate(project.textures)
            for key in (str(number), texture.uuid)
        }

    def block_for(self, faces: Sequence[Face]) -> str | None:
        """By the mean of their texels. None where nearly all of those are clear."""
        patches = [patch for face in faces if (patch := self._patch(face)) is not None]
        if not patches:
            return UNTEXTURED
        *rgb, alpha = np.sum([patch.sum(axis=(0, 1)) for patch in patches], axis=0)
        opacity = alpha / 255 / sum(patch[..., 0].size for patch in patches)
        if opacity < _UNSEEN_BELOW:
            return None
        return "glass" if opacity < _GLASS_BELOW else nearest_block(np.multiply(rgb, 255 / alpha))

    def _patch(self, face: Face) -> Texels | None:
        """The texels in the rectangle around the face. The edges of a flat cube have none."""
        corners = np.reshape(list(face.uv.values()) if isinstance(face.uv, dict) else face.uv, (-1, 2))
        number = self._numbers.get(str(face.texture))
        if number is None or not len(corners) or not np.ptp(corners, axis=0).all():
            return None
        if number not in self._texels:
            self._texels[number] = self._decode(number)
        if (texels := self._texels[number]) is None:
            return None
        (left, top), (right, bottom) = np.sort(corners / self._uv_size(number), axis=0)[[0, -1]]
        return texels[_between(top, bottom, texels.shape[0]), _between(left, right, texels.shape[1])]

    def _uv_size(self, number: int) -> tuple[float, float]:
        texture, resolution = self._project.textures[number], self._project.resolution
        return max(1, texture.uv_width or resolution.width), max(1, texture.uv_height or resolution.height)

    def _decode(self, number: int) -> Texels | None:
        """Colours are multiplied by their opacity. Of a strip of animated frames, it gives the first."""
        texture, (across, down) = self._project.textures[number], self._uv_size(number)
        try:
            image = Image.open(
                io.BytesIO(base64.b64decode(texture.source.partition(",")[2])), formats=["PNG"]
            )
            if max(image.size) <= MAX_TEXTURE_SIDE:
                frame = (0, 0, image.width, max(1, min(image.height, round(image.width * down / across))))
                size = (min(frame[2], _SAMPLED_SIDE), min(frame[3], _SAMPLED_SIDE))
                small = image.convert("RGBA").convert("RGBa").resize(size, Image.Resampling.BOX, frame)
                return np.asarray(small)
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            pass
        problem = f"is not a PNG of at most {MAX_TEXTURE_SIDE} pixels a side, saved in the project"
        self._report.warn(self._place, f"{quoted(texture.name)} {problem}, so its cubes are grey")
        return None


def _between(low: float, high: float, texels: int) -> slice:
    """At least one texel, for shares of the texture that may lie outside it."""
    first = min(max(math.floor(low * texels + 1e-3), 0), texels - 1)
    return slice(first, max(math.ceil(high * texels - 1e-3), first + 1))
