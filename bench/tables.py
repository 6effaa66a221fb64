"""Times nnlab on tables: training against scikit-learn and PyTorch, and reading large files.

    python3 bench/tables.py train
    python3 bench/tables.py read [FILE ...]

Every figure is processor time on one thread. Without files, `read` makes one table of decimals and
one of small whole numbers.
"""

import argparse
import os
import subprocess
import tempfile
import time
import warnings
from pathlib import Path

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"

import numpy as np

SHAPES = [(11, 16, 16, 6), (64, 64, 10), (784, 128, 10)]
ROWS = 3200
BATCH = 32
RATE = 0.01
REPEATS = 3


def run_nnlab(program, *arguments):
    """The seconds and the peak bytes of one command."""
    process = subprocess.Popen([program, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"nnlab {arguments[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024


def best_time(work):
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def make_data(shape):
    random = np.random.default_rng(1)
    inputs = random.standard_normal((ROWS, shape[0])).round(3).astype(np.float32)
    labels = (inputs @ random.standard_normal((shape[0], shape[-1]))).argmax(axis=1)
    return inputs, labels


def time_nnlab(program, folder, shape, inputs, labels):
    path = folder / "train.csv"
    np.savetxt(path, np.column_stack([inputs, labels]), delimiter=",", fmt="%.6g")
    link = (
        f"networkShape={','.join(map(str, shape[1:-1]))}&optimizer=sgd&learningRate={RATE}"
        f"&batchSize={BATCH}&regularization=none&percTrainData=99&problem=classification"
    )
    epochs = 20_000 // (shape[0] + 40)

    def seconds(count):
        command = ["train", link, "--data", path, "--epochs", count, "--threads", 1, "--json"]
        return min(run_nnlab(program, *command)[0] for _ in range(REPEATS))

    return (seconds(epochs) - seconds(0)) / (epochs * (0.99 * ROWS - shape[-1]))


def time_scikit_learn(shape, inputs, labels, epochs=10):
    from sklearn.neural_network import MLPClassifier

    model = MLPClassifier(
        shape[1:-1], solver="sgd", momentum=0, alpha=0, batch_size=BATCH, learning_rate_init=RATE,
        max_iter=epochs, n_iter_no_change=epochs,
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return best_time(lambda: model.fit(inputs, labels)) / (epochs * ROWS)


def time_pytorch(shape, inputs, labels, epochs=5):
    import torch

    torch.set_num_threads(1)
    layers = []
    for width, next_width in zip(shape, shape[1:]):
        layers += [torch.nn.Linear(width, next_width), torch.nn.ReLU()]
    model = torch.nn.Sequential(*layers[:-1])
    optimizer = torch.optim.SGD(model.parameters(), lr=RATE)
    inputs, labels = torch.from_numpy(inputs), torch.from_numpy(labels)

    def train():
        for _ in range(epochs):
            for batch in torch.randperm(ROWS).split(BATCH):
                optimizer.zero_grad()
                torch.nn.functional.cross_entropy(model(inputs[batch]), labels[batch]).backward()
                optimizer.step()

    return best_time(train) / (epochs * ROWS)


def bench_training(program, folder):
    print(f"{'µs a row':<12}{'nnlab':>8}{'scikit-learn':>14}{'PyTorch':>9}{'ratio':>8}")
    for shape in SHAPES:
        data = make_data(shape)
        ours = time_nnlab(program, folder, shape, *data)
        peers = time_scikit_learn(shape, *data), time_pytorch(shape, *data)
        print(
            f"{'-'.join(map(str, shape)):<12}{ours * 1e6:8.2f}{peers[0] * 1e6:14.2f}"
            f"{peers[1] * 1e6:9.2f}{min(peers) / ours:7.1f}x"
        )


def make_files(folder):
    random = np.random.default_rng(1)
    labels = random.integers(0, 6, (2000, 1))
    tables = {
        "decimals.csv": (random.random((2000, 11)) * 20).round(2),
        "counts.csv": random.integers(-10, 17, (2000, 64)).clip(0),
    }
    for name, inputs in tables.items():
        np.savetxt(folder / name, np.hstack([inputs, labels]), delimiter=",", fmt="%g")
    return [folder / name for name in tables]


def write_repeated(source, path, megabytes):
    first, rest = source.read_bytes().split(b"\n", 1)
    with path.open("wb") as file:
        file.write(first + b"\n")
        for _ in range(megabytes * 10**6 // len(rest)):
            file.write(rest)
    return path.stat().st_size


def bench_reading(program, folder, files):
    """`data` judges every cell. `train` also encodes, splits, scales and scores the rows."""
    path = folder / "large.csv"
    commands = {
        "data": ["data", path],
        "train": ["train", "networkShape=&epochs=0", "--data", path, "--threads", 1, "--json"],
    }
    print(f"{'at 200 MB':<34}{'MB/s':>6}{'memory/size':>13}{'time over 20 MB':>17}")
    for source in files or make_files(folder):
        costs = {name: [] for name in commands}
        for megabytes in (20, 200):
            size = write_repeated(source, path, megabytes)
            for name, command in commands.items():
                costs[name].append(min(run_nnlab(program, *command) for _ in range(REPEATS)))
        for name, ((small, _), (seconds, memory)) in costs.items():
            print(
                f"{source.name + ', ' + name:<34}{size / seconds / 1e6:6.0f}{memory / size:13.2f}"
                f"{seconds / small:16.1f}x"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["train", "read"])
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--program", default="build/nnlab")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.part == "train":
            bench_training(arguments.program, Path(folder))
        else:
            bench_reading(arguments.program, Path(folder), arguments.files)


if __name__ == "__main__":
    main()
