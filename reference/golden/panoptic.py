"""Writes panoptic.json for the tests of @oodseg/losses and @oodseg/train, from PyTorch in float64."""

import math
import zlib
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from reference.golden.seeded import nchw, nhwc, numbers, seeded, write_fixture
from reference.twin import losses, panoptic
from reference.twin.files import run_names
from reference.twin.training import auxiliary_loss

HEIGHT, WIDTH = 70, 134
THINGS = [2, 3]
# The label and the instance of each kind of patch: stuff, objects, a crowd, an outlier and void.
KINDS = torch.tensor([[0, 0], [1, 0], [2, 1], [2, 2], [3, 3], [3, 0], [254, 4], [255, 0]])


def loss_case(channels: int, loss: Callable[[Tensor], Tensor]) -> dict[str, object]:
    predicted = (3 * seeded((2, 4, 6, channels), 1)).requires_grad_()
    value = loss(nchw(predicted))
    (gradient,) = torch.autograd.grad(value, predicted)
    return {"value": value.item(), "gradient": numbers(gradient)}


def loss_cases() -> dict[str, object]:
    shape = (2, 15, 22)
    seen = seeded(shape, 2) > 0
    centres, offsets = (nchw(seeded((*shape, channels), 3)) for channels in (1, 2))
    # From 0.0025 to 403 m, so that both clamps act.
    metres = (6 * seeded(shape, 3)).exp() * seen
    return {
        "centre": loss_case(1, lambda x: panoptic.centre_loss(x, centres, seen)),
        "offset": loss_case(2, lambda x: panoptic.offset_loss(x, offsets, seen)),
        "logDepth": loss_case(1, lambda x: panoptic.depth_loss(x, metres)),
        "metresDepth": loss_case(1, lambda x: panoptic.depth_loss(x, metres, log=False)),
    }


def seeded_twin() -> panoptic.PanopticTwin:
    """Every weight and statistic follows from its name in oodseg."""
    twin: Any = panoptic.PanopticTwin("tiny", classes=4, width=48).double()
    state = twin.state_dict()
    for key, name in run_names(twin).items():
        tensor, seed = state[key], zlib.crc32(name.encode())
        if tensor.ndim == 4:
            values = seeded(tensor.permute(2, 3, 1, 0).shape, seed).permute(3, 2, 0, 1)
            tensor.copy_(values * math.sqrt(3 / tensor[0].numel()))
        else:
            positive = name.endswith(("gamma", "variance"))
            tensor.copy_(positive + seeded(tensor.shape, seed) / 4)
    return twin


def model_case() -> dict[str, object]:
    twin = seeded_twin()
    images = nchw(seeded((3, HEIGHT, WIDTH, 3), 1) * torch.tensor([1, 2, 3]).reshape(3, 1, 1, 1))
    kinds = (4 * (seeded((3, 1, 7, 7), 2) + 1)).floor()
    kinds = F.interpolate(kinds, scale_factor=(10, 20))[:, 0, :, :WIDTH].long()
    labels, instances = KINDS[kinds].unbind(dim=-1)
    targets = panoptic.centre_targets(labels, instances, THINGS)
    metres = (40 * seeded(labels.shape, 3) + 30).clamp(min=0) * targets["on_objects"]

    with torch.no_grad():
        predicted, _ = twin.eval()(images[:1])
    outputs, auxiliary = twin.train()(images)
    terms = {
        "crossEntropy": losses.cross_entropy_loss(outputs["classLogits"], labels),
        "auxiliary": auxiliary_loss(auxiliary, labels),
        "centre": panoptic.centre_loss(outputs["centres"], targets["centres"], targets["known"]),
        "offset": panoptic.offset_loss(
            outputs["offsets"], targets["offsets"], targets["on_objects"]
        ),
        "depth": panoptic.depth_loss(outputs["depth"], metres),
    }
    weights = torch.tensor([0.6, 0.4, 200, 0.01, 1], dtype=torch.float64)
    loss = torch.stack(list(terms.values())) @ weights
    (gradient,) = torch.autograd.grad(loss, twin.get_parameter("backbone.conv1.weight"))
    return {
        "predicted": {name: numbers(nhwc(maps)) for name, maps in predicted.items()},
        "terms": {name: value.item() for name, value in terms.items()},
        "loss": loss.item(),
        "stemGradient": numbers(gradient.permute(2, 3, 1, 0)),
    }


if __name__ == "__main__":
    write_fixture("losses", "panoptic.json", loss_cases())
    write_fixture("train", "panoptic.json", model_case())
