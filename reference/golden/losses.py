"""Writes packages/losses/test/fixtures/losses.json: PyTorch's values and gradients in float64."""

import json
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor

from reference.twin import losses

OUTPUT = Path(__file__).parents[2] / "packages/losses/test/fixtures/losses.json"
CLASS_WEIGHTS = [0.5, 2.0, 0.0, 1.25]


def nhwc(maps: Tensor) -> dict[str, object]:
    last = maps.detach().permute(0, 2, 3, 1)
    data = [float(f"{value:.8g}") for value in last.flatten().tolist()]
    return {"shape": list(last.shape), "data": data}


def case(
    shapes: list[tuple[int, int, int]], loss: Callable[[list[Tensor]], Tensor]
) -> dict[str, object]:
    logits = [
        (3 * torch.randn(2, *shape)).double().round(decimals=2).requires_grad_()
        for shape in shapes
    ]
    value = loss(logits)
    return {
        "logits": [nhwc(maps) for maps in logits],
        "value": value.item(),
        "gradients": [nhwc(grad) for grad in torch.autograd.grad(value, logits)],
    }


def main() -> None:
    torch.manual_seed(0)
    choices = torch.tensor([0, 1, 2, 3, 0, losses.OUTLIER_LABEL, losses.IGNORE_LABEL])
    labels = choices[torch.randint(len(choices), (2, 15, 22))]
    weights = torch.tensor(CLASS_WEIGHTS, dtype=torch.float64)
    cases = {
        "crossEntropy": case(
            [(4, 4, 6)], lambda s: losses.cross_entropy_loss(s[0], labels)
        ),
        "weightedCrossEntropy": case(
            [(4, 4, 6)], lambda s: losses.cross_entropy_loss(s[0], labels, weights)
        ),
        "outlierHead": case(
            [(2, 4, 6)], lambda s: losses.outlier_head_loss(s[0], labels)
        ),
        "uniformKl": case([(4, 4, 6)], lambda s: losses.uniform_kl_loss(s[0], labels)),
        "auxiliary": case(
            [(4, 2, 3), (4, 4, 6), (4, 8, 11)],
            lambda s: losses.auxiliary_loss(s, labels, [8, 4, 2]),
        ),
        "auxiliaryRoundedDown": case(
            [(4, 2, 3), (4, 3, 5)], lambda s: losses.auxiliary_loss(s, labels, [6, 4])
        ),
    }
    golden = {
        "labels": {"shape": list(labels.shape), "data": labels.flatten().tolist()},
        "classWeights": CLASS_WEIGHTS,
        "cases": cases,
    }
    OUTPUT.write_text(json.dumps(golden, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
