"""Fits the heads alone, before any layer is tuned.

Tuning the layers under heads that know nothing yet wears away what the base knew: after one pass, the gap was then
named for 29% of the tuning rows, where a head on the untouched base names it for about 60%.
"""

import random

import torch
from torch.nn import functional

from .examples import Example, group_by_length, to_batch
from .networks import Encoder, head_slices

ROWS_PER_CLASS = 40
LEAST_ROWS = 500
WEIGHT_DECAY = 0.01


def fit_linear(features: torch.Tensor, wanted: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Softmax regression on standardised features. The weights and biases that it gives take the raw ones."""
    mean, spread = features.mean(0), features.std(0)
    standard = (features - mean) / spread
    weight = torch.zeros(wanted.shape[1], features.shape[1], requires_grad=True)
    bias = torch.zeros(wanted.shape[1], requires_grad=True)
    optimizer = torch.optim.LBFGS([weight, bias], max_iter=40, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        # With few classes the right features are not there yet, so the fit is kept mild.
        decay = WEIGHT_DECAY * max(1, 50 / wanted.shape[1])
        total = functional.cross_entropy(standard @ weight.T + bias, wanted) + decay * weight.square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    raw = weight.detach() / spread
    return raw, bias.detach() - raw @ mean


def probe_heads(encoder: Encoder, table: torch.Tensor, examples: list[Example]) -> None:
    rng = random.Random(0)
    for head in encoder.HEAD_WEIGHTS:
        classes = head_slices(encoder.labels)[head]
        labelled = [example for example in examples if head in example["heads"]]
        count = min(len(labelled), max(LEAST_ROWS, ROWS_PER_CLASS * (classes.stop - classes.start)))
        batches = [to_batch(group, encoder.labels) for group in group_by_length(rng.sample(labelled, count), 2000, rng)]
        with torch.no_grad():
            features = torch.cat([encoder.read(table[batch.ids], batch.roles)[1][:, 0] for batch in batches])
        fitted = fit_linear(features, torch.cat([batch.heads[head] for batch in batches]))
        encoder.classes.weight.data[classes], encoder.classes.bias.data[classes] = fitted
