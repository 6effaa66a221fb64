"""Processor time on a usual input, and on one ten times larger in one direction.

Usage: python3 bench/scaling.py [--nnlab PATH] [WORD...]

With words, only the rows whose names hold one are run. Each time is the least of three, and the
exit status is 1 if any ratio is over 11.
"""

import argparse
import http.client
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

MOST_RATIO = 11
SPIRAL = "dataset=spiral&networkShape=7,5&epochs=100"
FAULTY = "dataset=xor&networkShape=5,3&learningRate=10&epochs=100"
CHALLENGE = {"nnlab_challenge": 1, "setup": FAULTY, "goal": "test_loss<=0.1", "menus": "any"}


def start(*arguments, stdout=subprocess.DEVNULL):
    return subprocess.Popen([NNLAB, *map(str, arguments)], stdout=stdout, stderr=subprocess.DEVNULL)


def seconds_of(process):
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"This failed: {' '.join(process.args)[:300]}")
    return usage.ru_utime + usage.ru_stime


def run(*arguments):
    """The processor seconds of a command."""
    return seconds_of(start(*arguments))


def train(*arguments):
    """The same for a command that trains. Threads would only share the time out."""
    return run(*arguments, "--threads", 1)


def write(text):
    with tempfile.NamedTemporaryFile("w", dir=".", suffix=".txt", delete=False) as file:
        file.write(text if isinstance(text, str) else json.dumps(text))
    return file.name


def table(rows=1000, columns=6):
    draw = random.Random(1).random
    points = ([draw() for _ in range(columns)] for _ in range(rows))
    lines = (",".join(f"{x:.4f}" for x in p) + (",a\n" if p[0] > p[1] else ",b\n") for p in points)
    return write("".join(lines))


def on_table(command, *more, **size):
    settings = ["--set", "networkShape=12", "--set", "learningRate=1", "--epochs", 3]
    return train(command, "--data", table(**size), *settings, *more)


def wide(width):
    """About 31 weights for each unit of width, with a fault that is the same at any width."""
    return f"dataset=gauss&networkShape=30,{width}&initZero=true&epochs=10"


def predict(*more, **size):
    path = table(**size)
    train("export", "--data", path, "--epochs", 0, "-o", "model.json")
    return run("predict", "model.json", path, *more)


def sweep(rows, *more):
    return train("sweep", "epochs=1", "--vary", f"noise=0:50:{rows}", "--seeds", 1, *more)


def merge(rows, shards):
    folder = Path(tempfile.mkdtemp(dir="."))
    for shard in range(1, shards + 1):
        sweep(rows, "--shard", f"{shard}/{shards}", "--part", folder / str(shard))
    return run("merge", *folder.iterdir(), "--json")


def grade(answers, *more, link="learningRate=0.{}"):
    rows = (f"Name {n},#dataset=xor&{link.format(n + 1)}\n" for n in range(answers))
    return train("grade", write(CHALLENGE), write("".join(rows)), "--json", *more)


def lesson(sections=1, rows=4, seeds=16):
    figure = {"kind": "curves", "seeds": seeds}
    figure["rows"] = [{"set": f"learningRate=0.{row + 1}"} for row in range(rows)]
    parts = [{"text": "It ends at {0/median/test_loss}.", "figure": figure}] * sections
    return train("lesson", write({"nnlab_lesson": 1, "setup": SPIRAL, "sections": parts}))


def schemes(count=2, transforms=1):
    def script(scheme):
        return f"cursor.moveTo({scheme // 26}).set('{chr(65 + scheme % 26)}');"

    return write([{"name": f"S{n}", "transforms": [script(n)] * transforms} for n in range(count)])


def sample(*more, count=200_000):
    return run("strings", "sample", "--count", count, *more)


def race(*more, trials=10):
    return train("strings", "race", "--trials", trials, *more)


def export(width, ending):
    return train("export", f"networkShape=300,{width}&epochs=0", "-o", f"model.{ending}")


def convert(width):
    export(width, "json")
    return run("export", "model.json", "-o", "model.onnx")


def serve(sessions, answers):
    """A study whose participants each give so many answers: (seconds, id, database)."""
    database = ["--database", Path(tempfile.mkdtemp(dir=".")) / "studies.db"]
    create = ["study", "create", "Test", "--window", 2000, "--questions", 2003, "--json", *database]
    study = json.load(start(*create, stdout=subprocess.PIPE).stdout)["id"]
    server = start("serve", "--port", 0, *database, stdout=subprocess.PIPE)
    address = server.stdout.readline().decode().split("/")[2]
    connection = http.client.HTTPConnection(address)

    def call(path, **fields):
        connection.request("POST", f"/api/{path}", json.dumps(fields))
        reply = connection.getresponse()
        assert reply.status == 200, reply.read()
        reply.read()

    try:
        for session in range(sessions):
            call("start", study=study, token=f"{session:016}")
            for number in range(answers):
                call("answer", token=f"{session:016}", number=number + 1, choice=number % 2)
    finally:
        server.terminate()
    return seconds_of(server), study, database


def study(command, sessions, answers, *more):
    _, study_id, database = serve(sessions, answers)
    return run("study", command, study_id, *database, *more)


# What grows, its usual size, and the seconds at a size.
ROWS = [
    ("train: seeds", 170, lambda n: train("train", SPIRAL, "--seeds", n)),
    ("train: seeds as JSON", 3000, lambda n: train("train", "epochs=1", "--seeds", n, "--json")),
    ("train: epochs", 1000, lambda n: train("train", SPIRAL, "--seeds", 3, "--epochs", n)),
    ("train: points of curves", 1000, lambda n: train("train", SPIRAL, "--epochs", n, "--curves", "c.csv", "--curve-points", n)),
    ("train: weights", 100, lambda n: train("train", f"networkShape=300,{n}&epochs=10")),
    ("train: batch size", 100, lambda n: train("train", "preset=softmax&updates=1000", "--set", f"batchSize={n}")),
    ("train: rows of a table", 50_000, lambda n: on_table("train", rows=n)),
    ("train: columns of a table", 300, lambda n: on_table("train", columns=n)),
    ("data: rows", 100_000, lambda n: run("data", table(rows=n))),
    ("data: columns", 300, lambda n: run("data", table(columns=n))),
    ("predict: rows", 50_000, lambda n: predict(rows=n)),
    ("predict: rows as JSON", 50_000, lambda n: predict("--json", rows=n)),
    ("predict: columns", 300, lambda n: predict(columns=n)),
    ("sweep: seeds", 32, lambda n: train("sweep", SPIRAL, "--vary", "batchSize=3,17", "--seeds", n)),
    ("sweep: rows", 1000, lambda n: sweep(n, "--json")),
    ("sweep: rows as CSV", 1000, lambda n: sweep(n, "--csv", "-")),
    ("sweep: shapes", 20, lambda n: train("sweep", "epochs=1", "--vary", "networkShape=" + ",".join(f"{1 + k % 20}-{20 - k // 20}" for k in range(n)))),
    ("sweep: rows of a table", 2000, lambda n: on_table("sweep", "--vary", "batchSize=3,17", rows=n)),
    ("merge: rows", 1000, lambda n: merge(n, 2)),
    ("merge: shards", 4, lambda n: merge(2000, n)),
    ("diagnose: seeds", 16, lambda n: train("diagnose", FAULTY, "--seeds", n)),
    ("diagnose: weights", 30, lambda n: train("diagnose", wide(n))),
    ("diagnose: rows of a table", 2000, lambda n: on_table("diagnose", rows=n)),
    ("repair: budget", 1000, lambda n: train("repair", FAULTY, "--budget", n)),
    ("repair: seeds", 256, lambda n: train("repair", FAULTY, "--budget", 500, "--seeds", n)),
    ("repair: weights", 30, lambda n: train("repair", wide(n), "--budget", 200, "--seeds", 32)),
    ("repair: rows of a table", 500, lambda n: on_table("repair", "--goal", "test_loss<=0.1", "--budget", 200, "--seeds", 32, rows=n)),
    ("measure: seeds", 100, lambda n: train("measure", SPIRAL, "--seeds", n)),
    ("measure: weights", 100, lambda n: train("measure", f"networkShape=300,{n},300&epochs=1")),
    ("measure: layers", 1, lambda n: train("measure", f"networkShape=200{',200' * n}&epochs=1")),
    ("measure: rows of a table", 20_000, lambda n: on_table("measure", rows=n)),
    ("measure: columns of a table", 100, lambda n: on_table("measure", columns=n)),
    ("grade: answers", 100, grade),
    ("grade: equal answers", 1000, lambda n: grade(n, link="learningRate=0.1")),
    ("grade: seeds", 16, lambda n: grade(30, "--seeds", n)),
    ("lesson: seeds", 16, lambda n: lesson(seeds=n)),
    ("lesson: rows", 8, lambda n: lesson(rows=n)),
    ("lesson: sections", 3, lambda n: lesson(sections=n)),
    ("strings sample: strings", 100_000, lambda n: sample(count=n)),
    ("strings sample: schemes", 16, lambda n: sample("--schemes", schemes(count=n))),
    ("strings sample: transforms", 6, lambda n: sample("--schemes", schemes(transforms=n))),
    ("strings race: trials", 10, lambda n: race(trials=n)),
    ("strings race: examples", 200, lambda n: race("--examples", n, trials=3)),
    ("strings race: schemes", 4, lambda n: race("--schemes", schemes(count=n), trials=3)),
    ("strings race: letters", 3, lambda n: race("--schemes", schemes(), "--length", n)),
    ("export: weights as a model", 100, lambda n: export(n, "json")),
    ("export: weights as ONNX", 100, lambda n: export(n, "onnx")),
    ("export: weights as PyTorch", 100, lambda n: export(n, "py")),
    ("export: weights of a saved model", 100, convert),
    ("export: rows as CSV", 20_000, lambda n: on_table("export", "-o", "data.csv", rows=n)),
    ("export: rows as PyTorch", 20_000, lambda n: on_table("export", "-o", "data.py", rows=n)),
    ("serve: sessions", 200, lambda n: serve(n, 0)[0]),
    ("serve: answers in a session", 200, lambda n: serve(1, n)[0]),
    ("study results: sessions", 20, lambda n: study("results", n, 10)),
    ("study export: sessions", 20, lambda n: study("export", n, 10, "--json")),
    ("study export: answers in a session", 200, lambda n: study("export", 1, n)),
]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--nnlab", default="build/nnlab")
parser.add_argument("words", nargs="*", default=[""])
options = parser.parse_args()
NNLAB = os.path.abspath(shutil.which(options.nnlab))

worst = 0
print("| What grows | From | Seconds | At ten times | Ratio |\n|---|---|---|---|---|")
for name, usual, seconds_at in ROWS:
    if not any(word in name for word in options.words):
        continue
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        small, large = (min(seconds_at(size) for _ in range(3)) for size in (usual, 10 * usual))
    worst = max(worst, large / small)
    print(f"| {name} | {usual:,} | {small:.3f} | {large:.3f} | {large / small:.1f} |", flush=True)
sys.exit(worst > MOST_RATIO)
