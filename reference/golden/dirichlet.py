"""Writes the fixtures of the gamma functions and the Dirichlet losses: PyTorch's answers in float64."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.distributions import Dirichlet, kl_divergence

from reference.golden.seeded import nchw, numbers, seeded, write_fixture
from reference.twin.dirichlet import LOSSES
from reference.twin.losses import IGNORE_LABEL, OUTLIER_LABEL, resize_logits

CLASSES = 19
SHAPE = (2, 2, 3, CLASSES)
# Logits are seeded values·gain + shift. In `saturated` every α is near 1000.
SPREADS = {"ordinary": (4, 0), "wide": (14, -3), "faint": (3, -9), "saturated": (3, 10)}


def gamma_values() -> dict[str, list[float]]:
    """From 1e-3 to 1e6, and on both sides of each zero and of each change of formula."""
    marks = torch.tensor([0.5, 1, 1.4616321449683623, 2, 4], dtype=torch.float64)
    steps = 2.0 ** -torch.arange(3, 24, 2)
    near = marks[:, None] * (1 + torch.cat([-steps, torch.zeros(1), steps]))
    x = torch.cat([torch.logspace(-3, 6, 400), near.flatten().float()]).double()
    functions = {"x": x, "lgamma": x.lgamma(), "digamma": x.digamma(), "trigamma": x.polygamma(1)}
    return {name: [float(f"{v:.9g}") for v in y.tolist()] for name, y in functions.items()}


def differentiated(run: Callable[..., Tensor], *inputs: Tensor) -> dict[str, object]:
    leaves = [x.float().double().requires_grad_() for x in inputs]
    value = run(*leaves)
    gradients = torch.autograd.grad(value.sum(), leaves)
    return {"value": numbers(value), "gradients": [numbers(gradient) for gradient in gradients]}


def loss_cases(labels: Tensor, weights: Tensor) -> dict[str, object]:
    cases: dict[str, object] = {}
    for name, loss in LOSSES.items():
        for spread, (gain, shift) in SPREADS.items():
            options = (0.3, weights) if spread == "ordinary" else (1, None)
            cases[f"{name} {spread}"] = differentiated(
                lambda s, loss=loss, options=options: loss(nchw(s), labels, *options),
                seeded(SHAPE, 1) * gain + shift,
            )
    return cases


def main() -> None:
    torch.manual_seed(0)
    write_fixture("ops", "gamma.json", gamma_values())

    predicted = resize_logits(nchw(seeded(SHAPE, 1)), (5, 8)).argmax(dim=1)
    choices = torch.tensor([*range(CLASSES), *[OUTLIER_LABEL, IGNORE_LABEL] * 3])
    others = choices[torch.randint(len(choices), predicted.shape)]
    labels = torch.where(torch.rand(predicted.shape) < 0.5, predicted, others)
    weights = torch.arange(CLASSES).double() / 16
    a = torch.tensor([[0.02, 0.7, 3], [5, 2, 1], [1000, 990, 1001], [1000, 1, 1], [4, 4, 30]])
    b = torch.tensor([[1, 1, 1], [101, 1, 1], [1, 1, 1], [101, 1, 1], [0.3, 4, 9]])
    theta = b.double() / b.sum(dim=1, keepdim=True)
    golden = {
        "labels": labels.tolist(),
        "classWeights": weights.tolist(),
        "spreads": SPREADS,
        "cases": loss_cases(labels, weights),
        "a": a.tolist(),
        "b": b.tolist(),
        "kl": differentiated(lambda a, b: kl_divergence(Dirichlet(a), Dirichlet(b)), a, b),
        "nll": differentiated(lambda a, t: -Dirichlet(a).log_prob(t), a, theta),
    }
    write_fixture("losses", "dirichlet.json", golden)


if __name__ == "__main__":
    main()
