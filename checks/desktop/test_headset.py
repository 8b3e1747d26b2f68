"""`one-room` draws stereo frames on Monado's simulated headset, and plays flat without one.

It needs a display of its own; `.ci/run desktop` gives it one. FIRECREST names the program, and
MONADO a tree of Debian 13 that has Monado in it.
"""

import os
import statistics
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
PROGRAM, TREE = os.environ["FIRECREST"], os.environ["MONADO"]
LIBRARIES = f"{TREE}/usr/lib/x86_64-linux-gnu"
# Monado needs a newer C library than this system may have.
SEARCHED = f"{LIBRARIES}:{LIBRARIES}/pulseaudio:{LIBRARIES}/blas:{LIBRARIES}/lapack:{TREE}/usr/lib"
IN_TREE = [
    f"{LIBRARIES}/ld-linux-x86-64.so.2",
    "--library-path",
    f"{SEARCHED}:/usr/lib/x86_64-linux-gnu",
]
SIDE = 96


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + 90
    while not (found := find()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.3)
    return found


def run(*words: str) -> bytes:
    return subprocess.run(words, capture_output=True, check=False, timeout=30).stdout


def window(title: str) -> str:
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return wait_for(f"the window {title}", lambda: run(*search).split())[0].decode()


def eyes(compositor: str) -> list[list[int]] | None:
    """The middle of each eye's picture in grey, if both show something."""
    grey = run(
        "import", "-window", compositor, "-resize", f"{2 * SIDE}x{SIDE}!", "-depth", "8", "gray:-"
    )
    middle = range(SIDE // 4, 3 * SIDE // 4)
    both = [[grey[2 * SIDE * y + eye + x] for y in middle for x in middle] for eye in (0, SIDE)]
    return both if all(statistics.pstdev(eye) > 10 for eye in both) else None


class Headset(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.log = self.folder / "log"
        self.environment = os.environ | {
            "FIRECREST_HOME": str(self.folder),
            "LANGUAGE": "en",
            "SPEECHD_CMD": "/bin/false",
            "XDG_RUNTIME_DIR": str(self.folder),
            "XR_RUNTIME_JSON": f"{TREE}/usr/share/openxr/1/openxr_monado.json",
            "VK_ICD_FILENAMES": f"{TREE}/usr/share/vulkan/icd.d/lvp_icd.json",
            "SIMULATED_ENABLE": "1",
            "SIMULATED_LEFT": "wmr",
            "SIMULATED_RIGHT": "wmr",
            "XRT_COMPOSITOR_FORCE_XCB": "1",
            "XRT_COMPOSITOR_SCALE_PERCENTAGE": "100",
            "XRT_NO_STDIN": "1",
        }

    def start(self, *words: str) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            process = subprocess.Popen(
                [*IN_TREE, *words], env=self.environment, stdout=log, stderr=log
            )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def play(self) -> subprocess.Popen[bytes]:
        return self.start(
            PROGRAM, "play", "one-room", "--headset", "--record", f"{self.folder}/run.rec"
        )

    def press_enter(self, title: str) -> None:
        run("xdotool", "windowfocus", "--sync", window(title), "sleep", "1", "key", "Return")

    def test_it_draws_both_eyes_and_its_recording_has_the_head(self) -> None:
        self.start(f"{TREE}/usr/bin/monado-service")
        wait_for("Monado", (self.folder / "monado_comp_ipc").exists)
        game, compositor = self.play(), window("^Monado")
        run("xdotool", "windowmove", window("^One Room$"), "1280", "0")
        wait_for("the title", lambda: eyes(compositor))
        self.press_enter("^One Room$")
        window("playing$")
        time.sleep(4)
        left, right = wait_for("the room", lambda: eyes(compositor))
        run("import", "-window", compositor, f"{Path(PROGRAM).parent}/headset.png")
        self.assertTrue(0.3 < statistics.correlation(left, right) < 0.995)

        game.terminate()
        self.assertEqual(game.wait(), 0, self.log.read_text())
        self.assertNotIn("plays flat", self.log.read_text())
        self.assertIn(b",headset,,1.0,", run(PROGRAM, "events", f"{self.folder}/run.rec"))

    def test_without_one_it_says_so_and_plays_flat(self) -> None:
        self.play()
        wait_for("the warning", lambda: "plays flat" in self.log.read_text())
        self.press_enter("^One Room$")
        self.press_enter("^One Room$")
        window("playing$")


if __name__ == "__main__":
    unittest.main()
