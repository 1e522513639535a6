"""All that a tick sends out: orders for the shim, and requests for the host."""

from dataclasses import dataclass

from vehicleframework.content.catalog import Catalog
from vehicleframework.game.authoring import CheckFiles, WriteVehicle
from vehicleframework.game.examination import InspectHost, SaveBoneAxes
from vehicleframework.game.stats import TimeCore
from vehicleframework.protocol.orders import Order
from vehicleframework.storage.requests import Commit, Load, Recall, Search
from vehicleframework.storage.track_files import LoadTracks, SaveTracks


@dataclass(frozen=True, slots=True)
class Reload:
    """Read the plugin folder again, for `player`; None is the console."""

    player: str | None


@dataclass(frozen=True, slots=True)
class Reloaded:
    player: str | None
    catalog: Catalog


Request = (
    Load
    | Search
    | Recall
    | Commit
    | LoadTracks
    | SaveTracks
    | Reload
    | WriteVehicle
    | CheckFiles
    | InspectHost
    | SaveBoneAxes
    | TimeCore
)


class Outbox:
    def __init__(self) -> None:
        self._orders: list[Order] = []
        self._requests: list[Request] = []

    def order(self, order: Order) -> None:
        self._orders.append(order)

    def request(self, request: Request) -> None:
        self._requests.append(request)

    def take(self) -> tuple[list[Order], list[Request]]:
        taken = self._orders, self._requests
        self._orders, self._requests = [], []
        return taken
