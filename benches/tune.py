"""Times `rank`, and `tune` beside Optuna over `playtest`. `scripts/bench tune` runs this."""

import json
import math
import os
import re
import subprocess
import sys
import warnings

import optuna

LAB = sys.argv[1]
# The search has not been tuned to these.
BRIEFS = [
    ("barkeep", ["newcomer:length:median=240", "expert:length:median<480"]),
    ("barkeep", ["regular:rounds_cleared_in_a_game:mean=3", "newcomer:length:p10>70"]),
    ("barkeep", ["expert:length:mean=300", "expert:score:median=100000"]),
    ("retroburn", ["newcomer:sites_landed:mean=5", "regular:fuel_used_to_land:mean<45"]),
    ("retroburn", ["expert:length:median=300", "newcomer:first_tries_that_land:mean=0.7"]),
]
# The runs of one of Optuna's trials, and those that check any preset, on seeds that no search has.
TRIAL_RUNS, CHECK_RUNS, CHECK_SEED = 32, 500, 907_000_001
# Optuna is given up on after this many times what `tune` took.
PATIENCE = 6


def cpu():
    return sum(os.times()[:4])


def lab(*words):
    done = subprocess.run([LAB, *map(str, words)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    return done.stdout


def miss(game, goals, changes, runs, seed):
    """Zero if every goal is met, and otherwise by how much they are missed."""
    sets = [f"--set={field}={value}" for field, value in changes.items()]
    reports, total = {}, 0
    for goal in goals:
        player, name, statistic, sign, number = re.fullmatch(r"(\w+):(\w+):(\w+)([=<>])(.+)", goal).groups()
        if player not in reports:
            options = ["--player", player, "--runs", runs, "--seed", seed, "--threads", 1, "--json"]
            reports[player] = json.loads(lab("playtest", game, *sets, *options))
        report = reports[player]
        own = {figure["name"].lower().replace(" ", "_"): figure for figure in report["measures"]}
        ratio = max((report | own)[name][statistic] or 0, 1e-3) / float(number)
        is_met = {"=": abs(ratio - 1) <= 0.05, "<": ratio < 1, ">": ratio > 1}[sign]
        total += 0 if is_met else abs(math.log(ratio))
    return total


def fields_of(game):
    """Each field's default, and a range from half of that to twice it."""
    pattern = r"\((-?[\d.]+) to (-?[\d.]+)[^(]*\)\n(\w+) = (\S+)"
    found = [(name, json.loads(value), float(low), float(high)) for low, high, name, value in re.findall(pattern, lab("tuning", game))]
    return {name: (value, max(low, value / 2), min(high, value * 2)) for name, value, low, high in found if value > 0}


def with_optuna(game, goals, sampler_of, limit):
    """How many fields its first preset that holds has changed, or None."""
    fields, began = fields_of(game), cpu()
    defaults = {name: value for name, (value, *_) in fields.items()}
    study = optuna.create_study(sampler=sampler_of(defaults))
    study.enqueue_trial(defaults)
    while cpu() - began < limit:
        trial = study.ask()
        values = {
            name: trial.suggest_int(name, math.ceil(low), int(high)) if isinstance(value, int) else trial.suggest_float(name, low, high, log=True)
            for name, (value, low, high) in fields.items()
        }
        missed = miss(game, goals, values, TRIAL_RUNS, 1) or miss(game, goals, values, CHECK_RUNS, CHECK_SEED)
        if not missed:
            return sum(values[name] != defaults[name] for name in values)
        study.tell(trial, missed)


warnings.simplefilter("ignore", FutureWarning)
optuna.logging.set_verbosity(optuna.logging.ERROR)
SAMPLERS = {
    "TPE": lambda _: optuna.samplers.TPESampler(seed=1),
    "CMA-ES": lambda defaults: optuna.samplers.CmaEsSampler(x0=defaults, seed=1),
}

print("rank, in CPU seconds on one thread")
for game in ["barkeep", "retroburn", "jam-jars", "dustup"]:
    began = cpu()
    lab("rank", game, "--figure", "length", "--player", "expert", "--threads", 1)
    print(f"  {game:10} {cpu() - began:.1f}", flush=True)

print("To a preset that holds on new seeds, in CPU seconds on one thread")
for game, goals in BRIEFS:
    began = cpu()
    changes = json.loads(lab("tune", game, "--goal", *goals, "--threads", 1, "--json"))["changes"]
    own = cpu() - began
    verdict = "MISSES" if miss(game, goals, changes, CHECK_RUNS, CHECK_SEED) else "holds"
    print(f"  {game} {' '.join(goals)}\n    tune   {own:5.1f}, {len(changes)} fields, {verdict}", flush=True)
    for name, sampler_of in SAMPLERS.items():
        began = cpu()
        count = with_optuna(game, goals, sampler_of, PATIENCE * own)
        took = cpu() - began
        print(f"    {name:6} {took:5.1f}, {f'{count} fields' if count else 'none found'}: {took / own:.1f} times", flush=True)
