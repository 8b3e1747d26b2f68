"""A real screen-reader bus and a real speech-dispatcher hear from the game's window.

It needs a display and a session bus of its own; `.ci/run desktop` gives it both.
FIRECREST names the program.
"""

import os
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import pyatspi
from gi.repository import GLib

T = TypeVar("T")


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # A widget went away while it was being read.
        time.sleep(0.05)
    raise AssertionError(f"waited in vain for {what}")


def descendants(node: Any) -> Iterator[Any]:
    for child in filter(None, node):
        yield child
        yield from descendants(child)


def widget(role: str, name: str, state: Any = pyatspi.STATE_VISIBLE) -> Any:
    def matches(node: Any) -> bool:
        is_named = (node.getRoleName(), node.name) == (role, name)
        return is_named and bool(node.getState().contains(state))

    desktop = pyatspi.Registry.getDesktop(0)
    found = wait_for(f"the {role} {name}", lambda: list(filter(matches, descendants(desktop))))
    return found[0]


def click(role: str, name: str) -> None:
    widget(role, name).queryAction().doAction(0)


def run(command: str) -> str:
    return subprocess.run(command.split(), capture_output=True, text=True, check=False).stdout


def set_screen_reader(enabled: str) -> None:
    run(
        "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
        " org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled"
        f" variant:boolean:{enabled}"
    )


class Access(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = os.environ | {
            "FIRECREST_HOME": str(self.folder),
            "LANGUAGE": "en",
            "SPEECHD_ADDRESS": f"unix_socket:{self.folder}/speech",
            "SPEECHD_CMD": "/bin/false",
            "WINIT_X11_SCALE_FACTOR": "0.5",
            "ALSA_CONFIG_PATH": os.devnull,
        }

    def start(self, *command: str, **environment: str) -> None:
        # At the level that logs its messages, speech-dispatcher also prints thousands of lines.
        errors = subprocess.DEVNULL if command[0] == "speech-dispatcher" else None
        process = subprocess.Popen(command, env=self.environment | environment, stderr=errors)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def play(self, *options: str) -> None:
        self.start(os.environ["FIRECREST"], "play", "hunger", "--difficulty", "hard", *options)
        window = wait_for("the window", lambda: run("xdotool search --onlyvisible --name ^H"))
        run(f"xdotool windowfocus --sync {window}")

    def test_the_tree_is_read_and_used_over_at_spi(self) -> None:
        set_screen_reader("true")
        run("setxkbmap fr")
        announced: list[str] = []
        pyatspi.Registry.registerEventListener(
            lambda event: announced.append(event.any_data), "object:announcement"
        )
        self.play()
        widget("image", "Hunger")
        widget("push button", "Play", pyatspi.STATE_FOCUSED)
        run("xdotool key Down")
        widget("push button", "How to play", pyatspi.STATE_FOCUSED)

        volume = widget("slider", "Volume").queryValue()
        self.assertEqual((volume.currentValue, volume.maximumValue), (100, 100))
        volume.currentValue = 30
        wait_for("the new volume", lambda: volume.currentValue == 30)

        click("push button", "Options")
        click("page tab", "Access")
        click("toggle button", "Captions")
        widget("toggle button", "Captions", pyatspi.STATE_PRESSED)
        click("page tab", "Controls")
        # A French keyboard has Q and Z where a US one has A and W. Neither has been pressed.
        widget("push button", "Left, Keyboard: Q / Left arrow")
        widget("push button", "Jump, Keyboard: Space / Z / Up arrow")

        for name in ("Back", "Play", "Start"):
            click("push button", name)
        widget("frame", "Hunger - playing")
        wait_for("the announcement", lambda: "Starving! Eat something!" in announced)
        widget("heading", "You fainted!")

    def test_typed_text_follows_the_layout(self) -> None:
        set_screen_reader("true")
        run("setxkbmap fr")
        self.play()
        click("push button", "Options")
        click("page tab", "Online")

        def having(words: str) -> Any:
            desktop = pyatspi.Registry.getDesktop(0)
            own = wait_for(words, lambda: [it for it in descendants(desktop) if words in it.name])
            return own[0]

        having("Your name").queryAction().doAction(0)
        widget("push button", "Done")
        # A US keyboard has Q, A, W and 2 in these places.
        run("xdotool key --delay 50" + " BackSpace" * 30 + " a q z eacute")
        click("push button", "Done")
        having("aqzé")

    def test_menus_and_announcements_reach_speech_dispatcher(self) -> None:
        set_screen_reader("false")
        heard, log = self.folder / "heard.raw", self.folder / "speech-dispatcher.log"
        (self.folder / "alsa.conf").write_text(
            f'pcm.default {{ type file slave.pcm {{ type null }} file "|cat >> {heard}" }}'
        )
        (self.folder / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        )
        service = (
            f"speech-dispatcher --run-single --timeout 0 --log-level 5 --log-dir {self.folder}"
            f" --config-dir {self.folder} --pid-file {self.folder}/pid"
            f" --communication-method unix_socket --socket-path {self.folder}/speech"
        )
        self.start(*service.split(), ALSA_CONFIG_PATH=str(self.folder / "alsa.conf"))
        wait_for("the service", (self.folder / "speech").exists)

        def queued(text: str) -> None:
            wait_for(text, lambda: f"Queueing message |{text}" in log.read_text(errors="replace"))

        self.play("--senses", "sound", "--language", "nl")
        queued("Honger.")
        wait_for("the voice", lambda: heard.exists() and any(heard.read_bytes()))
        run("xdotool key Down")
        queued("Speluitleg|")
        run("xdotool key --delay 150 Up Return Return")
        queued("Uitgehongerd! Eet iets!|")


if __name__ == "__main__":
    unittest.main()
