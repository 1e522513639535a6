"""One browser tab: it draws the garage, and hands on its keys. It needs the `garage` extra."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

from nicegui import ui
from nicegui.elements.scene.scene_object3d import Object3D
from pydantic import BaseModel, Field

from vehicleframework.content.text import plain
from vehicleframework.hosts.garage import panels, picture
from vehicleframework.hosts.garage.course import Start
from vehicleframework.hosts.garage.session import Garage

PANEL_TICKS = 4
MOST_FRAMES_AHEAD = 8
SKY = "#bfdcf5"
HINT = "Click the track to look, or use the arrows, with Z and X to click. F is Swap, and R starts again."


class Stage(Object3D, component="stage.js"):  # type: ignore[misc, call-arg]
    pass


class Controls(BaseModel):
    """What `stage.js` sends. The view is in Minecraft's degrees."""

    held: list[Literal["W", "A", "S", "D", "SPACE", "SHIFT", "SPRINT"]]
    yaw: Annotated[float, Field(ge=-360, le=360)]
    pitch: Annotated[float, Field(ge=-90, le=90)]
    button: Annotated[str, Field(pattern="^(LEFT_CLICK|RIGHT_CLICK|SWAP|RESTART|HOTBAR_[1-9])$")] | None = (
        None
    )


class Page:
    def __init__(self, garage: Garage) -> None:
        self._garage = garage
        self._drawn: object = None
        self._frames_sent = self._frames_seen = 0
        self._texts: dict[Any, Callable[[Garage], Iterable[str]]] = {}
        self._layers = {"bones": False, "seats": True, "hitboxes": False}
        ui.add_css(Path(__file__).with_name("page.css"))
        camera = ui.scene.perspective_camera(fov=60, near=0.5, far=1500)
        with ui.scene(grid=False, camera=camera, background_color=SKY, fps=120, click_events=[]) as scene:
            self._stage = Stage(picture.scenery())
        scene.classes("track").on("init", self._draw_anew)
        ui.on("seen", lambda event: self._note_seen(int(event.args)))
        ui.on("controls", lambda event: self._obey(Controls.model_validate(event.args)))
        with ui.element().classes("panel left"):
            self._vehicles = self._choice("Vehicle", lambda: garage.type_id, garage.pick)
            self._starts = self._choice("Start", lambda: garage.start, self._restart)
            self._seats = self._choice("Seat", lambda: garage.driver.seat, garage.sit)
            self._ammunition = self._choice("Load next", lambda: None, garage.hold_ammunition)
            for layer, label in (("bones", "Bones"), ("seats", "Seats"), ("hitboxes", "Hit boxes")):
                ui.checkbox(label, value=self._layers[layer]).props("dense").bind_value_to(
                    self._layers, layer
                )
            self._text(panels.condition)
            self._text(panels.keys)
            ui.label(HINT).classes("hint")
        with ui.element().classes("panel right"), ui.expansion("Physics", value=True).props("dense"):
            self._text(panels.report)
        for panel in (panels.readout, panels.problems, panels.messages):
            self._text(panel).classes("panel")

    @property
    def keeps_up(self) -> bool:
        return self._frames_sent - self._frames_seen < MOST_FRAMES_AHEAD

    def refresh(self, frame: picture.Json) -> None:
        garage = self._garage
        if self._drawn != (drawn := (garage.drawings, garage.vehicle is None)):
            self._drawn = drawn
            self._stage.run_method("show", picture.body(garage))
        self._frames_sent += 1
        self._stage.run_method("move", frame, self._layers, self._frames_sent)
        if self._frames_sent % PANEL_TICKS == 0:
            self._write()

    def _write(self) -> None:
        garage, catalog = self._garage, self._garage.game.catalog
        for label, lines in self._texts.items():
            label.text = "\n".join(lines(garage))
        names = {id: f"{plain(kind.name)} ({id})" for id, kind in sorted(catalog.vehicles.items())}
        ride = garage.game.rides.get(garage.driver.avatar.uuid)
        rounds = (
            {id: plain(each.name) for id, each in ride.gun.ammunition.items()} if ride and ride.gun else {}
        )
        _offer(self._vehicles, names, garage.type_id)
        _offer(self._starts, {start.value: start.value for start in Start}, garage.start.value)
        _offer(self._seats, {seat: seat for seat in garage.seats()}, garage.driver.seat)
        _offer(self._ammunition, rounds, self._ammunition.value)
        self._ammunition.visible = len(rounds) > 1

    def _choice(self, label: str, present: Callable[[], str | None], choose: Callable[[str], None]) -> Any:
        def on_change(event: Any) -> None:
            if event.value not in (None, present()):
                choose(event.value)

        return ui.select({}, label=label, on_change=on_change).props("dense options-dense")

    def _text(self, lines: Callable[[Garage], Iterable[str]]) -> Any:
        label = ui.label().classes(f"lines {lines.__name__}")
        self._texts[label] = lines
        return label

    def _draw_anew(self) -> None:
        self._drawn, self._frames_seen = None, self._frames_sent

    def _note_seen(self, frames: int) -> None:
        self._frames_seen = frames

    def _restart(self, start: str) -> None:
        self._garage.pick(self._garage.type_id or "", Start(start))

    def _obey(self, controls: Controls) -> None:
        self._garage.driver.press(" ".join(set(controls.held))).look(controls.yaw, controls.pitch)
        if controls.button == "RESTART":
            self._restart(self._garage.start)
        elif controls.button:
            self._garage.push(controls.button)


def _offer(select: Any, options: dict[str, str], chosen: str | None) -> None:
    chosen = chosen if chosen in options else None
    if (select.options, select.value) != (options, chosen):
        select.set_options(options, value=chosen)
