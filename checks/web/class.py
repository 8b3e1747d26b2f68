"""Thirty children who walk round together, sent by python-tuio to a port of this machine."""

import math
import sys
import time

from pythontuio import Cursor, TuioServer


def main(port: int) -> None:
    server = TuioServer("127.0.0.1", port)
    server.cursors = [Cursor(session) for session in range(30)]
    for frame in range(30 * 600):
        for number, cursor in enumerate(server.cursors):
            cursor.position = (
                0.5 + 0.31 * math.cos(frame / 50) + 0.02 * (number % 6 - 2.5),
                0.5 + 0.27 * math.sin(frame / 50) + 0.04 * (number // 6 - 2),
            )
        server.send_bundle()
        time.sleep(1 / 30)


if __name__ == "__main__":
    main(int(sys.argv[1]))
