"""The ladder decoder of Bevandić et al. 2019."""

import math
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from reference.twin.losses import resize

GRID_ROWS = (8, 4, 2, 1)


def resize_like(x: Tensor, reference: Tensor) -> Tensor:
    # Autocast would widen the result to float32, and with it the sums that follow.
    with torch.autocast(x.device.type, enabled=False):
        return resize(x, reference.shape[2:])


class NormReluConv(nn.Module):
    def __init__(self, inputs: int, outputs: int, size: int, bias: bool = False) -> None:
        super().__init__()
        self.norm = nn.BatchNorm2d(inputs)
        self.conv = nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=bias)
        nn.init.kaiming_normal_(self.conv.weight)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(F.relu(self.norm(x), inplace=True))


class Pyramid(nn.Module):
    def __init__(self, inputs: int, width: int, level_width: int) -> None:
        super().__init__()
        self.bottleneck = NormReluConv(inputs, width, 1)
        self.levels = nn.ModuleList(NormReluConv(width, level_width, 1) for _ in GRID_ROWS)
        self.fuse = NormReluConv(width + len(GRID_ROWS) * level_width, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        x = self.bottleneck(x)
        maps = [x]
        for rows, level in zip(GRID_ROWS, self.levels, strict=True):
            columns = max(1, math.floor(rows * x.shape[3] / x.shape[2] + 0.5))
            maps.append(resize_like(level(F.adaptive_avg_pool2d(x, (rows, columns))), x))
        return self.fuse(torch.cat(maps, dim=1))


class UpsamplingBlock(nn.Module):
    def __init__(self, skip: int, inputs: int, outputs: int) -> None:
        super().__init__()
        self.lateral = NormReluConv(skip, inputs, 1)
        self.blend = NormReluConv(inputs, outputs, 3)

    def forward(self, x: Tensor, skip: Tensor) -> Tensor:
        return self.blend(resize_like(x, skip) + self.lateral(skip))


class Ladder(nn.Module):
    """Takes a backbone's maps, fine to coarse, and gives its own four, coarse to fine."""

    def __init__(
        self,
        channels: Sequence[int],
        pyramid: int,
        level_width: int,
        blocks: Sequence[int],
    ) -> None:
        super().__init__()
        coarsest, *skips = reversed(channels)
        self.widths = [pyramid, *blocks]
        self.pyramid = Pyramid(coarsest, pyramid, level_width)
        self.blocks = nn.ModuleList(map(UpsamplingBlock, skips, self.widths, blocks))

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        stages = [self.pyramid(maps[-1])]
        for block, skip in zip(self.blocks, maps[-2::-1], strict=True):
            stages.append(block(stages[-1], skip))
        return stages
