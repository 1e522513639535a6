import socket

from py4j.java_gateway import GatewayParameters

from vehicleframework.hosts.link import _Gateway


def test_the_core_sends_its_frames_without_nagles_delay():
    with socket.create_server(("127.0.0.1", 0)) as shim:
        gateway = _Gateway(gateway_parameters=GatewayParameters(port=shim.getsockname()[1]))
        connection = gateway._gateway_client._get_connection()
        assert connection.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        connection.close()
