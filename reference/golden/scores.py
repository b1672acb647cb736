"""Writes packages/heads/test/fixtures/scores.json: PyTorch's scores and gradients in float64."""

import math
from collections.abc import Callable

import torch
from torch import Tensor
from torch.distributions import Categorical
from torch.nn import functional

from reference.golden.seeded import nchw, nhwc, numbers, project, seeded, write_fixture

MAP = (2, 3, 5)
CLASSES = 4
FEATURES = 6
LOGIT_SCALE = 6


def case(shapes: list[tuple[int, ...]], score: Callable[..., Tensor]) -> dict[str, object]:
    inputs = [
        (LOGIT_SCALE * seeded(shape, seed)).requires_grad_() for seed, shape in enumerate(shapes, 1)
    ]
    value = score(*inputs)
    gradients = torch.autograd.grad(project(value), inputs)
    return {
        "shapes": shapes,
        "value": numbers(value),
        "gradients": [numbers(gradient) for gradient in gradients],
    }


def resized(logits: Tensor, size: tuple[int, ...]) -> Tensor:
    return nhwc(functional.interpolate(nchw(logits), size, mode="bilinear"))


def standardised_max_logit(logits: Tensor) -> Tensor:
    means, deviations = seeded([CLASSES], 7), 2 + seeded([CLASSES], 8)
    top, winner = logits.max(-1)
    return -(top - means[winner]) / deviations[winner]


def dense_hybrid(logits: Tensor, outlier: Tensor) -> Tensor:
    return resized(outlier, MAP[1:]).log_softmax(-1)[..., 1] - logits.logsumexp(-1)


def outlier_class(logits: Tensor, outlier: Tensor) -> Tensor:
    return torch.cat([logits.amax(-1, True), outlier], -1).softmax(-1)[..., 1]


def mutual_information(*passes: Tensor) -> Tensor:
    each = Categorical(logits=torch.stack(passes))
    of_mean = Categorical(probs=each.probs.mean(0)).entropy()
    return (of_mean - each.entropy().mean(0)) / math.log(CLASSES)


def mahalanobis(features: Tensor) -> Tensor:
    means, whitening = seeded([3, FEATURES], 7), seeded([FEATURES, FEATURES], 8) / 4
    offsets = features[..., None, :] - means
    precision = whitening @ whitening.T
    return torch.einsum("...i,ij,...j->...", offsets, precision, offsets).amin(-1)


def knn(size: int, k: int) -> Callable[[Tensor], Tensor]:
    bank = functional.normalize(seeded([size, FEATURES], 7), dim=-1)

    def score(features: Tensor) -> Tensor:
        units = functional.normalize(features, dim=-1)
        return (units[..., None, :] - bank).norm(dim=-1).kthvalue(k, -1).values

    return score


def odin(epsilon: float, temperature: float, columns: int) -> dict[str, object]:
    """On a two-layer network. Only the first `columns` of the image count in J."""
    first, second = seeded([3, 3, 3, 5], 7), 2 * seeded([3, 3, 5, CLASSES], 8)

    def logits_of(x: Tensor) -> Tensor:
        hidden = functional.conv2d(nchw(x), first.permute(3, 2, 0, 1), padding=1).relu()
        return nhwc(functional.conv2d(hidden, second.permute(3, 2, 0, 1), padding=1))

    images = seeded([*MAP, 3], 1).requires_grad_()
    objective = (logits_of(images) / 10).softmax(-1).amax(-1).log()[..., :columns]
    [gradient] = torch.autograd.grad(objective.mean(), images)
    logits = logits_of(images + epsilon * gradient.sign())
    return {
        "epsilon": epsilon,
        "scoreTemperature": temperature,
        "columns": columns,
        "gradient": numbers(gradient),
        "classLogits": numbers(logits),
        "score": numbers(1 - (logits / temperature).softmax(-1).amax(-1)),
    }


def main() -> None:
    logits, single, head = (*MAP, CLASSES), (*MAP, 1), (2, 2, 3, 2)
    features = (*MAP, FEATURES)
    cases = {
        "max-softmax": case([logits], lambda s: 1 - s.softmax(-1).amax(-1)),
        "max-logit": case([logits], lambda s: -s.amax(-1)),
        "standardised-max-logit": case([logits], standardised_max_logit),
        "entropy": case([logits], lambda s: Categorical(logits=s).entropy() / math.log(CLASSES)),
        "energy": case([logits], lambda s: -s.logsumexp(-1)),
        "energy at T = 3": case([logits], lambda s: -3 * (s / 3).logsumexp(-1)),
        "outlier-head": case([head], lambda s: resized(s, MAP[1:]).softmax(-1)[..., 1]),
        "dense-hybrid": case([logits, head], dense_hybrid),
        "outlier-class": case([logits, single], outlier_class),
        "max-sigmoid": case([logits], lambda s: 1 - s.sigmoid().amax(-1)),
        "rba": case([logits], lambda s: -s.sigmoid().sum(-1)),
        "rba with tanh": case([logits], lambda s: -s.tanh().sum(-1)),
        "confidence": case([single], lambda s: 1 - s.sigmoid()[..., 0]),
        "mutual-information": case([logits] * 3, mutual_information),
        "mahalanobis": case([features], mahalanobis),
        "knn": case([features], knn(256, 3)),
        "knn, 5th of 67": case([features], knn(67, 5)),
    }
    runs = [odin(0.001, 1, 5), odin(0.05, 10, 3)]
    write_fixture("heads", "scores.json", {"cases": cases, "odin": runs})


if __name__ == "__main__":
    main()
