"""The Dirichlet losses, on torch.distributions. Logits are N×C×h×w and labels int64 N×H×W."""

import math
from collections.abc import Callable
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.distributions import Dirichlet, kl_divergence

from reference.twin.losses import masked_mean, resize_logits

MAX_EVIDENCE = 1000
TARGET_EVIDENCE = 100
SMOOTHING = 0.01


class Pixels(NamedTuple):
    """At the labels' size, with the classes last."""

    logits: Tensor
    one_hot: Tensor
    weights: Tensor
    correct: Tensor

    def bounded(self) -> Dirichlet:
        return Dirichlet(1 + MAX_EVIDENCE * torch.sigmoid(self.logits - math.log(MAX_EVIDENCE)))

    def target(self) -> Dirichlet:
        return Dirichlet(1 + TARGET_EVIDENCE * self.one_hot * self.correct[..., None])

    def cross_entropy(self) -> Tensor:
        return -(self.one_hot * self.logits.log_softmax(dim=-1)).sum(dim=-1)

    def with_divergence(self, divergence: Tensor) -> Tensor:
        return masked_mean(self.cross_entropy() + divergence / self.logits.shape[-1], self.weights)


def pixels_of(logits: Tensor, labels: Tensor, class_weights: Tensor | None) -> Pixels:
    logits = resize_logits(logits, labels.shape[1:]).permute(0, 2, 3, 1)
    classes = torch.arange(logits.shape[-1], device=labels.device)
    one_hot = (labels[..., None] == classes).to(logits.dtype)
    weights = one_hot.sum(dim=-1) if class_weights is None else one_hot @ class_weights
    return Pixels(logits, one_hot, weights, logits.argmax(dim=-1) == labels)


def bounded_loss(logits: Tensor, labels: Tensor, ramp: float, weights: Tensor | None) -> Tensor:
    pixels = pixels_of(logits, labels, weights)
    return pixels.with_divergence(ramp * kl_divergence(pixels.target(), pixels.bounded()))


def prior_loss(logits: Tensor, labels: Tensor, ramp: float, weights: Tensor | None) -> Tensor:
    pixels = pixels_of(logits, labels, weights)
    return pixels.with_divergence(ramp * kl_divergence(pixels.bounded(), pixels.target()))


def literal_loss(logits: Tensor, labels: Tensor, ramp: float, weights: Tensor | None) -> Tensor:
    pixels = pixels_of(logits, labels, weights)
    classes = logits.shape[1]
    sharp = (1 - SMOOTHING) * pixels.one_hot + SMOOTHING / classes
    nll = -pixels.bounded().log_prob(torch.where(pixels.correct[..., None], sharp, 1 / classes))
    right = masked_mean(nll, pixels.weights * pixels.correct)
    wrong = masked_mean(nll, pixels.weights * ~pixels.correct)
    return ramp * (right + wrong) + (1 - ramp) * masked_mean(pixels.cross_entropy(), pixels.weights)


def evidential_loss(logits: Tensor, labels: Tensor, ramp: float, weights: Tensor | None) -> Tensor:
    pixels = pixels_of(logits, labels, weights)
    alpha = 1 + F.softplus(pixels.logits)
    belief = Dirichlet(alpha)
    error = ((pixels.one_hot - belief.mean) ** 2 + belief.variance).sum(dim=-1)
    misleading = Dirichlet(torch.where(pixels.one_hot > 0, 1, alpha))
    divergence = kl_divergence(misleading, Dirichlet(torch.ones_like(alpha)))
    return masked_mean(error + ramp * divergence, pixels.weights)


LOSSES: dict[str, Callable[[Tensor, Tensor, float, Tensor | None], Tensor]] = {
    "bounded": bounded_loss,
    "literal": literal_loss,
    "prior": prior_loss,
    "evidential": evidential_loss,
}
