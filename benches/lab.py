"""Times fairstep-lab as people call it, start-up included. `scripts/bench lab` runs this."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import namedtuple

import gymnasium
from gymnasium.envs.box2d.lunar_lander import FPS, heuristic

LAB = os.path.abspath(sys.argv[1])
# No test or tuning has used it.
SEED = 907001

Timing = namedtuple("Timing", "cpu wall output")


def cpu_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def lab(command):
    """The best of three tries, since other work on the machine only ever adds time."""
    cpus, walls = [], []
    for _ in range(3):
        cpu, wall = cpu_of_children(), time.perf_counter()
        done = subprocess.run([LAB, *command.split()], stdout=subprocess.PIPE, check=True)
        cpus.append(cpu_of_children() - cpu)
        walls.append(time.perf_counter() - wall)
    return Timing(min(cpus), min(walls), done.stdout)


def show(what, figure, least=None, most=None):
    verdict = ""
    if least or most:
        met = figure >= least if least else figure <= most
        verdict = f"  {'met   ' if met else 'MISSED'}  {'≥' if least else '≤'} {least or most:,}"
    print(f"  {what:<68}{figure:>12,.{0 if figure >= 100 else 2}f}{verdict}", flush=True)


def playtest(options, threads=1):
    return lab(f"playtest {options} --threads {threads} --seed {SEED} --json")


def lunar_lander_rate():
    lander, steps, began = gymnasium.make("LunarLander-v3"), 0, time.process_time()
    for seed in range(SEED, SEED + 100):
        (state, _), over = lander.reset(seed=seed), False
        while not over:
            state, _, ended, stopped, _ = lander.step(heuristic(lander, state))
            steps, over = steps + 1, ended or stopped
    return steps / FPS / (time.process_time() - began)


def rates():
    print("Game seconds for each CPU second, on one thread")
    found = {}
    for game, runs, least in [
        ("retroburn", 1000, 200_000),
        ("barkeep", 1000, 200_000),
        ("jam-jars", 20_000, None),
        ("dustup", 100, 10_000),
    ]:
        options = f"{game} --player expert --runs {runs}"
        cpu, _, output = playtest(options)
        found[game] = json.loads(output)["seconds"] / cpu
        show(f"playtest {options}", found[game], least)
    theirs = lunar_lander_rate()
    show(f"Gymnasium {gymnasium.__version__}: LunarLander-v3 with its heuristic", theirs)
    show("Retroburn over LunarLander", found["retroburn"] / theirs, least=400)


def threads():
    print("Two threads over one, by the clock")
    for options in ["retroburn --runs 2000", "barkeep --runs 2000", "dustup --runs 200"]:
        one, two = playtest(options), playtest(options, threads=2)
        assert one.output == two.output
        show(f"playtest {options}", one.wall / two.wall, least=1.8)


def growth():
    print("CPU milliseconds at the usual size, and the cost of ten times the job over that")
    with open("long.toml", "w") as file:
        file.write("mugs = 9\ncustomer_speed_up = 0\nlast_gap = 1.5\n")
    long_run = f"run barkeep --player expert --tuning long.toml --seed {SEED}"
    for times in 1, 10:
        lab(f"{long_run} --seconds {180 * times} --record {180 * times}.fairstep")
        with open(f"{500 * times}.txt", "wb") as file:
            file.write(lab(f"deal --fruits 12 --count {500 * times} --seed {SEED}").output)
    for what, command, size in [
        ("run barkeep, {} s", long_run + " --seconds {}", 180),
        ("verify that run", "verify {}.fairstep", 180),
        ("deal {} shelves of 12 fruits", f"deal --fruits 12 --seed {SEED} --count {{}}", 500),
        ("solve those shelves", "solve {}.txt", 500),
        ("playtest retroburn, {} runs", "playtest retroburn --threads 1 --runs {}", 200),
        (
            "a sweep of {} values, 50 runs each",
            "playtest retroburn --threads 1 --runs 50 --sweep arrival_points=1:{}:1",
            4,
        ),
    ]:
        usual, tenfold = (lab(command.format(size * times)).cpu for times in (1, 10))
        show(what.format(size), usual * 1000)
        # A tenth to spare, for noise and for the luck of the further seeds.
        show("  ten times the job", tenfold / usual, most=11)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    rates()
    threads()
    growth()
