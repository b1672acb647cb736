"""Times the bounded Dirichlet loss and its gradient on FOLDER's logits and labels: `FOLDER REPEATS`."""

import json
import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from reference.peers.harness import median_milliseconds, read_bytes
from reference.twin.dirichlet import MAX_EVIDENCE, TARGET_EVIDENCE
from reference.twin.losses import masked_mean, resize_logits


def harmonic(first: int, end: int) -> float:
    """ψ(end) − ψ(first)."""
    return sum(1 / k for k in range(first, end))


def bounded_loss(coarse: Tensor, labels: Tensor) -> Tensor:
    """The twin's, written for speed: on planes, and with all that depends on the target precomputed."""
    logits, count = resize_logits(coarse, labels.shape[1:]), coarse.shape[1]
    seen, sharp = labels < count, count + TARGET_EVIDENCE
    known = labels * seen
    correct = logits.max(dim=1).indices == labels
    evidence = MAX_EVIDENCE * torch.sigmoid(logits - math.log(MAX_EVIDENCE))
    total, own = evidence.sum(dim=1), evidence.gather(1, known[:, None])[:, 0]
    log_beta = (1 + evidence).lgamma().sum(dim=1) - (count + total).lgamma()
    if_correct = (
        math.lgamma(sharp)
        - math.lgamma(1 + TARGET_EVIDENCE)
        + (own - TARGET_EVIDENCE) * harmonic(1 + TARGET_EVIDENCE, sharp)
        + (total - own) * harmonic(1, sharp)
    )
    if_wrong = math.lgamma(count) + total * harmonic(1, count)
    divergence = log_beta + torch.where(correct, if_correct, if_wrong)
    return masked_mean(F.cross_entropy(logits, known, reduction="none") + divergence / count, seen)


def main(folder: Path, repeats: int) -> dict[str, float]:
    """Also writes the gradient, for comparison."""
    logits = torch.from_numpy(np.load(folder / "logits.npy")).requires_grad_()
    labels = read_bytes(folder / "labels.npy").long()

    def gradient(loss: Callable[[Tensor, Tensor], Tensor]) -> Tensor:
        return torch.autograd.grad(loss(logits.movedim(3, 1), labels), logits)[0]

    np.save(folder / "gradient.npy", gradient(bounded_loss).contiguous().numpy())
    forms = {"pytorch": bounded_loss, "torch.compile": torch.compile(bounded_loss, dynamic=False)}
    return {k: median_milliseconds(partial(gradient, loss), repeats) for k, loss in forms.items()}


if __name__ == "__main__":
    print(json.dumps(main(Path(sys.argv[1]), int(sys.argv[2]))))
