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
        "largestInt8": max(
            (int(np.abs(array.astype(int)).max()) for array in arrays if array.dtype == np.int8),
            default=0,
        ),
    }


if __name__ == "__main__":
    print(json.dumps({path.stem: run(path) for path in Path(sys.argv[1]).glob("*.onnx")}))
