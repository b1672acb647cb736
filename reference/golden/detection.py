"""Writes the detection.json of losses and of heads: what torchvision's Mask R-CNN makes of inputs."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.models.detection import roi_heads
from torchvision.models.detection.image_list import ImageList
from torchvision.models.detection.rpn import (
    AnchorGenerator,
    RegionProposalNetwork,
    concat_box_prediction_layers,
)
from torchvision.ops import box_iou, masks_to_boxes, roi_align

from reference.golden.seeded import nchw, numbers, seeded, write_fixture

HEIGHT, WIDTH = 64, 96
STRIDES = (4, 8, 16, 32)
THINGS = 3
# So large that the samplers take every box, which leaves nothing to chance.
EVERYTHING = 10**6
# Centre y and x, half height and width, and class. The fourth is too small for any anchor.
ELLIPSES = [
    [(20, 20, 9, 11, 1), (24, 34, 12, 6, 3), (48, 70, 10, 12, 2), (8, 80, 2, 3, 1)],
    [(54, 88, 11, 10, 3), (30, 40, 7, 4, 2)],
    [],
]


def random(*shape: int, seed: int, scale: float = 1) -> Tensor:
    return (scale * seeded(shape, seed)).float().requires_grad_()


def anchors() -> Tensor:
    """torchvision's have whole corners, so that equal overlaps are equal in float32 too."""
    generator = AnchorGenerator([(4 * stride,) for stride in STRIDES], [(0.5, 1, 2)] * 4)
    maps = [torch.zeros(1, 1, HEIGHT // stride, WIDTH // stride) for stride in STRIDES]
    return generator(ImageList(torch.zeros(1, 3, HEIGHT, WIDTH), [(HEIGHT, WIDTH)]), maps)[0]


def proposal_network(count: int = EVERYTHING) -> RegionProposalNetwork:
    counts = {"training": count, "testing": count}
    return RegionProposalNetwork(None, None, 0.7, 0.3, EVERYTHING, 0.5, counts, counts, 0.7)


def second_stage(threshold: float = 0.5, limit: int = 100) -> roi_heads.RoIHeads:
    parts = [nn.Identity()] * 3
    return roi_heads.RoIHeads(*parts, 0.5, 0.5, EVERYTHING, 0.25, None, threshold, 0.5, limit)


def draw(ellipses: list[tuple[int, int, int, int, int]]) -> dict[str, Tensor]:
    y, x = torch.meshgrid(torch.arange(HEIGHT), torch.arange(WIDTH), indexing="ij")
    objects = torch.zeros(HEIGHT, WIDTH, dtype=torch.int64)
    for number, (row, column, down, across, _) in enumerate(ellipses, 1):
        objects[((y - row) / down) ** 2 + ((x - column) / across) ** 2 < 1] = number
    masks = objects == torch.arange(1, len(ellipses) + 1).reshape(-1, 1, 1)
    return {
        "map": objects,
        "masks": masks.float(),
        "boxes": masks_to_boxes(masks) + torch.tensor([0, 0, 1, 1]),
        "labels": torch.tensor([ellipse[4] for ellipse in ellipses], dtype=torch.int64),
    }


def with_gradient(loss: Tensor, variable: Tensor) -> dict[str, Any]:
    """The gradient is given by its product with seeded numbers, image by image."""
    (gradient,) = torch.autograd.grad(loss, variable, retain_graph=True)
    products = (gradient * seeded(gradient.shape, 99)).flatten(1).sum(1)
    return {"value": loss.item(), "gradient": numbers(products)}


def first_stage_losses(truth: list[dict[str, Tensor]], least_iou: float) -> dict[str, Any]:
    network, boxes = proposal_network(), [anchors()] * len(truth)
    labels, matched = network.assign_targets_to_anchors(boxes, truth)
    for own, objects in zip(labels, truth, strict=True):
        if len(objects["boxes"]) > 0 and least_iou > 0:
            # torchvision promotes the best anchors of every object: undo it for the poor ones.
            ious = box_iou(objects["boxes"], boxes[0])
            poor = ious[ious.amax(1) < least_iou]
            undone = (poor == poor.amax(1, keepdim=True)).any(0)
            assert (ious[:, undone] < least_iou).all()
            own[undone] = 0
    logits = random(len(truth), len(boxes[0]), seed=1, scale=4)
    deltas = random(len(truth), len(boxes[0]), 4, seed=2, scale=0.5)
    targets = network.box_coder.encode(matched, boxes)
    objectness, proposal = network.compute_loss(logits, deltas.flatten(0, 1), labels, targets)
    return {
        "labels": torch.stack(labels).int().tolist(),
        "objectness": with_gradient(objectness, logits),
        "proposal": with_gradient(proposal, deltas),
    }


def second_stage_losses(truth: list[dict[str, Tensor]]) -> dict[str, Any]:
    """The heads' outputs are tables with a row for each proposal and each padded true box."""
    every = torch.cat([objects["boxes"] for objects in truth]).repeat(3, 1)
    moved = (every + 3 * seeded(every.shape, 3).float()).clamp(min=0)
    moved = torch.minimum(moved, torch.tensor([WIDTH, HEIGHT] * 2))
    given = moved[(moved[:, 2:] > moved[:, :2]).all(1)]
    assert (given[:, 2:] - given[:, :2]).max() <= 28, "torchvision takes one sample up to here"
    boxes, matched, labels, targets = second_stage().select_training_samples(
        [given] * len(truth), truth
    )
    rows = len(given) + max(map(len, ELLIPSES))
    logits = random(len(truth), rows, THINGS + 1, seed=4, scale=3)
    deltas = random(len(truth), rows, THINGS, 4, seed=5, scale=2)
    masks = random(len(truth), rows, 28, 28, THINGS, seed=6, scale=3)

    def used(table: Tensor) -> Tensor:
        return torch.cat([own[: len(classes)] for own, classes in zip(table, labels, strict=True)])

    with_background = F.pad(used(deltas), (0, 0, 1, 0)).flatten(1)
    class_loss, box_loss = roi_heads.fastrcnn_loss(used(logits), with_background, labels, targets)
    classes = torch.cat(labels)
    is_object = classes > 0
    own_deltas = used(deltas)[is_object, classes[is_object] - 1]
    wide_loss = F.smooth_l1_loss(own_deltas, torch.cat(targets)[is_object], reduction="sum")
    positives = [own > 0 for own in labels]
    mask_loss = roi_heads.maskrcnn_loss(
        nchw(used(masks)[is_object]),
        # Its RoIAlign has pixel centres on whole numbers, and ours halfway between.
        [own[chosen] - 0.5 for own, chosen in zip(boxes, positives, strict=True)],
        [objects["masks"] for objects in truth],
        [objects["labels"] - 1 for objects in truth],
        [own[chosen] for own, chosen in zip(matched, positives, strict=True)],
    )
    return {
        "proposals": given.tolist(),
        "classes": [own.tolist() for own in labels],
        "regionClass": with_gradient(class_loss, logits),
        "regionBox": with_gradient(box_loss, deltas),
        "regionBoxAtBetaOne": with_gradient(wide_loss / len(classes), deltas),
        "mask": with_gradient(mask_loss, masks),
    }


def loss_cases() -> dict[str, Any]:
    truth = [draw(ellipses) for ellipses in ELLIPSES]
    region = torch.tensor([[0, 12.3, 0, 47.9, 39.2]])
    sampled = roi_align(truth[0]["masks"][None, 1:2], region, 7, sampling_ratio=2, aligned=True)
    return {
        "anchors": anchors().int().tolist(),
        "objectMap": [objects["map"].tolist() for objects in truth],
        "boxes": [objects["boxes"].tolist() for objects in truth],
        "classes": [objects["labels"].tolist() for objects in truth],
        "firstStage": {str(least): first_stage_losses(truth, least) for least in (0, 0.3)},
        "secondStage": second_stage_losses(truth),
        "twoSampleMask": {"box": region[0, 1:].tolist(), "shares": numbers(sampled)},
    }


@torch.no_grad()
def head_cases() -> dict[str, Any]:
    sizes = [(HEIGHT // stride, WIDTH // stride) for stride in STRIDES]
    shapes = [(HEIGHT, WIDTH)] * 2
    logits, deltas = concat_box_prediction_layers(
        [nchw(random(2, *size, 3, seed=10 + at, scale=4)) for at, size in enumerate(sizes)],
        [nchw(random(2, *size, 12, seed=20 + at, scale=0.4)) for at, size in enumerate(sizes)],
    )
    counts = [3 * rows * columns for rows, columns in sizes]
    moved = proposal_network().box_coder.decode(deltas, [anchors()] * 2).reshape(2, -1, 4)
    proposals = {
        count: proposal_network(count).filter_proposals(moved, logits, shapes, counts)[0]
        for count in (60, 400)
    }
    class_logits = random(120, THINGS + 1, seed=30, scale=3)
    moves = F.pad(random(120, THINGS, 4, seed=31), (0, 0, 1, 0)).flatten(1)
    detections = []
    for threshold, limit in [(0.5, 100), (0.3, 100), (0.05, 20)]:
        found = second_stage(threshold, limit).postprocess_detections(
            class_logits, moves, proposals[60], shapes
        )
        images = [
            {"boxes": numbers(boxes), "scores": numbers(scores), "classes": (labels - 1).tolist()}
            for boxes, scores, labels in zip(*found, strict=True)
        ]
        detections.append({"scoreThreshold": threshold, "maxDetections": limit, "images": images})
    return {
        "anchors": anchors().int().tolist(),
        "proposals": {count: [numbers(own) for own in kept] for count, kept in proposals.items()},
        "detections": detections,
    }


if __name__ == "__main__":
    write_fixture("losses", "detection.json", loss_cases())
    write_fixture("heads", "detection.json", head_cases())
