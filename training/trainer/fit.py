"""One pass over the examples."""

import random
import time
from collections import defaultdict
from collections.abc import Callable

import torch
from torch.nn import functional

from .examples import UNLABELLED, Batch, Example, group_by_length, to_batch
from .networks import FAR_BELOW, Logits, Network, head_slices

TOKENS_PER_BATCH = 900
TAG_WEIGHT = 0.2
OPTION_WEIGHT = 0.5
RANKING_WEIGHT = 1.0


def losses(logits: Logits, batch: Batch, network: Network) -> dict[str, torch.Tensor]:
    """Each loss is a sum over the rows that label it."""
    slices = head_slices(network.labels)
    parts = {
        head: -weight * (batch.heads[head] * logits.heads[:, slices[head]].log_softmax(-1)).sum()
        for head, weight in network.HEAD_WEIGHTS.items()
    }
    for name, given, wanted, weight in [
        ("options", logits.options, batch.options, OPTION_WEIGHT),
        ("tags", logits.tags, batch.tags, TAG_WEIGHT),
    ]:
        if given.numel():
            labelled = wanted != UNLABELLED
            loss = functional.binary_cross_entropy_with_logits(given[labelled], wanted[labelled], reduction="sum")
            parts[name] = weight * loss
    if logits.options.numel():
        # The picked options also compete with the others on their card.
        ranked = logits.options.masked_fill(batch.options == UNLABELLED, FAR_BELOW).log_softmax(-1)
        picked = batch.options.clamp(min=0)
        parts["ranking"] = -RANKING_WEIGHT * (ranked * picked / picked.sum(1, keepdim=True).clamp(min=1)).sum()
    return parts


def fit(
    network: Network,
    optimizer: torch.optim.Optimizer,
    table: torch.Tensor,
    examples: list[Example],
    rate_at: Callable[[float], float],
    seed: int,
) -> None:
    """`rate_at` takes how far the pass has come, from 0 to 1, and gives the share of the full learning rate."""
    torch.manual_seed(seed)
    groups = group_by_length(examples, TOKENS_PER_BATCH, random.Random(seed))
    totals: defaultdict[str, float] = defaultdict(float)
    started = time.monotonic()
    network.train()
    for step, group in enumerate(groups, 1):
        for settings in optimizer.param_groups:
            settings["lr"] = settings["full_lr"] * rate_at(step / len(groups))
        batch = to_batch(group, network.labels)
        parts = losses(network(table[batch.ids], batch.roles), batch, network)
        (torch.stack(list(parts.values())).sum() / len(group)).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimizer.step()
        optimizer.zero_grad()
        for name, loss in parts.items():
            totals[name] += loss.item() / 100
        if step % 100 == 0:
            shown = " ".join(f"{name} {loss:.2f}" for name, loss in totals.items() if loss)
            print(f"{step}/{len(groups)} at {time.monotonic() - started:.0f} s: {shown}", flush=True)
            totals.clear()
