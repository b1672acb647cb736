"""Panoptic-DeepLab with a depth decoder: the network, its targets and its losses."""

import math
from collections import OrderedDict
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from reference.twin.backbones import Backbone
from reference.twin.ladder import resize_like
from reference.twin.losses import OUTLIER_LABEL, resize
from reference.twin.network import head

RATES = (3, 6, 9)
SIGMA = 8
LEAST_CHANNELS = 16


class ConvUnit(nn.Module):
    def __init__(self, inputs: int, outputs: int, size: int = 1, rate: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, size, 1, size // 2 * rate, rate, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        return F.relu(self.norm(self.conv(x)))


class Separable(nn.Module):
    def __init__(self, inputs: int, outputs: int, activated: bool = True) -> None:
        super().__init__()
        self.depthwise = nn.Conv2d(inputs, inputs, 5, padding=2, groups=inputs, bias=False)
        self.conv = nn.Conv2d(inputs, outputs, 1, bias=False)
        self.norm = nn.BatchNorm2d(outputs) if activated else None

    def forward(self, x: Tensor) -> Tensor:
        x = self.conv(self.depthwise(x))
        return x if self.norm is None else F.relu(self.norm(x))


class Aspp(nn.Module):
    """Without its dropout, whose masks the two sides could not share."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.local = ConvUnit(inputs, width)
        self.atrous = nn.ModuleList(ConvUnit(inputs, width, 3, rate) for rate in RATES)
        self.image = nn.Sequential(OrderedDict(conv=nn.Conv2d(inputs, width, 1), relu=nn.ReLU()))
        self.fuse = ConvUnit((len(RATES) + 2) * width, width)

    def forward(self, x: Tensor) -> Tensor:
        image = self.image(F.adaptive_avg_pool2d(x, 1)).expand(-1, -1, *x.shape[2:])
        return self.fuse(torch.cat([self.local(x), *(unit(x) for unit in self.atrous), image], 1))


class Block(nn.Module):
    def __init__(self, inputs: int, skip: int, lateral: int, outputs: int) -> None:
        super().__init__()
        self.lateral = ConvUnit(skip, lateral)
        self.blend = Separable(inputs + lateral, outputs)

    def forward(self, x: Tensor, skip: Tensor) -> Tensor:
        return self.blend(torch.cat([resize_like(x, skip), self.lateral(skip)], 1))


class Decoder(nn.Module):
    """Takes a backbone's maps, fine to coarse, and gives its own four, coarse to fine."""

    def __init__(self, channels: Sequence[int], aspp: int, width: int) -> None:
        super().__init__()
        coarsest, *skips = reversed(channels)
        laterals = [max(width // part, LEAST_CHANNELS) for part in (2, 4, 8)]
        self.aspp = Aspp(coarsest, aspp)
        self.blocks = nn.ModuleList(map(Block, [aspp, width, width], skips, laterals, [width] * 3))

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        stages = [self.aspp(maps[-1])]
        for block, skip in zip(self.blocks, maps[-2::-1], strict=True):
            stages.append(block(stages[-1], skip))
        return stages


class Regression(nn.Module):
    def __init__(self, inputs: int, width: int, outputs: int) -> None:
        super().__init__()
        self.head = Separable(inputs, width)
        self.conv = nn.Conv2d(width, outputs, 1)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(self.head(x))


class PanopticTwin(nn.Module):
    """A c-way model with log depth, for normalised N×3×H×W images. `width` is 32, 48, 64…"""

    def __init__(self, backbone: str, classes: int, width: int) -> None:
        super().__init__()
        self.backbone = Backbone(backbone)
        self.semantic = Decoder(self.backbone.channels, width, width)
        self.semantic.head = Separable(width, width, activated=False)
        self.class_head = head(width, classes)
        self.auxiliary_heads = nn.ModuleList(head(width, classes) for _ in range(3))
        self.instance = Decoder(self.backbone.channels, width, width // 2)
        narrow = max(width // 8, LEAST_CHANNELS)
        self.instance.centres = Regression(width // 2, narrow, 1)
        self.instance.offsets = Regression(width // 2, narrow, 2)
        self.depth = Decoder(self.backbone.channels, width, width)
        self.depth.head = Separable(width, width)
        self.depth.conv = nn.Conv2d(width, 1, 1)

    def forward(self, images: Tensor) -> tuple[dict[str, Tensor], list[Tensor]]:
        """The outputs at stride 4 under oodseg's names, and the auxiliary logits."""
        maps, part = self.backbone(images), self.get_submodule
        *stages, semantic = self.semantic(maps)
        instance, depth = self.instance(maps)[-1], self.depth(maps)[-1]
        outputs = {
            "classLogits": self.class_head(part("semantic.head")(semantic)),
            "centres": part("instance.centres")(instance) / 4,
            "offsets": part("instance.offsets")(instance) * 16,
            "depth": part("depth.conv")(part("depth.head")(depth)) + math.log(20),
        }
        return outputs, [unit(x) for unit, x in zip(self.auxiliary_heads, stages, strict=True)]


def centre_targets(labels: Tensor, instances: Tensor, things: Sequence[int]) -> dict[str, Tensor]:
    """From N×H×W maps: centres N×1×H×W, offsets N×2×H×W, and the pixels that each loss sees."""
    is_thing = torch.isin(labels, torch.tensor(things))
    on_objects = is_thing & (instances > 0)
    axes = [torch.arange(side, dtype=torch.float64) for side in labels.shape[1:]]
    grid = torch.stack(torch.meshgrid(*axes, indexing="ij"))
    offsets = torch.zeros(len(labels), *grid.shape, dtype=torch.float64)
    centres = torch.zeros_like(offsets[:, :1])
    for index, (ids, seen) in enumerate(zip(instances, on_objects, strict=True)):
        for number in ids[seen].unique():
            mask = seen & (ids == number)
            to_centre = grid[:, mask].mean(dim=1).reshape(2, 1, 1) - grid
            bell = torch.exp(-to_centre.square().sum(dim=0) / (2 * SIGMA**2))
            centres[index] = torch.maximum(centres[index], bell)
            offsets[index] = torch.where(mask, to_centre, offsets[index])
    known = (labels < OUTLIER_LABEL) & (on_objects | ~is_thing)
    return {"centres": centres, "known": known, "offsets": offsets, "on_objects": on_objects}


def seen_pair(predicted: Tensor, targets: Tensor, seen: Tensor) -> tuple[Tensor, Tensor]:
    selected = seen[:, None].expand_as(targets)
    return resize(predicted, seen.shape[1:])[selected], targets[selected]


def centre_loss(predicted: Tensor, targets: Tensor, seen: Tensor) -> Tensor:
    return F.mse_loss(*seen_pair(predicted, targets, seen))


def offset_loss(predicted: Tensor, targets: Tensor, seen: Tensor) -> Tensor:
    return F.l1_loss(*seen_pair(predicted, targets, seen))


def depth_loss(predicted: Tensor, metres: Tensor, log: bool = True) -> Tensor:
    targets = metres.clamp(1, 150).log() if log else metres
    return F.l1_loss(*seen_pair(predicted, targets[:, None], metres > 0))
