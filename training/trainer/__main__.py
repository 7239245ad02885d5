"""The trainer's commands. Each reads and writes the work folder, and `export` writes the weights."""

import argparse
import json
import shutil
from pathlib import Path

import torch
from torch import nn

from .base import load_base_model, vocabulary_table
from .calibrate import calibrate
from .distil import label_messages
from .examples import Labels, read_examples
from .export import export_network, export_table
from .fit import fit
from .networks import Encoder, QuickNetwork
from .probe import probe_heads
from .restore import restore
from .vocabulary import prune_vocabulary

LAYER_RATE = 1e-4
ADDED_RATE = 3e-4
FRESH_RATE = 1.5e-3
WARM_UP = 0.05
# How often the quick network reads each message that we labelled, and each that the encoder did.
QUICK_PASSES = 5
DISTILLED_PASSES = 4


def load_encoder(work: Path) -> tuple[Encoder, torch.Tensor]:
    labels: Labels = json.loads((work / "labels.json").read_text("utf8"))
    base = load_base_model()
    return Encoder(base, labels), vocabulary_table(base, work)


def train_pass(work: Path, weights: Path, number: int, rates: list[float]) -> None:
    """Goes on from the pass before. The learning rate moves from the first of `rates` to the second."""
    torch.manual_seed(0)
    encoder, table = load_encoder(work)
    rates_of_parts = [
        (LAYER_RATE, nn.ModuleList([encoder.tuned])),
        (
            ADDED_RATE,
            nn.ModuleList([encoder.roles, encoder.echoes, encoder.classes, encoder.closeness, encoder.pointer]),
        ),
        (FRESH_RATE, nn.ModuleList([encoder.option, encoder.from_end, encoder.tags, encoder.naming, encoder.named])),
    ]
    optimizer = torch.optim.AdamW(
        [{"params": parts.parameters(), "full_lr": rate} for rate, parts in rates_of_parts],
        betas=(0.9, 0.99),
        fused=True,
    )
    examples = read_examples(work / f"pass-{number}.jsonl")
    before = work / f"pass-{number - 1}.pt"
    if number == 1:
        probe_heads(encoder, table, examples)
    elif before.exists():
        encoder.load_state_dict(torch.load(before))
    else:
        print(f"There is no {before.name}, so this pass goes on from the shipped weights.")
        restore(encoder, weights / "encoder.onnx")

    def rate_at(done: float) -> float:
        return min(1, done / WARM_UP) * (rates[0] + (rates[1] - rates[0]) * done)

    fit(encoder, optimizer, table, examples, rate_at, seed=number)
    torch.save(encoder.state_dict(), work / f"pass-{number}.pt")


def train_quick(work: Path, encoder: Encoder, table: torch.Tensor) -> QuickNetwork:
    torch.manual_seed(0)
    quick = QuickNetwork(table.shape[1], encoder.labels)
    optimizer = torch.optim.AdamW([{"params": quick.parameters(), "full_lr": FRESH_RATE}], weight_decay=0.05)
    distilled = label_messages(encoder, table, read_examples(work / "unlabelled.jsonl"))
    examples = read_examples(work / "quick.jsonl") * QUICK_PASSES + distilled * DISTILLED_PASSES
    fit(quick, optimizer, table, examples, lambda done: 1 - done, seed=0)
    return quick


def export(work: Path, weights: Path) -> None:
    encoder, table = load_encoder(work)
    encoder.load_state_dict(torch.load(max(work.glob("pass-*.pt"), key=lambda file: file.stat().st_mtime)))
    calibrate(encoder, table, read_examples(work / "tuning.jsonl"))
    quick = train_quick(work, encoder, table)
    calibrate(quick, table, read_examples(work / "quick-tuning.jsonl"))

    weights.mkdir(parents=True, exist_ok=True)
    for name in ["labels.json", "tokenizer.json"]:
        shutil.copy(work / name, weights)
    export_table(table, weights / "vocabulary.bin")
    export_network(encoder, table.shape[1], ["heads", "options", "tags"], weights / "encoder.onnx")
    export_network(quick, table.shape[1], ["heads"], weights / "quick.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(prog="trainer")
    parser.add_argument("command", choices=["vocabulary", "pass", "export"])
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--weights", type=Path, required=True)
    parser.add_argument("--number", type=int, default=1, help="which pass to train")
    parser.add_argument("--rates", type=float, nargs=2, default=[1.0, 0.0])
    given = parser.parse_args()
    if given.command == "vocabulary":
        prune_vocabulary(given.work)
    elif given.command == "pass":
        train_pass(given.work, given.weights, given.number, given.rates)
    else:
        export(given.work, given.weights)


main()
