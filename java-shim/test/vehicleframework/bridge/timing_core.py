"""A core for `BridgeBench`. It sends each frame that it reads many times, and says how long that took."""

import base64
import json
import statistics
import struct
import sys
import time

from vehicleframework.hosts.link import Link

invitation = json.loads(input())
link, number = Link(invitation["port"], invitation["token"]), 0
for line in sys.stdin:
    times, frame = line.split()
    waits, processor = [], 0.0
    for _ in range(int(times)):
        number += 1
        header = base64.b64encode(struct.pack("<3I", link.epoch, number, number - 1)).decode()
        numbered = header + frame[len(header) :]
        began, used = time.perf_counter(), time.thread_time()
        link.call(numbered)
        waits.append(time.perf_counter() - began)
        processor += time.thread_time() - used
    print(1000 * processor / len(waits), 1000 * min(waits), 1000 * statistics.median(waits), flush=True)
