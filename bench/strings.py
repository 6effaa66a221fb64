"""Times `nnlab strings` against the same work in PyTorch, each on one core.

Usage: python bench/strings.py [PATH_TO_NNLAB] [TRIALS]

Both sides train the multi-track network on 700 strings a trial, and score 1,000 test strings at
the same 20 points. PyTorch is given its strings ready made; nnlab's time includes making them.
"""

import json
import resource
import subprocess
import sys
import time

import torch
from torch.nn import functional

EXAMPLES, TESTS, INPUTS, RATE = 700, 1000, 182, 0.25


def run(*command):
    """The command's JSON, and the processor seconds that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run([*map(str, command), "--json"], capture_output=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return json.loads(output), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def draw(nnlab, trials):
    """The inputs that are 1, as trial x string x position, and the labels."""
    strings = run(nnlab, "strings", "sample", "--count", trials * (EXAMPLES + TESTS))[0]["strings"]
    letters = torch.tensor([list(string["text"].encode()) for string in strings]) - ord("A")
    labels = torch.tensor([string["scheme"] == "B" for string in strings]).long()
    return (letters + 26 * torch.arange(7)).view(trials, -1, 7), labels.view(trials, -1)


def start(*trials):
    weights = [0.01 * torch.randn(*trials, INPUTS, width) for width in (INPUTS, 2, 2)]
    return [*weights, torch.zeros(*trials, INPUTS), torch.zeros(*trials, 2)]


def usual(ones, labels, points):
    """As the network is usually written: one trial at a time, with autograd."""
    last = []
    for own_ones, y in zip(ones, labels):
        x = torch.zeros(len(y), INPUTS).scatter_(1, own_ones, 1)
        w, u, v, c, b = parameters = [each.requires_grad_() for each in start()]
        optimizer = torch.optim.SGD(parameters, RATE)

        def logits(x):
            return ((x @ w + c).relu() @ u + b).relu() + x @ v + b

        for step in range(EXAMPLES):
            optimizer.zero_grad()
            functional.cross_entropy(logits(x[step : step + 1]), y[step : step + 1]).backward()
            optimizer.step()
            if step + 1 in points:
                with torch.no_grad():
                    accuracy = (logits(x[EXAMPLES:]).argmax(1) == y[EXAMPLES:]).float().mean()
        last.append(accuracy)
    return torch.stack(last).mean().item()


def tuned(ones, labels, points):
    """All trials at once, with sparse inputs and gradients written by hand."""
    trials = len(ones)
    w, u, v, c, b = start(trials)
    w, v = w.view(-1, INPUTS), v.view(-1, 2)
    rows = ones + INPUTS * torch.arange(trials).view(-1, 1, 1)

    def summed(rows, weights):
        return functional.embedding_bag(rows, weights, mode="sum")

    def score(trial):
        tests = rows[trial, EXAMPLES:]
        track = torch.addmm(b[trial], summed(tests, w).add_(c[trial]).relu_(), u[trial]).relu_()
        guesses = (track + summed(tests, v) + b[trial]).argmax(1)
        return (guesses == labels[trial, EXAMPLES:]).float().mean()

    for step in range(EXAMPLES):
        x = rows[:, step].contiguous()
        hidden = summed(x, w).add_(c).relu_()
        track = (torch.bmm(hidden[:, None], u)[:, 0] + b).relu_()
        delta = (track + summed(x, v) + b).softmax(1) - functional.one_hot(labels[:, step], 2)
        delta *= -RATE
        track_delta = delta * (track > 0)
        hidden_delta = torch.bmm(u, track_delta[:, :, None])[:, :, 0] * (hidden > 0)
        u.baddbmm_(hidden[:, :, None], track_delta[:, None])
        w.index_add_(0, x.view(-1), hidden_delta.repeat_interleave(7, 0))
        v.index_add_(0, x.view(-1), delta.repeat_interleave(7, 0))
        c += hidden_delta
        b += delta + track_delta
        if step + 1 in points:
            accuracies = [score(trial) for trial in range(trials)]
    return torch.stack(accuracies).mean().item()


def main(nnlab="build/nnlab", trials=200):
    torch.set_num_threads(1)
    torch.manual_seed(1)
    for schemes in ("A,B", "C,D"):
        seconds = run(nnlab, "strings", "sample", "--schemes", schemes, "--count", 10**6)[1]
        print(f"strings sample {schemes}: {10**6 / seconds:,.0f} strings a second")
    options = f"--model multi-track --examples {EXAMPLES} --trials {trials} --threads 1"
    race, ours = run(nnlab, "strings", "race", *options.split())
    points = {point["examples"] for point in race["models"][0]["curve"]}
    print(f"nnlab: {ours:.2f} s for {len(points)} points, accuracy {race['models'][0]['mean']:.4f}")
    data = draw(nnlab, int(trials))
    for peer in (usual, tuned):
        began = time.process_time()
        accuracy = peer(*data, points)
        seconds = time.process_time() - began
        print(f"PyTorch, {peer.__name__}: {seconds:.2f} s ({seconds / ours:.1f}x), accuracy {accuracy:.4f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
