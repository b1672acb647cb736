"""Times the PyTorch twin on the CPU: `train FOLDER` or `predict FOLDER`, with inputs in FOLDER."""

import sys
from functools import partial
from pathlib import Path

import numpy as np
import torch
import torch._inductor.config

from reference.peers.harness import read_bytes, take_turns
from reference.twin.files import load_run
from reference.twin.training import make_optimizer, recipe_loss


def time_training(folder: Path) -> None:
    twin = load_run(folder)
    optimizer = make_optimizer(twin)
    images, labels = read_bytes(folder / "images.npy"), read_bytes(folder / "labels.npy")

    def step() -> float:
        optimizer.zero_grad()
        loss = recipe_loss(twin.spec["recipe"], twin(images), labels)
        loss.backward()
        optimizer.step()
        return loss.item()

    take_turns({"pytorch": step}, firstLoss=step())


def time_prediction(folder: Path) -> None:
    """Also writes the outlier scores, for comparison."""
    twin = load_run(folder).eval()
    images = read_bytes(folder / "images.npy")
    # Freezing folds batch norm and packs the filters for oneDNN.
    torch._inductor.config.freezing = True
    forms = {"pytorch": twin.predict, "torch.compile": torch.compile(twin.predict, dynamic=False)}
    with torch.no_grad():
        np.save(folder / "scores.npy", twin.predict(images)[1].numpy())
        take_turns({name: partial(predict, images) for name, predict in forms.items()})


if __name__ == "__main__":
    task, folder = sys.argv[1:]
    run = {"train": time_training, "predict": time_prediction}[task]
    run(Path(folder))
