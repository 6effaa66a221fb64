#!/usr/bin/env python3
"""Times nnlab beside the JAX peer, and against itself where a run could be slow.

    python bench/many_runs.py [--seeds 256] [--drawn 24] [--draw-seed 1] [--program build/nnlab]

Run it with a Python that has JAX. Every figure is a ratio from this one run. nnlab is timed as a
whole process; the peer's figure is its training time alone, without starting, making its data or
compiling. The last ratio leaves nnlab's start and data out too, by taking away a run of 0 epochs.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean

FEATURES = ["x", "y", "xSquared", "ySquared", "xTimesY", "sinX", "sinY"]
SETUPS = [  # shape, features, training per cent, batch size
    ("8,8", ["x", "y"], 50, 10),
    ("4,3", ["x", "y", "xSquared", "ySquared"], 70, 10),
    ("7", ["x", "y", "xTimesY", "sinX", "sinY"], 90, 2),
    ("8,8,8,8,8,8", FEATURES, 50, 10),
]
DEEP = "dataset=spiral&networkShape=8,8,8,8,8,8"
DYING = {  # A run whose values die away, and a healthy one of the same shape.
    "tanh 8, batch 1": ("dataset=spiral&networkShape=8&batchSize=1", "&learningRate=0.00001", ""),
    "six layers, L2 0.1": (DEEP, "", "&regularization=L2&regularizationRate=0.1"),
    "six layers, L2 1": (DEEP, "", "&regularization=L2&regularizationRate=1"),
    "dead ReLUs": ("dataset=spiral&networkShape=8,8&activation=relu", "", "&learningRate=3"),
    "dead ReLUs, Adam": ("dataset=spiral&networkShape=8,8&activation=relu&optimizer=adam", "&learningRate=0.003", "&learningRate=3"),
}

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("--seeds", type=int, default=256)
parser.add_argument("--drawn", type=int, default=24, help="setups to draw from the Playground's menus")
parser.add_argument("--draw-seed", type=int, default=1)
parser.add_argument("--program", default=str(Path(__file__).parent.parent / "build/nnlab"))
args = parser.parse_args()
one_core = {min(os.sched_getaffinity(0))}


def pinned():
    os.sched_setaffinity(0, one_core)


def nnlab(link, seeds, threads=1):
    """The best of three: processor seconds on one thread, and else seconds on the clock."""
    command = [args.program, "train", link, "--json", f"--seeds={seeds}", f"--threads={threads}"]
    times = []
    for _ in range(3):
        began = time.perf_counter()
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, preexec_fn=pinned if threads == 1 else None)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, command
        times.append(usage.ru_utime + usage.ru_stime if threads == 1 else time.perf_counter() - began)
    return min(times)


def peer(shape, features, train, batch, seeds):
    command = [sys.executable, Path(__file__).with_name("jax_sweep.py"), f"--shape={shape}", f"--train={train}"]
    command += [f"--features={','.join(features)}", f"--batch={batch}", f"--seeds={seeds}"]
    return json.loads(subprocess.check_output(command, preexec_fn=pinned))["cpu_ms_per_run"]


def link_of(shape, features, train, batch):
    flags = "&".join(f"{name}={str(name in features).lower()}" for name in FEATURES)
    return f"dataset=spiral&networkShape={shape}&percTrainData={train}&batchSize={batch}&{flags}"


def compare(setup, seeds):
    ours, theirs = nnlab(link_of(*setup), seeds) * 1000 / seeds, peer(*setup, seeds)
    training = ours - nnlab(link_of(*setup) + "&epochs=0", seeds) * 1000 / seeds
    shape, features, train, batch = setup
    name = f"{shape:12} {len(features)} inputs, {train}%, batch {batch:2}"
    ratios = f"{theirs / ours:.2f}x; training alone {theirs / training:.2f}x"
    print(f"  {name}  nnlab {ours:6.3f} ms a run  JAX {theirs:6.3f}  {ratios}", flush=True)
    return theirs / ours


def draw(chance):
    shape = ",".join(str(chance.randint(1, 8)) for _ in range(chance.randint(0, 6)))
    return shape, chance.sample(FEATURES, chance.randint(1, 7)), 10 * chance.randint(1, 9), chance.randint(1, 30)


print(f"{args.seeds} seeds of 1,000 epochs on the spiral, one core")
print(f"  geometric mean {geometric_mean([compare(setup, args.seeds) for setup in SETUPS]):.2f}x")
dice = random.Random(args.draw_seed)
if args.drawn:
    print("Setups drawn from the Playground's menus")
    drawn = [compare(draw(dice), args.seeds) for _ in range(args.drawn)]
    print(f"  from {min(drawn):.2f}x to {max(drawn):.2f}x, geometric mean {geometric_mean(drawn):.2f}x")

spiral = link_of(*SETUPS[0])
single = (nnlab(spiral + "&epochs=21000", 1) - nnlab(spiral, 1)) * 1000 / 20
print(f"One 8-8 run, training time: {single:.1f} ms, {peer(*SETUPS[0], 1) / single:.2f}x the peer")
print(f"Two threads: {nnlab(spiral, args.seeds) / nnlab(spiral, args.seeds, 2):.2f}x one")
print("Cost against a healthy run")
for name, (base, healthy, dying) in DYING.items():
    print(f"  {name:20} {nnlab(base + dying, 32) / nnlab(base + healthy, 32):.2f}x")
