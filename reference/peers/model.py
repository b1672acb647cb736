"""Times the PyTorch twin on the CPU: `train FOLDER` or `predict FOLDER`, with inputs in FOLDER."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch._inductor.config

from reference.peers.harness import median_milliseconds, read_bytes
from reference.twin.files import load_run
from reference.twin.training import make_optimizer, recipe_loss


def time_training(folder: Path, repeats: int) -> dict[str, Any]:
    twin = load_run(folder)
    optimizer = make_optimizer(twin)
    images, labels = read_bytes(folder / "images.npy"), read_bytes(folder / "labels.npy")

    def step() -> float:
        optimizer.zero_grad()
        loss = recipe_loss(twin.spec["recipe"], twin(images), labels)
        loss.backward()
        optimizer.step()
        return loss.item()

    return {"firstLoss": step(), "times": {"pytorch": median_milliseconds(step, repeats)}}


def time_prediction(folder: Path, repeats: int) -> dict[str, Any]:
    """Also writes the outlier scores, for comparison."""
    twin = load_run(folder).eval()
    images = read_bytes(folder / "images.npy")
    # Freezing folds batch norm and packs the filters for oneDNN.
    torch._inductor.config.freezing = True
    forms = {"pytorch": twin.predict, "torch.compile": torch.compile(twin.predict, dynamic=False)}
    with torch.no_grad():
        np.save(folder / "scores.npy", twin.predict(images)[1].numpy())
        times = {
            name: median_milliseconds(partial(predict, images), repeats)
            for name, predict in forms.items()
        }
    return {"times": times}


if __name__ == "__main__":
    task, folder, repeats = sys.argv[1:]
    run = {"train": time_training, "predict": time_prediction}[task]
    print(json.dumps(run(Path(folder), int(repeats))))
