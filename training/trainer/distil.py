"""Lets the encoder label messages, so that the quick network learns some of what the encoder knows."""

import random

import torch

from .examples import Example, group_by_length, to_batch
from .networks import Encoder, head_slices


@torch.no_grad()
def label_messages(encoder: Encoder, table: torch.Tensor, examples: list[Example]) -> list[Example]:
    """Each example, with the encoder's chances as its labels. Which gap it is counts only as far as there is one."""
    encoder.eval()
    names, slices = encoder.labels["heads"], head_slices(encoder.labels)
    labelled: list[Example] = []
    for group in group_by_length(examples, 4000, random.Random(0)):
        batch = to_batch(group, encoder.labels)
        for example, logits in zip(group, encoder(table[batch.ids], batch.roles).heads, strict=True):
            heads = {
                head: dict(zip(names[head], logits[slices[head]].softmax(0).tolist(), strict=True))
                for head in ["need", "gap", "danger"]
            }
            missing = heads["need"]["missing"]
            heads["gap"] = {gap: missing * chance for gap, chance in heads["gap"].items() if chance > 0.05}
            labelled.append({**example, "heads": heads})
    return labelled
