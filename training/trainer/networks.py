"""The encoder, and the quick network that stands in front of it. Both take vectors from the one vocabulary table."""

from typing import ClassVar, NamedTuple

import torch
from torch import nn
from transformers import BertModel

from .examples import PADDING, Labels

# The lowest layers stay as they are, which saves a sixth of the time.
FROZEN_LAYERS = 3
FAR_BELOW = -1e4
# How much it counts that an option means what the reply does, which the base can tell from the start.
LIKENESS = 12


class Logits(NamedTuple):
    heads: torch.Tensor
    options: torch.Tensor
    tags: torch.Tensor


def head_slices(labels: Labels) -> dict[str, slice]:
    """Where each head's classes lie in `Logits.heads`."""
    slices, start = {}, 0
    for head, names in labels["heads"].items():
        slices[head] = slice(start, start + len(names))
        start += len(names)
    return slices


class Network(nn.Module):
    """Reads passages, each token with the role of its passage, and gives every head's logits."""

    # The heads that it learns. What decides the most weighs the most in the loss.
    HEAD_WEIGHTS: ClassVar[dict[str, float]]

    def __init__(self, labels: Labels, width: int) -> None:
        super().__init__()
        self.labels = labels
        self.classes = nn.Linear(width, sum(len(names) for names in labels["heads"].values()))

    def is_main(self, roles: torch.Tensor) -> torch.Tensor:
        return (roles != PADDING) & (roles < self.labels["main_roles"])


class Encoder(Network):
    HEAD_WEIGHTS: ClassVar = {
        "need": 3.0,
        "gap": 0.6,
        "danger": 1.0,
        "intent": 1.2,
        "scope": 0.5,
        "target": 0.5,
        "topic": 0.4,
    }

    def __init__(self, base: BertModel, labels: Labels) -> None:
        width = base.config.hidden_size
        super().__init__(labels, width)
        self.positions = base.embeddings.position_embeddings.requires_grad_(False)
        self.token_types = base.embeddings.token_type_embeddings.requires_grad_(False)
        self.norm = base.embeddings.LayerNorm.requires_grad_(False)
        self.frozen = nn.ModuleList(list(base.encoder.layer)[:FROZEN_LAYERS]).requires_grad_(False)
        for layer in self.frozen.modules():
            if isinstance(layer, nn.Dropout):
                layer.p = 0
        self.tuned = nn.ModuleList(list(base.encoder.layer)[FROZEN_LAYERS:])
        self.roles = nn.Embedding(len(labels["roles"]), width)
        self.echoes = nn.Linear(6, width, bias=False)
        self.lone_role = labels["first_option_role"] - 1
        self.option = nn.Linear(width, 2 + len(labels["roles"]) - labels["first_option_role"])
        self.from_end = nn.Linear(width, 2)
        self.closeness = nn.Linear(2, width, bias=False)
        self.naming = nn.Linear(width, 2)
        self.named = nn.Linear(2, width, bias=False)
        self.pointer = nn.Linear(width, width, bias=False)
        self.tags = nn.Linear(width, len(labels["tags"]))
        for layer in [self.option, self.from_end, self.closeness, self.naming, self.named, self.pointer]:
            nn.init.zeros_(layer.weight)
        nn.init.ones_(self.naming.bias)
        nn.init.constant_(self.tags.bias, -4)
        nn.init.normal_(self.roles.weight, std=0.03)
        nn.init.normal_(self.echoes.weight, std=0.05)

    def echo_features(self, vectors: torch.Tensor, roles: torch.Tensor, shared: torch.Tensor) -> torch.Tensor:
        """How closely each token is echoed across the main passage's edge: by an option, and by any other passage."""
        unit = nn.functional.normalize(vectors, dim=-1)
        main = self.is_main(roles)
        across = (main[:, :, None] ^ main[:, None, :]) & shared[:, None, :] & shared[:, :, None]
        cosines = (unit @ unit.transpose(1, 2)) * across
        option = roles >= self.labels["first_option_role"]
        with_option = option[:, :, None] | option[:, None, :]
        closest = torch.stack([(cosines * with_option).amax(2), (cosines * ~with_option).amax(2)], dim=-1)
        # The highest power is near 1 only for the very same token, which tells "10" from "11".
        return torch.cat([closest, closest**4, closest**32], dim=-1)

    def read(self, vectors: torch.Tensor, roles: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Each token's final state, and the mean state of the main passage, the reply alone, and each option."""
        lone, same = roles >= self.lone_role, roles[:, :, None] == roles[:, None, :]
        shared = (roles != PADDING) & (roles != self.lone_role)
        visible = (lone[:, :, None] & same) | (~lone[:, :, None] & shared[:, None, :])
        mask = (~visible * FAR_BELOW)[:, None]
        index = torch.ones_like(roles).cumsum(1) - 1
        positions = torch.where(lone, (same & (index[:, None, :] < index[:, :, None])).sum(2), index)

        states = self.norm(vectors + self.positions(positions) + self.token_types.weight[0])
        for layer in self.frozen:
            states = layer(states, mask)
        states = states + self.roles(roles.clamp(min=0)) + self.echoes(self.echo_features(vectors, roles, shared))
        for layer in self.tuned:
            states = layer(states, mask)
        members = torch.cat([self.is_main(roles)[:, None], self.lone_members(roles)], dim=1).float()
        return states, members @ states / members.sum(2, keepdim=True).clamp(min=1)

    def lone_members(self, roles: torch.Tensor) -> torch.Tensor:
        return roles[:, None] == torch.arange(self.lone_role, len(self.labels["roles"]))[:, None]

    def naming_votes(self, vectors: torch.Tensor, roles: torch.Tensor, states: torch.Tensor) -> torch.Tensor:
        """Each word of the reply votes on the options whose words it repeats. In "not formal", it votes against.

        There are two votes for each option: one on whether it is picked, and one on whether the reply picks at all.
        """
        unit = nn.functional.normalize(vectors, dim=-1)
        repeats = (unit @ unit.transpose(1, 2)).clamp(min=0) ** 4
        by_option = (self.lone_members(roles)[:, 1:].float() @ repeats).clamp(max=1) * self.is_main(roles)[:, None]
        # A word that several options share, such as "dollars", tells none of them apart.
        telling = by_option * by_option / by_option.sum(1, keepdim=True).clamp(min=1)
        votes: torch.Tensor = telling @ self.naming(states)
        return votes

    def forward(self, vectors: torch.Tensor, roles: torch.Tensor) -> Logits:
        states, means = self.read(vectors, roles)
        main, alone, options = means[:, :1], means[:, 1:2], means[:, 2:]
        present = self.lone_members(roles)[:, 1:].float().amax(2)
        count = present.sum(1, keepdim=True).clamp(min=1)

        # What sets an option apart from the others on its card says more than what they all share.
        likeness = nn.functional.cosine_similarity(alone, options, dim=-1, eps=1e-4) * present
        lead = (likeness - likeness.sum(1, keepdim=True) / count) * present
        # The reply as it was read with its card can turn that round ("not the first"), or pick by position.
        sign, bias, by_position = self.option(main[:, 0]).split([1, 1, options.shape[1]], dim=-1)
        places_after = count - present.cumsum(1)
        last, before_last = self.from_end(main[:, 0]).split(1, dim=-1)
        by_position = by_position + last * (places_after == 0) + before_last * (places_after == 1)
        votes = self.naming_votes(vectors, roles, states)
        pointed = (self.pointer(main) * options).sum(-1) / LIKENESS
        picks = LIKENESS * lead * (1 + sign) + bias + by_position + votes[..., 0] + pointed

        closest = torch.stack([likeness.amax(1), lead.amax(1)], dim=-1)
        heads = self.classes(main[:, 0] + self.closeness(LIKENESS * closest) + self.named(votes.amax(1)))
        return Logits(heads, picks, self.tags(states))


class QuickNetwork(Network):
    """One convolution over the tokens. It costs about a hundredth of the encoder, and gives only the heads."""

    HEAD_WEIGHTS: ClassVar = {"need": 2.0, "gap": 0.5, "danger": 1.0, "language": 0.5}
    FILTERS = 256

    def __init__(self, width: int, labels: Labels) -> None:
        super().__init__(labels, 4 * self.FILTERS)
        self.norm = nn.LayerNorm(width)
        # The export stores a matrix in 8 bits, so this runs several times faster than the same sums as a Conv1d.
        self.window = nn.Linear(3 * width, self.FILTERS)
        # This weighs features together: a "this" leaves a gap only if nothing in the message is what it points at.
        self.mix = nn.Linear(3 * self.FILTERS, self.FILTERS)
        self.dropout = nn.Dropout(0.2)

    def forward(self, vectors: torch.Tensor, roles: torch.Tensor) -> Logits:
        real, main = (roles != PADDING)[..., None], self.is_main(roles)[..., None]
        tokens = self.dropout(self.norm(vectors) * real)
        edge = torch.zeros_like(tokens[:, :1])
        before, after = torch.cat([edge, tokens[:, :-1]], dim=1), torch.cat([tokens[:, 1:], edge], dim=1)
        features = self.window(torch.cat([before, tokens, after], dim=-1)).relu()
        own = features * main
        pooled = torch.cat([own.amax(1), own.sum(1) / main.sum(1), (features * (real & ~main)).amax(1)], dim=-1)
        pooled = self.dropout(pooled)
        mixed = nn.functional.gelu(self.mix(pooled))
        return Logits(self.classes(torch.cat([pooled, mixed], dim=-1)), torch.empty(0), torch.empty(0))
