"""Writes torchvision's answers to testing/detection-cases.ts, for the tests of packages/ops."""

import math

import torch
from torch import Tensor
from torchvision import ops
from torchvision.models.detection._utils import BoxCoder

from reference.golden.ops import Result, case, result
from reference.golden.seeded import nchw, nhwc, seeded, write_fixture

AWKWARD_BOXES = torch.tensor(
    [
        [
            [3.3, 2.1, 25.7, 17.2],
            [0, 0, 32, 20],
            [-9.5, -7.25, 11, 8.5],
            [21, 11.5, 45, 33],
            [50, 40, 70, 60],
        ],
        [
            [0, 0, 0, 0],
            [10, 5, 10, 15],
            [13.1, 9.1, 13.2, 9.3],
            [20, 15, 8, 4],
            [-2, -2, -2, -2],
        ],
    ]
).double()
PYRAMID_BOXES = torch.tensor(
    [
        [[5, 9, 30, 20], [10, 5, 122, 117], [10, 5, 121.9, 117], [3, 10, 451, 122]],
        [[0, 0, 0, 0], [70, 40, 270, 240], [20, 30, 468, 478], [-50, -50, 900, 700]],
    ]
).double()
STRIDES = (4, 8, 16, 32)
WEIGHTS = (10.0, 10.0, 5.0, 5.0)


def seeded_boxes(shape: tuple[int, int], reach: int, side: int, seed: int) -> Tensor:
    units = (seeded((*shape, 4), seed) + 1) / 2
    start = (units[..., :2] * reach).floor()
    return torch.cat([start, start + 1 + (units[..., 2:] * side).floor()], -1)


def tied(shape: tuple[int, int], levels: int, seed: int) -> Tensor:
    return (seeded(shape, seed) * levels).floor()


def iou() -> Result:
    others = torch.cat([AWKWARD_BOXES, seeded_boxes((2, 3), 20, 20, 1)], 1)
    pairs = [ops.box_iou(a, b) for a, b in zip(AWKWARD_BOXES, others)]
    # torchvision gives 0 / 0 for two empty boxes.
    return result(torch.stack(pairs).nan_to_num())


def encode(x: Tensor) -> Tensor:
    boxes = seeded_boxes((2, 3), 20, 20, 2) + x / 4
    references = seeded_boxes((1, 3), 20, 20, 3)[0]
    coder = BoxCoder(WEIGHTS)
    return torch.stack([coder.encode_single(image, references) for image in boxes])


def decode(deltas: Tensor, references: Tensor, weights: tuple[float, ...]) -> Tensor:
    pairs = zip(deltas, references.expand_as(deltas))
    return torch.stack([BoxCoder(weights).decode_single(*pair) for pair in pairs])


def top_indices(k: int) -> Result:
    scores = tied((2, 30), 4, 1)
    scores[scores < 0] = -math.inf
    return result(scores.argsort(dim=1, descending=True, stable=True)[:, :k])


def suppression(
    count: int = 40,
    reach: int = 12,
    least: int = -4,
    grouped: bool = False,
    threshold: float = 0.5,
    outputs: int = 50,
) -> Result:
    shape = (2, count)
    boxes = seeded_boxes(shape, reach, 12, 1).float()
    scores, groups = tied(shape, 4, 2).float(), tied(shape, 2, 3).long()
    rows = torch.full((2, outputs), -1)
    for image, row in enumerate(rows):
        (real,) = torch.where(scores[image] >= least)
        candidates = boxes[image, real], scores[image, real]
        kept = (
            ops.batched_nms(*candidates, groups[image, real], threshold)
            if grouped
            else ops.nms(*candidates, threshold)
        )[:outputs]
        row[: len(kept)] = real[kept]
    return result(rows)


def degenerate_suppression() -> Result:
    upright = torch.tensor([[8, 4, 20, 15]])
    boxes = torch.cat([AWKWARD_BOXES[1], AWKWARD_BOXES[1], upright])
    kept = ops.nms(boxes, torch.ones(11).double(), 0.1)
    return result(torch.nn.functional.pad(kept, (0, 11 - len(kept)))[None])


def align(x: Tensor, boxes: Tensor, size: int, stride: int, samples: int = 2) -> Tensor:
    regions = ops.roi_align(nchw(x), list(boxes), size, 1 / stride, samples, True)
    return nhwc(regions).unflatten(0, boxes.shape[:2])


def roi(shape: tuple[int, ...], size: int, stride: int, samples: int = 2) -> Result:
    return case([shape], lambda x: align(x, AWKWARD_BOXES, size, stride, samples))


def pyramid(*maps: Tensor) -> Tensor:
    """`MultiScaleRoIAlign` itself has no `aligned`, so only its choice of levels is used."""
    levels = ops.poolers.LevelMapper(2, 5)(list(PYRAMID_BOXES)).view(2, -1, 1, 1, 1)
    regions = [
        align(x, PYRAMID_BOXES, 3, STRIDES[level]) * (levels == level)
        for level, x in enumerate(maps)
    ]
    return torch.stack(regions).sum(0)


def detection_cases() -> dict[str, Result]:
    rows = torch.arange(2)[:, None], torch.tensor([[3, 0, 3], [1, 1, 2]])
    return {
        "boxIou": iou(),
        "encodeBoxes": case([(2, 3, 4)], encode),
        "decodeBoxes": case(
            [(2, 3, 4)], lambda x: decode(x, seeded_boxes((2, 3), 20, 20, 2), WEIGHTS)
        ),
        "decodeBoxes past the largest scale": case(
            [(2, 6, 4)],
            lambda x: decode(x * 9, seeded_boxes((1, 6), 20, 20, 2), (1, 1, 1, 1)),
        ),
        "clipBoxes": case([(2, 6, 4)], lambda x: ops.clip_boxes_to_image(x * 40, (20, 32))),
        **{f"topIndices {k} of 30": top_indices(k) for k in (1, 9, 30, 45)},
        "gatherRows": case([(2, 4, 3, 2)], lambda x: x[rows]),
        "nonMaxSuppression with ties": suppression(),
        "nonMaxSuppression cut short": suppression(outputs=5),
        "nonMaxSuppression at a threshold of 0": suppression(threshold=0),
        "nonMaxSuppression in groups": suppression(grouped=True, threshold=0.25, outputs=20),
        "nonMaxSuppression with padding": suppression(least=0),
        "nonMaxSuppression of padding alone": suppression(least=9),
        "nonMaxSuppression of one box": suppression(count=1, outputs=2),
        "nonMaxSuppression of many": suppression(1100, 30, threshold=0.25, outputs=300),
        "nonMaxSuppression of many, cut short": suppression(1100, 30, outputs=400),
        "nonMaxSuppression of empty and inverted boxes": degenerate_suppression(),
        "roiAlign of awkward boxes": roi((2, 5, 8, 2), 3, 4),
        "roiAlign with one sample": roi((2, 8, 5, 3), 2, 4, 1),
        "roiAlign with three samples": roi((2, 3, 4, 2), 2, 8, 3),
        "roiAlign of a single cell": roi((2, 1, 1, 2), 1, 32),
        "pyramidRoiAlign": case([(2, 16 + 64 // stride, 24, 1) for stride in STRIDES], pyramid),
    }


if __name__ == "__main__":
    write_fixture("ops", "detection-cases.json", detection_cases())
