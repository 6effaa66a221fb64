"""Records what PyTorch's optimizers do to a 2-3-2 network:  python record_optimizers.py > optimizers.json"""

import json

import torch

BATCH = 4
OPTIMIZERS = {
    "sgd": lambda parameters: torch.optim.SGD(parameters, lr=0.03),
    "momentum": lambda parameters: torch.optim.SGD(parameters, lr=0.03, momentum=0.9),
    "adagrad": lambda parameters: torch.optim.Adagrad(parameters, lr=0.03, initial_accumulator_value=0.1),
    "adam": lambda parameters: torch.optim.Adam(parameters, lr=0.03),
}

torch.manual_seed(1)
inputs = torch.rand(20, 2) * 2 - 1
labels = (inputs[:, 0] * inputs[:, 1] > 0).long()
start = [torch.rand(shape) - 0.5 for shape in [(3, 2), (2, 3), (3,), (2,)]]


def flat(tensors):
    return [round(value, 8) for tensor in tensors for value in tensor.flatten().tolist()]


def record(name, penalty):
    first, second, first_bias, second_bias = parameters = [each.clone().requires_grad_() for each in start]
    optimizer = OPTIMIZERS[name](parameters)
    recorded = {}
    for step in range(1, 101):
        rows = torch.arange((step - 1) * BATCH, step * BATCH) % len(inputs)
        logits = torch.tanh(inputs[rows] @ first.T + first_bias) @ second.T + second_bias
        loss = torch.nn.functional.cross_entropy(logits, labels[rows])
        loss = loss + penalty * sum(0.25 * w.abs().sum() + 0.75 * w.square().sum() for w in (first, second))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if step in (1, 2, 5, 10, 25, 50, 75, 100):
            recorded[step] = flat(parameters)
    link = (
        f"preset=softmax&networkShape=3&activation=tanh&order=inOrder&batchSize={BATCH}"
        f"&optimizer={name}&regularizationRate={penalty}&l1Ratio=0.25"
    )
    return {"link": link, "parameters": recorded}


runs = [record(name, penalty) for name in OPTIMIZERS for penalty in (0, 0.01)]
cases = {"pytorch": torch.__version__, "inputs": flat([inputs]), "labels": labels.tolist(), "start": flat(start)}
print(json.dumps({**cases, "runs": runs}))
