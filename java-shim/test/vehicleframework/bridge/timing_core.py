"""A core for `BridgeBench`. It sends each frame that it reads, and says how long that took."""

import base64
import json
import struct
import sys
import time

from vehicleframework.hosts.link import Link

invitation = json.loads(input())
link = Link(invitation["port"], invitation["token"])
for number, line in enumerate(sys.stdin, start=1):
    header = base64.b64encode(struct.pack("<3I", link.epoch, number, number - 1)).decode()
    frame = header + line[len(header) :].rstrip()
    began, used = time.perf_counter(), time.thread_time()
    link.call(frame)
    print(1000 * (time.thread_time() - used), 1000 * (time.perf_counter() - began), flush=True)
