"""An fpn-mask-rcnn model for prediction: timm's backbone, and torchvision's detection code."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.models.detection.roi_heads import RoIHeads
from torchvision.models.detection.rpn import RegionProposalNetwork, concat_box_prediction_layers
from torchvision.ops import roi_align
from torchvision.ops.poolers import LevelMapper

from reference.twin.backbones import Backbone
from reference.twin.ladder import NormReluConv, resize_like
from reference.twin.losses import resize_logits

STRIDES = (4, 8, 16, 32)
RATIOS = (0.5, 1, 2)
RATES = ((1, 6), (1, 1), (6, 21), (18, 15), (6, 3))


class Unit(nn.Module):
    """A convolution, batch norm and leaky ReLU. With a dilation `rate` it is a separable 3×3."""

    def __init__(
        self, inputs: int, outputs: int, size: int = 1, rate: tuple[int, int] | None = None
    ) -> None:
        super().__init__()
        self.depthwise = (
            nn.Conv2d(inputs, inputs, 3, 1, rate, rate, inputs, bias=False)
            if rate
            else nn.Identity()
        )
        self.conv = nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        return F.leaky_relu_(self.norm(self.conv(self.depthwise(x))))


def separable(inputs: int, outputs: int) -> Unit:
    return Unit(inputs, outputs, rate=(1, 1))


class TwoWayFpn(nn.Module):
    def __init__(self, channels: Sequence[int], width: int) -> None:
        super().__init__()
        self.down = nn.ModuleList(Unit(count, width) for count in channels)
        self.up = nn.ModuleList(Unit(count, width) for count in channels)
        self.levels = nn.ModuleList(Unit(width, width, 3) for _ in channels)

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        down, up = ([unit(x) for unit, x in zip(way, maps)] for way in (self.down, self.up))
        for sums, pairs in ((down, [(2, 3), (1, 2), (0, 1)]), (up, [(1, 0), (2, 1), (3, 2)])):
            for level, source in pairs:
                size = maps[level].shape[2:]
                sums[level] = sums[level] + F.interpolate(sums[source], size, mode="nearest-exact")
        return [unit(a + b) for unit, a, b in zip(self.levels, down, up)]


class PyramidHead(nn.Module):
    """The four levels of the semantic head, or with `is_depth` the logarithm of metres."""

    def __init__(self, width: int, is_depth: bool = False) -> None:
        super().__init__()
        half = width // 2
        levels = [nn.ModuleDict() for _ in STRIDES]
        self.levels: Any = nn.ModuleList(levels)
        for level in levels[:2]:
            level["0"], level["1"] = separable(width, half), separable(half, half)
            level["context"] = nn.Sequential(separable(half, half), separable(half, half))
        for level in levels[2:]:
            for at, (y, x) in enumerate(RATES):
                level[f"rate_{y}_{x}"] = Unit(half if at else width, half, rate=(y, x))
            level["fuse"] = Unit(len(RATES) * half, half)
        for level in levels if is_depth else []:
            level["out"] = nn.Conv2d(half, 1, 1, bias=False)
        self.conv = nn.Conv2d(len(STRIDES), 1, 1) if is_depth else None

    def forward(self, pyramid: list[Tensor]) -> Tensor:
        maps = []
        for level, x in zip(self.levels[2:], pyramid[2:]):
            stem = level["rate_1_6"](x)
            branches = [level[f"rate_{y}_{x}"](stem) for y, x in RATES[1:4]]
            joined = torch.cat([stem, *branches, level["rate_6_3"](branches[2])], 1)
            maps.append(level["fuse"](joined))
        carried = maps[0] + resize_like(maps[1], maps[0])
        for at in (1, 0):
            level = self.levels[at]
            own = level["1"](level["0"](pyramid[at]))
            carried = own + resize_like(level["context"](carried), own)
            maps.insert(0, carried)
        if self.conv is not None:
            maps = [level["out"](x) for level, x in zip(self.levels, maps)]
        joined = torch.cat([maps[0], *(resize_like(x, maps[0]) for x in maps[1:])], 1)
        return joined if self.conv is None else self.conv(joined) + math.log(20)


def fully_connected(x: Tensor, layer: Any) -> Tensor:
    """The layer is a Conv2d only so that it has oodseg's name and shape."""
    return F.linear(x, layer.weight.flatten(1), layer.bias)


def cut_regions(pyramid: list[Tensor], boxes: Tensor, size: int) -> Tensor:
    """torchvision's MultiScaleRoIAlign, but aligned."""
    levels = LevelMapper(2, 5)([boxes])
    regions = boxes.new_zeros(len(boxes), pyramid[0].shape[1], size, size)
    for level in levels.unique().tolist():
        own = levels == level
        regions[own] = roi_align(pyramid[level], [boxes[own]], size, 1 / STRIDES[level], 2, True)
    return regions


def make_anchors(pyramid: list[Tensor], scale: float) -> Tensor:
    roots = torch.tensor(RATIOS).sqrt()
    reaches = torch.stack([-1 / roots, -roots, 1 / roots, roots], 1) * scale / 2
    levels = []
    for x, stride in zip(pyramid, STRIDES):
        cells = torch.cartesian_prod(*(torch.arange(side) + 0.5 for side in x.shape[2:]))
        levels.append((cells[:, None, [1, 0, 1, 0]] + reaches).flatten(0, 1) * stride)
    return torch.cat(levels)


class FirstStage(NamedTuple):
    """`maps` are H×W: classes, confidence, entropy, the outlier score and metres."""

    maps: dict[str, Tensor]
    pyramid: list[Tensor]
    objectness: list[Tensor]
    deltas: list[Tensor]


class MaskRcnnTwin(nn.Module):
    """A c-way model with both tasks, from the contents of model.json. It takes one image."""

    def __init__(self, spec: dict[str, Any]) -> None:
        super().__init__()
        width, self.detector = spec["width"], spec["detector"]
        things = [at for at, one in enumerate(spec["classes"]) if one.get("isThing")]
        self.things = torch.tensor(things)
        self.mean, self.std = (
            255 * torch.tensor(spec["preprocessing"][k]) for k in ("mean", "std")
        )
        self.backbone = Backbone(spec["backbone"])
        self.fpn = TwoWayFpn(self.backbone.channels, width)
        self.semantic, self.depth = PyramidHead(width), PyramidHead(width, is_depth=True)
        self.class_head = NormReluConv(2 * width, len(spec["classes"]), 1, bias=True)
        self.rpn = nn.ModuleDict(
            {
                "conv": nn.Conv2d(width, width, 3, padding=1),
                "objectness": nn.Conv2d(width, len(RATIOS), 1),
                "deltas": nn.Conv2d(width, 4 * len(RATIOS), 1),
            }
        )
        self.mask_head = nn.ModuleDict({str(at): separable(width, width) for at in range(4)})
        self.mask_head["up"] = nn.Conv2d(width, 4 * width, 1)
        self.mask_head["logits"] = nn.Conv2d(width, len(things), 1)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.box_head: Any = nn.ModuleDict(
            {
                "0": nn.Conv2d(width, 4 * width, 7),
                "1": nn.Conv2d(4 * width, 4 * width, 1),
                "classes": nn.Conv2d(4 * width, len(things) + 1, 1),
                "deltas": nn.Conv2d(4 * width, 4 * len(things), 1),
            }
        )
        counts = {"testing": self.detector["proposals"]}
        self.proposer = RegionProposalNetwork(None, None, 0.7, 0.3, 256, 0.5, counts, counts, 0.7)
        threshold, limit = self.detector["scoreThreshold"], self.detector["maxDetections"]
        self.selector = RoIHeads(None, None, None, 0.5, 0.5, 256, 0.25, None, threshold, 0.5, limit)
        self.anchors: dict[torch.Size, Tensor] = {}

    def first_stage(self, images: Tensor) -> FirstStage:
        """Everything of a fixed shape, from 1×H×W×3 bytes."""
        size = images.shape[1:3]
        pyramid = self.fpn(self.backbone(((images - self.mean) / self.std).permute(0, 3, 1, 2)))
        logarithms = resize_logits(self.class_head(self.semantic(pyramid)), size)[0].log_softmax(0)
        probabilities = logarithms.exp()
        confidence, classes = probabilities.max(0)
        depth = resize_logits(self.depth(pyramid), size)[0, 0]
        maps = {
            "classes": classes,
            "confidence": confidence,
            "entropy": (probabilities * logarithms).sum(0) / -math.log(len(logarithms)),
            "outlier": 1 - confidence,
            "depth": depth.clamp(0, math.log(150)).exp(),
        }
        hidden = [F.leaky_relu_(self.rpn["conv"](x)) for x in pyramid]
        objectness, deltas = (
            [self.rpn[key](x) for x in hidden] for key in ("objectness", "deltas")
        )
        return FirstStage(maps, pyramid, objectness, deltas)

    def propose(self, first: FirstStage) -> Tensor:
        size = first.maps["classes"].shape
        if size not in self.anchors:
            self.anchors[size] = make_anchors(first.pyramid, self.detector["anchorScale"])
        logits, deltas = concat_box_prediction_layers(first.objectness, first.deltas)
        moved = self.proposer.box_coder.decode(deltas, [self.anchors[size]]).view(1, -1, 4)
        counts = [x.numel() for x in first.objectness]
        return self.proposer.filter_proposals(moved, logits, [size], counts)[0][0]

    def classify(self, pyramid: list[Tensor], boxes: Tensor) -> tuple[Tensor, Tensor]:
        """Logits and deltas, both with background first."""
        x = cut_regions(pyramid, boxes, 7).flatten(1)
        for key in "01":
            x = F.leaky_relu_(fully_connected(x, self.box_head[key]))
        deltas = fully_connected(x, self.box_head["deltas"])
        return fully_connected(x, self.box_head["classes"]), F.pad(deltas, (4, 0))

    def segment(self, pyramid: list[Tensor], boxes: Tensor, classes: Tensor) -> Tensor:
        x = cut_regions(pyramid, boxes, 14).contiguous(memory_format=torch.channels_last)
        for key in "0123":
            x = self.mask_head[key](x)
        # oodseg's channels run over the four pixels first, which in channels-last is a view.
        pixels = F.leaky_relu_(self.mask_head["up"](x)).permute(0, 2, 3, 1)
        logits = fully_connected(pixels.unflatten(3, (2, 2, -1)), self.mask_head["logits"])
        own = logits[torch.arange(len(boxes)), ..., classes]
        return own.permute(0, 1, 3, 2, 4).reshape(-1, 28, 28).sigmoid()

    def second_stage(self, first: FirstStage) -> dict[str, Tensor]:
        """The detections, of which there are as many as were found."""
        # RoIAlign copies a channels-last map each time that it is called, so that is done once.
        pyramid = [x.contiguous() for x in first.pyramid]
        proposals = self.propose(first)
        [boxes], [scores], [labels] = self.selector.postprocess_detections(
            *self.classify(pyramid, proposals), [proposals], [first.maps["classes"].shape]
        )
        masks = self.segment(pyramid, boxes, labels - 1)
        return {"boxes": boxes, "scores": scores, "labels": self.things[labels - 1], "masks": masks}
