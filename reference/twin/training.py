"""The recipes' total losses and the optimiser, with the defaults of @oodseg/train."""

from typing import Any

import torch
from torch import Tensor

from reference.twin import losses
from reference.twin.network import Outputs, Twin

AUXILIARY_STRIDES = (32, 16, 8)
PRETRAINED_RATE_SCALE = 1 / 4


def recipe_loss(recipe: str, outputs: Outputs, labels: Tensor) -> Tensor:
    """`labels` are N×H×W, of any integer dtype."""
    labels = labels.long()
    total = 0.6 * losses.cross_entropy_loss(outputs.class_logits, labels)
    total += 0.4 * losses.auxiliary_loss(
        outputs.auxiliary_logits, labels, AUXILIARY_STRIDES
    )
    if recipe == "c-way":
        return total
    if recipe == "outlier-exposure":
        return total + 0.2 * losses.uniform_kl_loss(outputs.class_logits, labels)
    if recipe == "two-head" and outputs.outlier_logits is not None:
        return total + 0.2 * losses.outlier_head_loss(outputs.outlier_logits, labels)
    raise ValueError(f"The twin cannot train these outputs with the recipe {recipe}")


def make_optimizer(
    twin: Twin,
    learning_rate: float = 1e-3,
    epsilon: float = 1e-8,
    weight_decay: float = 0.0,
    amsgrad: bool = False,
) -> torch.optim.Adam:
    """Fused Adam. Move the twin to its device first."""
    backbone_rate = learning_rate * (PRETRAINED_RATE_SCALE if twin.pretrained else 1)
    rest = [
        p for name, p in twin.named_parameters() if not name.startswith("backbone.")
    ]
    groups: list[dict[str, Any]] = [
        {"params": list(twin.backbone.parameters()), "lr": backbone_rate},
        {"params": rest},
    ]
    return torch.optim.Adam(
        groups,
        lr=learning_rate,
        eps=epsilon,
        weight_decay=weight_decay,
        amsgrad=amsgrad,
        fused=True,
    )
