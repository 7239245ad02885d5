"""Examples as `npm run train` writes them, already in tokens, and their batches."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import torch

PADDING = -1
UNLABELLED = -1.0


class Labels(TypedDict):
    """The meaning of the network's inputs and outputs. It ships beside the weights."""

    roles: list[str]
    main_roles: int
    first_option_role: int
    heads: dict[str, list[str]]
    tags: list[str]


class Example(TypedDict):
    """A head, a tag or the options count toward the loss only where the example labels them."""

    ids: list[int]
    roles: list[int]
    heads: dict[str, dict[str, float]]
    options: list[int]
    tags: dict[str, list[int]]


@dataclass
class Batch:
    ids: torch.Tensor
    roles: torch.Tensor
    heads: dict[str, torch.Tensor]
    options: torch.Tensor
    tags: torch.Tensor


def read_examples(file: Path) -> list[Example]:
    with file.open(encoding="utf8") as lines:
        return [json.loads(line) for line in lines]


def group_by_length(examples: list[Example], tokens: int, rng: random.Random) -> list[list[Example]]:
    """Shuffled groups of about `tokens` tokens, each of one length, so that little work goes on padding."""
    groups: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: len(example["ids"]) + 2 * rng.random()):
        length = len(example["ids"])
        if (len(groups[-1]) + 1) * (length + 8) > tokens:
            groups.append([])
        groups[-1].append(example)
    rng.shuffle(groups)
    return groups


def to_batch(group: list[Example], labels: Labels) -> Batch:
    rows, length = len(group), max(len(example["ids"]) for example in group)
    batch = Batch(
        ids=torch.zeros(rows, length, dtype=torch.long),
        roles=torch.full((rows, length), PADDING),
        heads={head: torch.zeros(rows, len(names)) for head, names in labels["heads"].items()},
        options=torch.full((rows, len(labels["roles"]) - labels["first_option_role"]), UNLABELLED),
        tags=torch.full((rows, length, len(labels["tags"])), UNLABELLED),
    )
    for row, example in enumerate(group):
        batch.ids[row, : len(example["ids"])] = torch.tensor(example["ids"])
        batch.roles[row, : len(example["ids"])] = torch.tensor(example["roles"])
        batch.options[row, : len(example["options"])] = torch.tensor(example["options"])
        for head, shares in example["heads"].items():
            for name, share in shares.items():
                batch.heads[head][row, labels["heads"][head].index(name)] = share
        for tag, marks in example["tags"].items():
            # The first token opens the passage, and stands for no text.
            batch.tags[row, 1 : 1 + len(marks), labels["tags"].index(tag)] = torch.tensor(marks)
    return batch
