"""Prunes the base's 250,000 pieces to those that the nine languages need."""

import json
import re
from pathlib import Path

from .base import load_base_tokenizer

PIECES = 56_000
SPECIAL_PIECES = 4
# Western European letters, Devanagari, CJK and kana. Punctuation and emoji come in as single characters.
OUR_SCRIPTS = re.compile("[\u2581 -\u00ff\u0153\u0900-\u097f\u3000-\u30ff\u4e00-\u9fff]+")
SYMBOL = re.compile("[\u0100-\u017f\u0391-\u03c9\u2000-\u27bf\U0001f300-\U0001f9ff]")


def prune_vocabulary(work: Path) -> None:
    """Keeps every piece that the corpus uses, then single characters, then the commonest of the rest."""
    tokenizer = load_base_tokenizer()
    vocabulary: list[tuple[str, float]] = json.loads(tokenizer.to_str())["model"]["vocab"]
    lines = (work / "corpus.txt").read_text("utf8").split("\n")
    used = {index for encoding in tokenizer.encode_batch(lines) for index in encoding.ids}

    ours = [i for i, (piece, _) in enumerate(vocabulary) if OUR_SCRIPTS.fullmatch(piece) or SYMBOL.fullmatch(piece)]
    kept = used | set(range(SPECIAL_PIECES))
    # The vocabulary is sorted by frequency, so the rarest characters are the ones left out.
    kept |= set([i for i in ours if len(vocabulary[i][0]) == 1][:7000])
    kept |= set([i for i in ours if i not in kept][: max(0, PIECES - len(kept))])

    pruned: dict[str, object] = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "NFKC"},
        "pre_tokenizer": {"type": "Metaspace", "replacement": "\u2581", "prepend_scheme": "always"},
        "post_processor": None,
        "decoder": None,
        "model": {
            "type": "Unigram",
            "unk_id": 3,
            "vocab": [[vocabulary[i][0], round(vocabulary[i][1], 3)] for i in sorted(kept)],
        },
    }
    (work / "tokenizer.json").write_text(json.dumps(pruned, ensure_ascii=False, separators=(",", ":")), "utf8")
    print(f"Kept {len(kept)} pieces. The corpus uses {len(used)}.")
