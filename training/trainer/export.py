"""Writes the files that the app loads."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from .networks import Network

# The newest that the app's onnxruntime runs with fused layer normalisation.
OPSET = 17


def export_table(table: torch.Tensor, file: Path) -> None:
    """A 32-bit scale for each row, then every row in 8 bits."""
    scales = table.abs().amax(1, keepdim=True) / 127
    rows = (table / scales).round().to(torch.int8)
    file.write_bytes(scales.numpy().astype("<f4").tobytes() + rows.numpy().tobytes())


def export_network(network: Network, width: int, outputs: list[str], file: Path) -> None:
    """ONNX, with its matrices in 8 bits."""
    network.eval()
    sample = (torch.randn(1, 5, width), torch.zeros(1, 5, dtype=torch.long))
    with tempfile.TemporaryDirectory() as folder:
        full_size = Path(folder) / "network.onnx"
        torch.onnx.export(
            network,
            sample,
            full_size,
            input_names=["vectors", "roles"],
            output_names=outputs,
            dynamic_axes={"vectors": {1: "tokens"}, "roles": {1: "tokens"}},
            opset_version=OPSET,
            dynamo=False,
        )
        # Without `reduce_range`, sums overflow on processors that lack VNNI.
        quantize_dynamic(
            full_size,
            file,
            op_types_to_quantize=["MatMul"],
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
        )
