"""The window's benchmarks. The arguments are the folder of the built `fairstep`, and any PARTS."""

import json
import mmap
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median

BUILT = Path(sys.argv[1])
FAIRSTEP, STOPWATCH, SHAPES = BUILT / "fairstep", BUILT / "examples/stopwatch", BUILT / "examples/shapes"
PARTS = sys.argv[2:] or ["launch", "frames", "shapes", "opening", "stillness"]
TURNS, FRAMES = 3, 240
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


def read(process, count):
    return [json.loads(process.stdout.readline()) for _ in range(count)]


def timed(*arguments, program=STOPWATCH):
    """The mean milliseconds of a frame, its mean CPU time, and the most draw calls."""
    with arcade(*arguments, program=program, stdout=subprocess.PIPE) as process:
        all = read(process, 20 + FRAMES)[20:]
    ms, cpu, calls = ([frame.get(key, 0) for frame in all] for key in ["ms", "cpu_ms", "draw_calls"])
    return mean(ms), mean(cpu), max(calls)


def frames():
    print(f"Frames with their pixels filled, turn about with the empty app: the median of {TURNS} turns of {FRAMES}")
    scenes = {game: [game, "--bot", *scene] for game, scene in BUSIEST.items()}
    scenes |= {"menu": []} | {f"{game}/home": [f"{game}/home"] for game in BUSIEST}
    for name, scene in scenes.items():
        turns = [timed("--empty")[:2] + timed(*scene, "--seed", "3") for _ in range(TURNS)]
        empty, empty_cpu, own, cpu, calls = map(median, zip(*turns))
        print(f"  {name:15} {1000 / own:3.0f} a second, empty {1000 / empty:3.0f}: {empty / own:.2f} times;",
              f"CPU {cpu:.2f} ms, {cpu / empty_cpu:.2f} times; {calls} draw calls", flush=True)


def shapes():
    turns = [[timed(*how, program=SHAPES)[0] for how in [[], ["--lyon"]]] for _ in range(TURNS)]
    own, lyon = map(median, zip(*turns))
    print(f"2,000 shapes: {1000 / own:.0f} frames a second, lyon {1000 / lyon:.0f}: {lyon / own:.2f} times")


def opening():
    def turn(place, key):
        with arcade(*place, "--seed", "3", program=STOPWATCH, stdout=subprocess.PIPE) as process:
            read(process, 1)
            subprocess.run(["xdotool", "search", "--name", "Fairstep", "windowfocus", "--sync"], check=True)
            before = read(process, 90)[30:]
            subprocess.run(["xdotool", "key", key], check=True)
            first, after = read(process, 40), read(process, 60)
        usual = max(median(frame["ms"] for frame in part) for part in [before, after])
        return max(frame["ms"] for frame in first), usual

    print("The longest frame on opening, over the usual frame before or after it, whichever is longer")
    steps = {game: ([f"{game}/home"], "Return") for game in BUSIEST}
    steps |= {"first card": ([], "Return"), "the menu": (["barkeep/home"], "Escape"), "a page": (["dustup", "--bot"], "F2")}
    for name, step in steps.items():
        longest, usual = map(median, zip(*(turn(*step) for _ in range(TURNS))))
        print(f"  {name:15} {longest:3.0f} ms, usually {usual:2.0f}: {longest / usual:.1f} times", flush=True)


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

    def timed(program, arguments, *sights):
        wait_until(lambda: colours(0, 1) == {0})
        began = time.perf_counter()
        with arcade(*arguments, program=program, env={**os.environ, "WINIT_X11_SCALE_FACTOR": str(scale)}):
            return [wait_until(seen) or (time.perf_counter() - began) * 1000 for seen in sights]

    def turn():
        cleared = lambda: colours(0.5, 1) != {0}
        menu = lambda: len(colours(0, 1)) > 8
        last_card_plays = lambda: len(colours(0.8, 0.95)) > 8
        return timed(STOPWATCH, ["--empty"], cleared) + timed(FAIRSTEP, [], menu, last_card_plays)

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
        if "launch" in PARTS:
            with open(f"{folder}/Xvfb_screen0", "rb") as pixels:
                print("Launch, until the screen shows it: the median of 9 turns")
                for scale in [1, 0.25]:
                    launch(mmap.mmap(pixels.fileno(), 0, prot=mmap.PROT_READ), scale)
        for part in [frames, shapes, opening, stillness]:
            if part.__name__ in PARTS:
                part()
