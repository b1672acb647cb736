"""Writes packages/losses/test/fixtures/losses.json: PyTorch's values and gradients in float64."""

from collections.abc import Callable

import torch
from torch import Tensor

from reference.golden.seeded import nhwc, numbers, write_fixture
from reference.twin import losses

CLASS_WEIGHTS = [0.5, 2.0, 0.0, 1.25]


def stored(maps: Tensor) -> dict[str, object]:
    return {"shape": list(nhwc(maps).shape), "data": numbers(nhwc(maps))}


def case(
    shapes: list[tuple[int, int, int]], loss: Callable[[list[Tensor]], Tensor]
) -> dict[str, object]:
    logits = [
        (3 * torch.randn(2, *shape)).double().round(decimals=2).requires_grad_() for shape in shapes
    ]
    value = loss(logits)
    return {
        "logits": [stored(maps) for maps in logits],
        "value": value.item(),
        "gradients": [stored(grad) for grad in torch.autograd.grad(value, logits)],
    }


def main() -> None:
    torch.manual_seed(0)
    choices = torch.tensor([0, 1, 2, 3, 0, losses.OUTLIER_LABEL, losses.IGNORE_LABEL])
    labels = choices[torch.randint(len(choices), (2, 15, 22))]
    weights = torch.tensor(CLASS_WEIGHTS, dtype=torch.float64)
    cases = {
        "crossEntropy": case([(4, 4, 6)], lambda s: losses.cross_entropy_loss(s[0], labels)),
        "weightedCrossEntropy": case(
            [(4, 4, 6)], lambda s: losses.cross_entropy_loss(s[0], labels, weights)
        ),
        "outlierHead": case([(2, 4, 6)], lambda s: losses.outlier_head_loss(s[0], labels)),
        "uniformKl": case([(4, 4, 6)], lambda s: losses.uniform_kl_loss(s[0], labels)),
        "auxiliary": case(
            [(4, 2, 3), (4, 4, 6), (4, 8, 11)],
            lambda s: losses.auxiliary_loss(s, labels, [8, 4, 2]),
        ),
        "auxiliaryRoundedDown": case(
            [(4, 2, 3), (4, 3, 5)], lambda s: losses.auxiliary_loss(s, labels, [6, 4])
        ),
        "outlierClass": case([(5, 4, 6)], lambda s: losses.outlier_class_loss(s[0], labels)),
        "outlierClassAuxiliary": case(
            [(5, 2, 3), (5, 4, 6)],
            lambda s: losses.auxiliary_loss(s, losses.outliers_as_class(labels, s[0]), [8, 4]),
        ),
        "outlierAuxiliary": case(
            [(2, 2, 3), (2, 4, 6)],
            lambda s: losses.auxiliary_loss(s, losses.binary_labels(labels), [8, 4]),
        ),
        "multiLabel": case([(4, 4, 6)], lambda s: losses.multi_label_loss(s[0], labels)),
        "confidence": case([(1, 4, 6)], lambda s: losses.confidence_loss(s[0], labels)),
        "hintedCrossEntropy": case(
            [(4, 4, 6), (1, 4, 6)],
            lambda s: losses.hinted_cross_entropy_loss(s[0], s[1], labels),
        ),
        "outlierDensity": case([(4, 4, 6)], lambda s: losses.outlier_density_loss(s[0], labels)),
        "energyMargin": case([(4, 4, 6)], lambda s: losses.energy_margin_loss(s[0], labels)),
        # Margins within the range of these energies, so that both hinges bend.
        "nearEnergyMargin": case(
            [(4, 4, 6)], lambda s: losses.energy_margin_loss(s[0], labels, -3, -2)
        ),
    }
    golden = {
        "labels": {"shape": list(labels.shape), "data": labels.flatten().tolist()},
        "classWeights": CLASS_WEIGHTS,
        "cases": cases,
    }
    write_fixture("losses", "losses.json", golden)


if __name__ == "__main__":
    main()
