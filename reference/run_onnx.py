"""Checks and runs ONNX files for the tests: `python -m reference.run_onnx FOLDER`.

NAME.onnx takes NAME.npy. Its outputs go to NAME.OUTPUT.npy, and what it holds is printed as JSON.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime


def largest_pair(weights: np.ndarray) -> int:
    """A bound on the sum of two weights that a processor multiplies and adds in one step."""
    wide = weights.astype(int)
    if wide.ndim == 4 and wide.shape[1] == 1:
        # A depthwise filter's products are not paired.
        return int(np.abs(wide).max())
    if wide.shape[2:] == (1, 1):
        wide = wide[:, :, 0, 0].T
    return int(np.abs(wide[:-1:2] + wide[1::2] if wide.ndim == 2 else 2 * wide).max())


def run(path: Path) -> dict[str, Any]:
    model = onnx.load(path)
    onnx.checker.check_model(model, full_check=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options)
    (image,) = session.get_inputs()
    dtype = np.uint8 if image.type == "tensor(uint8)" else np.float32
    values = session.run(None, {image.name: np.load(path.with_suffix(".npy")).astype(dtype)})
    for output, value in zip(session.get_outputs(), values, strict=True):
        np.save(path.with_suffix(f".{output.name}.npy"), value.astype(np.float32))
    arrays = map(onnx.numpy_helper.to_array, model.graph.initializer)
    return {
        "input": {"name": image.name, "type": image.type, "shape": image.shape},
        "outputs": {output.name: output.shape for output in session.get_outputs()},
        "domains": [opset.domain for opset in model.opset_import],
        "operators": Counter(node.op_type for node in model.graph.node),
        "metadata": {entry.key: json.loads(entry.value) for entry in model.metadata_props},
        "largestPair": max(
            (largest_pair(one) for one in arrays if one.dtype == np.int8), default=0
        ),
    }


if __name__ == "__main__":
    print(json.dumps({path.stem: run(path) for path in Path(sys.argv[1]).glob("*.onnx")}))
