"""The core's end of the py4j bridge."""

import socket
from collections.abc import Sequence
from typing import Any

from py4j.java_gateway import GatewayClient, GatewayParameters, JavaGateway
from py4j.protocol import get_return_value

from vehicleframework.protocol import frames
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.frames import Frame, Poses
from vehicleframework.protocol.orders import Order


class OutOfStepError(Exception):
    """The shim sent a frame other than the one that was due."""


class _Client(GatewayClient):  # type: ignore[misc]
    def _create_connection(self) -> Any:
        connection = super()._create_connection()
        connection.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def _should_retry(self, *_: object) -> bool:
        """py4j would send a frame twice."""
        return False


class _Gateway(JavaGateway):  # type: ignore[misc]
    def _create_gateway_client(self) -> _Client:
        return _Client(gateway_parameters=self.gateway_parameters)


class Link:
    def __init__(self, port: int, token: str) -> None:
        gateway = _Gateway(gateway_parameters=GatewayParameters(port=port, auth_token=token))
        self.epoch: int = gateway.entry_point.greet(frames.VERSION)
        self._client = gateway._gateway_client
        self._number = 0

    def call(self, frame: str) -> str:
        """From one encoded frame to the next, by the shim's `FrameCommand`."""
        answer = self._client.send_command(f"frame\n{len(frame)}\n{frame}")
        events: str = get_return_value(answer, self._client, "shim", "frame")
        return events

    def exchange(self, orders: Sequence[Order], poses: Poses) -> Sequence[Event]:
        """Returns the next tick's events. By then, the orders are safely with the shim."""
        self._number += 1
        sent = Frame(self.epoch, self._number, self._number - 1, orders, poses)
        answer: Frame[Event] = frames.decode(self.call(frames.encode(sent)))
        if (answer.epoch, answer.number, answer.acknowledged) != (self.epoch, self._number, self._number):
            raise OutOfStepError(
                f"frame {answer.number} of epoch {answer.epoch} answered frame {self._number}"
            )
        return answer.records
