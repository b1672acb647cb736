"""The recipes' total losses and the optimiser, with the defaults of @oodseg/train."""

from typing import Any

import torch
from torch import Tensor

from reference.twin import dirichlet, losses
from reference.twin.network import Outputs, Twin

AUXILIARY_STRIDES = (32, 16, 8)
PRETRAINED_RATE_SCALE = 1 / 4


def auxiliary_loss(logits_list: list[Tensor], labels: Tensor) -> Tensor:
    return losses.auxiliary_loss(logits_list, labels, AUXILIARY_STRIDES)


def main_loss(recipe: str, outputs: Outputs, labels: Tensor, hint: bool) -> Tensor:
    logits = outputs.class_logits
    if recipe == "c-plus-one":
        return losses.outlier_class_loss(logits, labels)
    if recipe == "multi-label":
        return losses.multi_label_loss(logits, labels)
    if hint and outputs.confidence_logit is not None:
        return losses.hinted_cross_entropy_loss(logits, outputs.confidence_logit, labels)
    return losses.cross_entropy_loss(logits, labels)


def recipe_loss(
    recipe: str,
    outputs: Outputs,
    labels: Tensor,
    hint: bool = False,
    confidence_weight: float = 0.1,
    mode: str = "bounded",
) -> Tensor:
    """`labels` are N×H×W, of any integer dtype.

    `hint` and `confidence_weight` are the confidence recipe's state, and `mode` is the dirichlet
    recipe's. The Dirichlet recipes are past their ramps, and have no ILVI layer or class weights.
    """
    labels, logits = labels.long(), outputs.class_logits
    if recipe in ("dirichlet", "prior", "evidential"):
        return dirichlet.LOSSES[mode if recipe == "dirichlet" else recipe](logits, labels, 1, None)
    coarse = losses.outliers_as_class(labels, logits) if recipe == "c-plus-one" else labels
    total = 0.6 * main_loss(recipe, outputs, labels, hint)
    total += 0.4 * auxiliary_loss(outputs.auxiliary_logits, coarse)
    if recipe in ("c-way", "c-plus-one", "multi-label"):
        return total
    if recipe == "outlier-exposure":
        return total + 0.2 * losses.uniform_kl_loss(logits, labels)
    if recipe == "energy-margin":
        return total + 0.1 * losses.energy_margin_loss(logits, labels)
    if recipe == "confidence" and outputs.confidence_logit is not None:
        return total + confidence_weight * losses.confidence_loss(outputs.confidence_logit, labels)
    if recipe in ("two-head", "dense-hybrid") and outputs.outlier_logits is not None:
        second = losses.outlier_head_loss(outputs.outlier_logits, labels)
        if recipe == "dense-hybrid":
            return total + 0.03 * losses.outlier_density_loss(logits, labels) + 0.3 * second
        if outputs.auxiliary_outlier_logits:
            second = 0.6 * second + 0.4 * auxiliary_loss(
                outputs.auxiliary_outlier_logits, losses.binary_labels(labels)
            )
        return total + 0.2 * second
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
    rest = [p for name, p in twin.named_parameters() if not name.startswith("backbone.")]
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
