"""Times the twin of a panoptic-deeplab model: `train FOLDER` or `predict FOLDER`."""

import json
import math
import sys
from functools import partial
from pathlib import Path

import numpy as np
import torch
import torch._inductor.config
from safetensors.torch import load_file
from torch import Tensor

from reference.peers.harness import read_bytes, take_turns
from reference.twin import losses
from reference.twin.files import load_weights
from reference.twin.panoptic import PanopticTwin
from reference.twin.training import auxiliary_loss

DEPTH_RANGE = (1, 150)


def load_twin(folder: Path) -> tuple[PanopticTwin, Tensor, Tensor]:
    """With the mean and deviation of its input."""
    spec = json.loads((folder / "model.json").read_text(encoding="utf-8"))
    twin = PanopticTwin(spec["backbone"], len(spec["classes"]), spec["width"])
    load_weights(twin, load_file(folder / "weights.safetensors"))
    twin.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    mean, std = (255 * torch.tensor(spec["preprocessing"][key]) for key in ("mean", "std"))
    return twin, mean, std


def time_training(folder: Path) -> None:
    twin, mean, std = load_twin(folder)
    optimizer = torch.optim.Adam(twin.parameters(), fused=True)
    images, labels = read_bytes(folder / "images.npy"), read_bytes(folder / "labels.npy")
    targets = {path.stem: torch.from_numpy(np.load(path)) for path in folder.glob("targets/*")}

    def errors(predicted: Tensor, wanted: Tensor) -> Tensor:
        return losses.resize_logits(predicted, labels.shape[1:]) - wanted.movedim(3, 1)

    def step() -> float:
        optimizer.zero_grad()
        outputs, auxiliary = twin(((images - mean) / std).movedim(3, 1))
        centres = errors(outputs["centres"], targets["centres"]).square()[:, 0]
        offsets = errors(outputs["offsets"], targets["offsets"]).abs().mean(dim=1)
        log_depth = targets["depth"].clamp(*DEPTH_RANGE).log()[..., None]
        depth = errors(outputs["depth"], log_depth).abs()[:, 0]
        loss = (
            0.6 * losses.cross_entropy_loss(outputs["classLogits"], labels.long())
            + 0.4 * auxiliary_loss(auxiliary, labels.long())
            + 200 * losses.masked_mean(centres, targets["centreWeights"])
            + 0.01 * losses.masked_mean(offsets, targets["offsetWeights"])
            + losses.masked_mean(depth, targets["depth"] > 0)
        )
        loss.backward()
        optimizer.step()
        return loss.item()

    take_turns({"pytorch": step}, firstLoss=step())


@torch.no_grad()
def time_prediction(folder: Path) -> None:
    """Gives all that post-processing reads, and writes it for comparison."""
    twin, mean, std = load_twin(folder)
    twin.eval().auxiliary_heads = torch.nn.ModuleList(torch.nn.Identity() for _ in range(3))
    images = read_bytes(folder / "images.npy")

    def predict(images: Tensor) -> dict[str, Tensor]:
        outputs, _ = twin(((images - mean) / std).movedim(3, 1))
        size, coarse = images.shape[1:3], outputs["classLogits"]
        log_p = losses.resize_logits(coarse, size).log_softmax(dim=1)
        best, classes = log_p.max(dim=1)
        return {
            "classes": classes,
            "outlier": 1 - best.exp(),
            "entropy": (log_p.exp() * log_p).sum(dim=1) / -math.log(coarse.shape[1]),
            "depth": losses.resize(outputs["depth"], size).exp().clamp(*DEPTH_RANGE),
            "heat": outputs["centres"],
            "offsets": outputs["offsets"].movedim(1, 3),
            "probabilities": coarse.movedim(1, 3).softmax(dim=3),
        }

    for name, values in predict(images).items():
        np.save(folder / f"{name}.npy", values.float().contiguous().numpy())
    torch._inductor.config.freezing = True
    forms = {"pytorch": predict, "torch.compile": torch.compile(predict, dynamic=False)}
    take_turns({name: partial(run, images) for name, run in forms.items()})


if __name__ == "__main__":
    task, folder = sys.argv[1:]
    run = {"train": time_training, "predict": time_prediction}[task]
    run(Path(folder))
