"""Writes packages/train/test/fixtures/twin: a small model, a batch, and the twin's results on them."""

from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors.torch import save_file
from torch import Tensor, nn

from reference.twin import (
    Twin,
    load_run,
    make_optimizer,
    recipe_loss,
    save_run,
    to_run_layout,
)
from reference.twin.losses import IGNORE_LABEL, OUTLIER_LABEL
from reference.twin.record_step import record_step

FOLDER = Path(__file__).parents[2] / "packages/train/test/fixtures/twin"
COUNT, HEIGHT, WIDTH = 3, 70, 102
BUCKETS = 61
# With this batch no ReLU or max-pool is within 2e-5 of a tie, so rounding cannot tip a gradient.
BATCH_SEED = 21
SPEC = {
    "backbone": "tiny",
    "architecture": "ladder",
    "recipe": "two-head",
    "ladder": {"pyramid": 8, "pyramidLevel": 3, "blocks": [7, 6, 5]},
    "classes": [{"name": name, "color": [0, 0, 0]} for name in "abcd"],
    "preprocessing": {
        "mean": [0.485, 0.456, 0.406],
        "std": [0.229, 0.224, 0.225],
        "scale": 1,
    },
    "thresholds": {},
}

VARIANTS: dict[str, dict[str, object]] = {
    "c-way": {"recipe": "c-way"},
    "outlier-exposure": {"recipe": "outlier-exposure"},
    "outlier-aux": {"recipe": "two-head", "recipeOptions": {"outlierAux": True}},
    "c-plus-one": {"recipe": "c-plus-one"},
    "multi-label": {"recipe": "multi-label"},
    "confidence": {"recipe": "confidence"},
    "dense-hybrid": {"recipe": "dense-hybrid"},
    "energy-margin": {"recipe": "energy-margin"},
    "dirichlet": {"recipe": "dirichlet"},
    "literal": {"recipe": "dirichlet", "recipeOptions": {"mode": "literal"}},
    "prior": {"recipe": "prior"},
    "evidential": {"recipe": "evidential"},
}


def random_twin() -> Twin:
    twin = Twin(SPEC, pretrained=True)
    for module in twin.modules():
        if isinstance(module, nn.BatchNorm2d):
            for key, values in module.state_dict().items():
                if key in ("weight", "running_var"):
                    values.uniform_(0.5, 1.5)
                elif key in ("bias", "running_mean"):
                    values.normal_(0, 0.2)
    return twin


def random_batch() -> dict[str, Tensor]:
    choices = torch.tensor([0, 1, 2, 3, 0, OUTLIER_LABEL, IGNORE_LABEL], dtype=torch.uint8)
    patches = choices[torch.randint(len(choices), (COUNT, 1, 7, 9))]
    brightness = torch.linspace(0.4, 1, COUNT).reshape(-1, 1, 1, 1)
    return {
        "images": (255 * brightness * torch.rand(COUNT, HEIGHT, WIDTH, 3)).byte(),
        "labels": F.interpolate(patches, (HEIGHT, WIDTH))[:, 0].contiguous(),
    }


def fold(values: Tensor) -> Tensor:
    """Adds element i into bucket i mod BUCKETS, so that a small file still covers every element."""
    flat = values.flatten().double()
    buckets = min(BUCKETS, len(flat))
    return F.pad(flat, (0, -len(flat) % buckets)).reshape(-1, buckets).sum(dim=0).float()


def variant_twin(changes: dict[str, object]) -> tuple[Twin, dict[str, Tensor]]:
    """The stored model under another recipe, and the weights that it does not share with it."""
    stored = load_run(FOLDER).state_dict()
    twin = Twin({**SPEC, **changes})
    own = {
        key: values
        for key, values in twin.state_dict().items()
        if key not in stored or stored[key].shape != values.shape
    }
    twin.load_state_dict({**stored, **own}, strict=False)
    return twin, to_run_layout(twin, own)


def loss_and_gradient(
    twin: Twin,
    batch: dict[str, Tensor],
    hint: bool = False,
    confidence_weight: float = 0.1,
) -> dict[str, Tensor]:
    outputs = twin(batch["images"])
    mode = twin.options.get("mode", "bounded")
    loss = recipe_loss(twin.recipe, outputs, batch["labels"], hint, confidence_weight, mode)
    (gradient,) = torch.autograd.grad(loss, twin.get_parameter("backbone.conv1.weight"))
    return {
        "loss": loss.detach(),
        "gradient/conv1/kernel": gradient.permute(2, 3, 1, 0),
    }


def under(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {f"{prefix}/{name}": values for name, values in tensors.items()}


def main() -> None:
    torch.manual_seed(0)
    save_run(random_twin(), FOLDER, torch.float16)
    torch.manual_seed(BATCH_SEED)
    batch = random_batch()
    save_file(batch, FOLDER / "batch.safetensors")

    twin = load_run(FOLDER).double()
    # The paper's settings. With a smaller epsilon, rounding decides the step of tiny gradients.
    optimizer = make_optimizer(twin, 4e-4, epsilon=1e-5, weight_decay=1e-4, amsgrad=True)
    golden = record_step(twin, optimizer, batch)

    heads: dict[str, Tensor] = {}
    for name, changes in VARIANTS.items():
        twin, own = variant_twin(changes)
        heads |= under(name, own)
        golden |= under(name, loss_and_gradient(twin.double(), batch))
        if name == "confidence":
            # Its second step: the hint is given, and λ has risen once.
            golden |= under("hinted", loss_and_gradient(twin, batch, True, 0.1 / 0.99))
    save_file(heads, FOLDER / "heads.safetensors")

    with torch.no_grad():
        _, golden["outlier"] = (
            load_run(FOLDER).double().eval().predict(batch["images"][:1, :64, :64])
        )
    save_file(
        {name: fold(values) for name, values in golden.items()},
        FOLDER / "step.safetensors",
    )


if __name__ == "__main__":
    main()
