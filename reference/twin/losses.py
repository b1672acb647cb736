"""The recipes' losses. Logits are N×C×h×w and labels int64 N×H×W; nothing reads the device."""

import math
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

OUTLIER_LABEL = 254
IGNORE_LABEL = 255


def resize(maps: Tensor, size: Sequence[int]) -> Tensor:
    return F.interpolate(maps, size=tuple(size), mode="bilinear", align_corners=False)


def resize_logits(logits: Tensor, size: Sequence[int]) -> Tensor:
    """With so few channels, what follows is several times quicker channels-first."""
    return resize(logits.contiguous(), size)


def safe_mean(total: Tensor, count: Tensor) -> Tensor:
    return total / torch.where(count > 0, count, 1)


def masked_mean(values: Tensor, seen: Tensor) -> Tensor:
    return safe_mean((values * seen).sum(), seen.sum())


def cross_entropy_loss(
    logits: Tensor, labels: Tensor, class_weights: Tensor | None = None
) -> Tensor:
    seen = labels < logits.shape[1]
    total = F.cross_entropy(
        resize_logits(logits, labels.shape[1:]),
        torch.where(seen, labels, IGNORE_LABEL),
        weight=class_weights,
        ignore_index=IGNORE_LABEL,
        reduction="sum",
    )
    weights = seen if class_weights is None else class_weights[labels * seen] * seen
    return safe_mean(total, weights.sum())


def binary_labels(labels: Tensor) -> Tensor:
    return torch.where(labels == IGNORE_LABEL, labels, labels == OUTLIER_LABEL)


def outlier_head_loss(logits: Tensor, labels: Tensor) -> Tensor:
    return cross_entropy_loss(logits, binary_labels(labels))


def uniform_kl_loss(logits: Tensor, labels: Tensor) -> Tensor:
    log_p = F.log_softmax(resize_logits(logits, labels.shape[1:]), dim=1)
    divergence = -log_p.mean(dim=1) - math.log(logits.shape[1])
    return masked_mean(divergence, labels == OUTLIER_LABEL)


def window_counts(labels: Tensor, stride: int, shape: Sequence[int]) -> Tensor:
    """How many pixels of each class lie in each cell of logits shaped N×C×h×w."""
    count, classes, rows, columns = shape
    margins = (
        0,
        columns * stride - labels.shape[2],
        0,
        rows * stride - labels.shape[1],
    )
    windows = (
        F.pad(labels, margins, value=IGNORE_LABEL)
        .clamp(max=classes)
        .reshape(count, rows, stride, columns, stride)
        .transpose(2, 3)
        .flatten(3)
    )
    counts = torch.zeros(count, rows, columns, classes + 1, device=labels.device)
    counts = counts.scatter_add(3, windows, torch.ones_like(windows, dtype=counts.dtype))
    return counts[..., :classes].permute(0, 3, 1, 2)


def auxiliary_loss(logits_list: Sequence[Tensor], labels: Tensor, strides: Sequence[int]) -> Tensor:
    totals, cells = [], []
    for logits, stride in zip(logits_list, strides, strict=True):
        counts = window_counts(labels, stride, logits.shape)
        labelled = counts.sum(dim=1)
        seen = labelled > stride**2 / 2
        soft = -(counts * F.log_softmax(logits, dim=1)).sum(dim=1)
        totals.append((soft / labelled.clamp(min=1) * seen).sum())
        cells.append(seen.sum())
    return safe_mean(torch.stack(totals).sum(), torch.stack(cells).sum())


def outliers_as_class(labels: Tensor, logits: Tensor) -> Tensor:
    return torch.where(labels == OUTLIER_LABEL, logits.shape[1] - 1, labels)


def outlier_class_loss(logits: Tensor, labels: Tensor, outlier_weight: float = 0.05) -> Tensor:
    weights = logits.new_ones(logits.shape[1])
    weights[-1] = outlier_weight
    return cross_entropy_loss(logits, outliers_as_class(labels, logits), weights)


def multi_label_loss(logits: Tensor, labels: Tensor) -> Tensor:
    logits = resize_logits(logits, labels.shape[1:])
    classes = torch.arange(logits.shape[1], device=labels.device).reshape(-1, 1, 1)
    targets = (labels[:, None] == classes).to(logits.dtype)
    each = F.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    return masked_mean(each.sum(dim=1), labels != IGNORE_LABEL)


def confidence_loss(confidence_logit: Tensor, labels: Tensor) -> Tensor:
    log_c = F.logsigmoid(resize_logits(confidence_logit, labels.shape[1:]))
    return masked_mean(-log_c[:, 0], labels < OUTLIER_LABEL)


def hinted_cross_entropy_loss(logits: Tensor, confidence_logit: Tensor, labels: Tensor) -> Tensor:
    """As the paper writes it, so only for moderate logits."""
    seen = labels < logits.shape[1]
    p = resize_logits(logits, labels.shape[1:]).softmax(dim=1)
    c = resize_logits(confidence_logit, labels.shape[1:]).sigmoid()
    hinted = c * p.gather(1, (labels * seen)[:, None]) + 1 - c
    return masked_mean(-hinted[:, 0].log(), seen)


def outlier_density_loss(logits: Tensor, labels: Tensor) -> Tensor:
    logits = resize_logits(logits, labels.shape[1:])
    excess = logits.logsumexp(dim=1) - logits.mean(dim=1).detach()
    return masked_mean(excess, labels == OUTLIER_LABEL)


def energy_margin_loss(
    logits: Tensor,
    labels: Tensor,
    inlier_margin: float = -12,
    outlier_margin: float = -6,
) -> Tensor:
    energy = -resize_logits(logits, labels.shape[1:]).logsumexp(dim=1)
    inliers = masked_mean(F.relu(energy - inlier_margin) ** 2, labels < OUTLIER_LABEL)
    outliers = masked_mean(F.relu(outlier_margin - energy) ** 2, labels == OUTLIER_LABEL)
    return inliers + outliers
