"""The window's benchmarks. The argument is the folder that holds the built `fairstep`."""

import mmap
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

BUILT = Path(sys.argv[1])
FAIRSTEP, STOPWATCH = BUILT / "fairstep", BUILT / "examples/stopwatch"
SCENES = Path(__file__).parent / "scenes"
# Each game's busiest scene, and the seconds of play before it.
BUSIEST = {
    "barkeep": ["--tuning", SCENES / "barkeep.toml", "--skip", "12"],
    "retroburn": ["--tuning", SCENES / "retroburn.toml", "--skip", "8"],
    "jam-jars": ["--level", SCENES / "jam-jars.txt", "--skip", "5"],
    "dustup": ["--skip", "15"],
}
WIDTH, HEIGHT = 1280, 720


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def arcade(*arguments, program=FAIRSTEP, **options):
    """The program, with nothing saved."""
    with tempfile.TemporaryDirectory() as data:
        with running(program, *arguments, "--data-dir", data, **options) as process:
            yield process


def frames():
    def timed(*arguments):
        # Filling pixels in software is a graphics card's work, and would only empty the caches.
        quiet = {**os.environ, "LP_NO_RAST": "1"}
        with arcade(*arguments, program=STOPWATCH, stdout=subprocess.PIPE, env=quiet) as process:
            return [int(figure) for figure in process.stdout.readline().split()]

    print("A frame's systems: 600 frames, the median of 3 turns (targets: 1.5 times, 60 calls)")
    for game, scene in BUSIEST.items():
        turns = [timed()[:1] + timed(game, "--bot", "--seed", "3", *scene) for _ in range(3)]
        empty, mean, slow, calls = map(median, zip(*turns))
        print(f"  {game:10} {mean:5} µs, 99% within {slow:5}; empty {empty:4} µs:",
              f"{mean / empty:.2f} times, {calls} draw calls")


def launch(screen, scale):
    """With a `scale` under 1 the window has fewer pixels, for the software to fill."""
    width, row = int(WIDTH * scale), len(screen) - int(HEIGHT * (1 - scale / 2)) * WIDTH * 4

    def colours(left, right):
        """Those along a share of the window's middle row."""
        pixels = screen[row + int(left * width) * 4 : row + int(right * width) * 4]
        return set(memoryview(pixels).cast("I"))

    def wait_until(seen):
        while not seen():
            time.sleep(0.002)

    def timed(program, *sights):
        wait_until(lambda: colours(0, 1) == {0})
        began = time.perf_counter()
        with arcade(program=program, env={**os.environ, "WINIT_X11_SCALE_FACTOR": str(scale)}):
            return [wait_until(seen) or (time.perf_counter() - began) * 1000 for seen in sights]

    def turn():
        cleared = lambda: colours(0.5, 1) != {0}
        menu = lambda: len(colours(0, 1)) > 8
        last_card_plays = lambda: len(colours(0.8, 0.95)) > 8
        return timed(STOPWATCH, cleared) + timed(FAIRSTEP, menu, last_card_plays)

    empty, menu, playing = map(median, zip(*(turn() for _ in range(9))))
    print(f"  {width:4} pixels wide: menu {menu:.0f} ms; empty {empty:.0f} ms: {menu / empty:.2f} times;",
          f"with its games playing {playing:.0f} ms")


def stillness():
    def cpu_seconds(process):
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    print("At rest: the whole process over 10 s (target: 2% of a core)")
    for name, game, keys in [("still shelf", "jam-jars", []), ("paused race", "dustup", ["key", "Escape"])]:
        with arcade(game) as process:
            time.sleep(3)
            subprocess.run(["xdotool", "search", "--name", "Fairstep", "windowfocus", "--sync", *keys], check=True)
            time.sleep(8)
            before = cpu_seconds(process)
            time.sleep(10)
            print(f"  {name}: {(cpu_seconds(process) - before) * 10:.2f}%")


with tempfile.TemporaryDirectory() as folder:
    display = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-br", "-fbdir", folder]
    with running("Xvfb", *display, "-screen", "0", f"{WIDTH}x{HEIGHT}x24", stdout=subprocess.PIPE) as server:
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        os.environ.pop("WAYLAND_DISPLAY", None)
        with open(f"{folder}/Xvfb_screen0", "rb") as pixels:
            print("Launch, until the screen shows it: the median of 9 turns (target: 1.3 times)")
            for scale in [1, 0.25]:
                launch(mmap.mmap(pixels.fileno(), 0, prot=mmap.PROT_READ), scale)
        frames()
        stillness()
