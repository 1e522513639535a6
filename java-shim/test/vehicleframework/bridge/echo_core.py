"""A core for `FirstStartTest`, with only py4j: it describes its surroundings, and repeats a command."""

import base64
import json
import os
import struct
from pathlib import Path

from py4j.java_gateway import GatewayParameters, JavaGateway

invitation = json.loads(input())
parameters = GatewayParameters(port=invitation["port"], auth_token=invitation["token"])
shim = JavaGateway(gateway_parameters=parameters).entry_point
epoch = shim.greet(1)
print("INFO folder", Path.cwd().name)
print("INFO threads", os.environ["OPENBLAS_NUM_THREADS"])

number, events = 0, []
while ["Stopping", {}] not in events:
    number += 1
    commands = [fields["command"] for kind, fields in events if kind == "CommandTyped"]
    orders = json.dumps([["Tell", {"player": None, "text": command}] for command in commands]).encode()
    frame = struct.pack("<4I", epoch, number, number - 1, len(orders)) + orders
    text = base64.b64encode(frame).decode()
    answer = shim._gateway_client.send_command(f"frame\n{len(text)}\n{text}")
    events = json.loads(base64.b64decode(answer[2:])[16:])
print("INFO saved")
