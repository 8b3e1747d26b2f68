#!/usr/bin/env python3
"""Runs a command in a network of its own, in which this machine can also be reached over a bad line.

What listens on $NEAR_ADDRESS answers at $FAR_ADDRESS too. Each packet to or from there is dropped or held
back, so TCP itself has to recover. Linux only.
"""

import fcntl
import heapq
import os
import random
import select
import struct
import subprocess
import sys
import threading
import time

NEAR, FAR = "198.51.100.1", "198.51.100.2"
# Each way.
DELAY_SECONDS, JITTER_SECONDS, LOSS = 0.075, 0.030, 0.05
# From linux/if_tun.h.
TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x0001, 0x1000


def reflect(tunnel: int) -> None:
    """Sends each packet back as if it came from where it was going, which leaves its checksums right."""
    held: list[tuple[float, bytes]] = []
    chance = random.Random(1)
    while True:
        wait = max(held[0][0] - time.monotonic(), 0) if held else None
        if select.select([tunnel], [], [], wait)[0]:
            packet = os.read(tunnel, 2048)
            if packet[0] >> 4 == 4 and chance.random() >= LOSS:
                due = (
                    time.monotonic()
                    + DELAY_SECONDS
                    + chance.uniform(-JITTER_SECONDS, JITTER_SECONDS)
                )
                heapq.heappush(
                    held, (due, packet[:12] + packet[16:20] + packet[12:16] + packet[20:])
                )
        while held and held[0][0] <= time.monotonic():
            os.write(tunnel, heapq.heappop(held)[1])


def main(command: list[str]) -> int:
    if "FAR_ADDRESS" not in os.environ:
        addresses = {"NEAR_ADDRESS": NEAR, "FAR_ADDRESS": FAR}
        os.execvpe(
            "unshare",
            ["unshare", "--net", "--map-root-user", sys.executable, *sys.argv],
            os.environ | addresses,
        )
    tunnel = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tunnel, TUNSETIFF, struct.pack("16sH22x", b"far", IFF_TUN | IFF_NO_PI))
    for step in ["link set lo up", f"address add {NEAR} peer {FAR} dev far", "link set far up"]:
        subprocess.run(["ip", *step.split()], check=True)
    threading.Thread(target=reflect, args=[tunnel], daemon=True).start()
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
