"""Times the twin of an fpn-mask-rcnn model on FOLDER/images.npy: `FOLDER DETECTIONS REPEATS`.

First it changes the model's new weights so that they find that many objects, as trained ones would.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
import torch._inductor.config
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from reference.peers.harness import median_milliseconds, read_bytes
from reference.twin.files import load_weights, to_run_layout
from reference.twin.mask_rcnn import FirstStage, MaskRcnnTwin


def load_twin(folder: Path, weights: dict[str, Tensor]) -> MaskRcnnTwin:
    twin = MaskRcnnTwin(json.loads((folder / "model.json").read_text(encoding="utf-8")))
    load_weights(twin, weights)
    return twin.eval()


def make_lifelike(twin: MaskRcnnTwin, images: Tensor, detections: int) -> None:
    """Takes batch norm's statistics from the image, and bisects on the background's bias."""
    norms = [module for module in twin.modules() if isinstance(module, nn.BatchNorm2d)]
    for norm in norms:
        norm.train().momentum = 1
    assert twin.depth.conv is not None
    twin.depth.conv.weight.fill_(0.1)
    twin.first_stage(images)
    first = twin.eval().first_stage(images)
    classifier, proposals = twin.box_head["classes"], twin.propose(first)
    classifier.weight *= 40
    logits, deltas = twin.classify(first.pyramid, proposals)
    background = torch.eye(logits.shape[1])[0]
    low, high = -50.0, 50.0
    for _ in range(30):
        bias = (low + high) / 2
        [found], _, _ = twin.selector.postprocess_detections(
            logits + bias * background, deltas, [proposals], [images.shape[1:3]]
        )
        if len(found) == detections:
            break
        low, high = (bias, high) if len(found) > detections else (low, bias)
    classifier.bias += bias * background


def main(folder: Path, detections: int, repeats: int) -> dict[str, float]:
    """Also writes the outputs, for comparison."""
    weights = load_file(folder / "weights.safetensors")
    twin, images = load_twin(folder, weights), read_bytes(folder / "images.npy")
    make_lifelike(twin, images, detections)
    weights |= to_run_layout(twin, twin.state_dict())
    weights |= {f"{task}/examples": torch.ones(1) for task in ("instances", "depth")}
    save_file(weights, folder / "lifelike.safetensors")
    (folder / "lifelike.safetensors").replace(folder / "weights.safetensors")

    def predict(first_stage: Callable[[Tensor], FirstStage]) -> dict[str, Tensor]:
        first = first_stage(images)
        return first.maps | twin.second_stage(first)

    for name, values in predict(twin.first_stage).items():
        np.save(folder / f"{name}.npy", values.float().contiguous().numpy())
    # The second stage has shapes that depend on the data, so only the first is compiled.
    torch._inductor.config.freezing = True
    compiled = torch.compile(twin.first_stage, dynamic=False)
    return {
        "pytorch": median_milliseconds(partial(predict, twin.first_stage), repeats, warm_up=0),
        "torch.compile": median_milliseconds(partial(predict, compiled), repeats, warm_up=1),
    }


if __name__ == "__main__":
    with torch.no_grad():
        print(json.dumps(main(Path(sys.argv[1]), *map(int, sys.argv[2:]))))
