"""One training step in float64, for oodseg's to be checked against.

python -m reference.twin.record_step FOLDER reads a model and batch.safetensors (`images`, `labels`)
from FOLDER, takes a step with the default optimiser, and writes FOLDER/step.safetensors.
"""

import sys
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from reference.twin import Twin, load_run, make_optimizer, recipe_loss, to_run_layout


def record_step(
    twin: Twin, optimizer: torch.optim.Optimizer, batch: dict[str, Tensor]
) -> dict[str, Tensor]:
    """`loss`, `gradient/NAME` for each weight, and `change/NAME` for each weight and statistic."""
    before = to_run_layout(twin, twin.state_dict())
    loss = recipe_loss(twin.recipe, twin(batch["images"]), batch["labels"])
    loss.backward()
    gradients = {key: p.grad for key, p in twin.named_parameters() if p.grad is not None}
    record = {"loss": loss.detach().reshape(1)}
    for name, gradient in to_run_layout(twin, gradients).items():
        record[f"gradient/{name}"] = gradient
    optimizer.step()
    for name, after in to_run_layout(twin, twin.state_dict()).items():
        record[f"change/{name}"] = after - before[name]
    return {name: values.float() for name, values in record.items()}


def main(folder: Path) -> None:
    twin = load_run(folder).double()
    record = record_step(twin, make_optimizer(twin), load_file(folder / "batch.safetensors"))
    save_file(record, folder / "step.safetensors")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
