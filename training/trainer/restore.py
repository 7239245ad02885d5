"""Reads the shipped encoder back, so that training can go on from it without the passes that made it."""

from pathlib import Path

import onnx
import torch
from onnx import numpy_helper

from .networks import Encoder


def read_weights(file: Path) -> dict[str, torch.Tensor]:
    """The file's tensors under their PyTorch names, with the 8-bit matrices widened again."""
    graph = onnx.load(file).graph
    tensors = {each.name: torch.from_numpy(numpy_helper.to_array(each).copy()) for each in graph.initializer}
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            # The export renames a matrix, but its node keeps the layer's path, as in /tuned.0/output/dense/MatMul.
            layer = ".".join(node.name.split("/")[1:-1])
            matrix = node.input[1].removesuffix("_quantized")
            tensors[f"{layer}.weight"] = (tensors[f"{matrix}_quantized"] * tensors[f"{matrix}_scale"]).T
    return tensors


def restore(encoder: Encoder, file: Path) -> None:
    """The frozen layers keep the base's exact weights."""
    shipped = read_weights(file)
    trained = {name: shipped[name] for name, weight in encoder.named_parameters() if weight.requires_grad}
    encoder.load_state_dict(trained, strict=False)
