"""The pretrained model that the encoder starts from."""

import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from transformers import BertModel, logging

logging.set_verbosity_error()
logging.disable_progress_bar()

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def load_base_model() -> BertModel:
    model: BertModel = BertModel.from_pretrained(
        BASE, add_pooling_layer=False, hidden_dropout_prob=0.1, attention_probs_dropout_prob=0.0
    )
    return model


def load_base_tokenizer() -> Tokenizer:
    tokenizer: Tokenizer = Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json"))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def vocabulary_table(model: BertModel, work: Path) -> torch.Tensor:
    """The base's vector for each piece that the pruned tokenizer keeps. Training never changes them."""
    pieces = json.loads((work / "tokenizer.json").read_text("utf8"))["model"]["vocab"]
    base_id = load_base_tokenizer().get_vocab()
    return model.embeddings.word_embeddings.weight.detach()[[base_id[piece] for piece, _ in pieces]]
