"""Makes each head's probabilities honest, on rows that were not trained on."""

import random

import torch

from .examples import Example, group_by_length, to_batch
from .networks import Network, head_slices

SHARPNESSES = torch.linspace(0.2, 1.5, 66)


@torch.no_grad()
def calibrate(network: Network, table: torch.Tensor, examples: list[Example]) -> None:
    """Temperature scaling: multiplies each head's logits by the one number that best fits the labels."""
    network.eval()
    batches = [to_batch(group, network.labels) for group in group_by_length(examples, 2000, random.Random(0))]
    logits = torch.cat([network(table[batch.ids], batch.roles).heads for batch in batches])
    for head, classes in head_slices(network.labels).items():
        wanted = torch.cat([batch.heads[head] for batch in batches])
        labelled = wanted.sum(1) > 0
        if head not in network.HEAD_WEIGHTS or not labelled.any():
            continue
        given, wanted = logits[labelled, classes], wanted[labelled]
        fits = ((SHARPNESSES[:, None, None] * given).log_softmax(-1) * wanted).sum((1, 2))
        sharpness = SHARPNESSES[fits.argmax()]
        network.classes.weight[classes] *= sharpness
        network.classes.bias[classes] *= sharpness
        right = (given.argmax(1) == wanted.argmax(1)).float().mean()
        print(f"{head}: {right:.1%} right of {len(given)}, logits scaled by {sharpness:.2f}")
