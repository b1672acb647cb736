"""timm's networks as extractors of four maps, with timm's own parameter names."""

from typing import Any

import timm
from timm.models.densenet import DenseTransition
from timm.models.resnet import BasicBlock
from torch import Tensor, nn

TINY_CHANNELS = (16, 32, 48, 64)
TINY_STEM = 16


def tiny_resnet() -> nn.Module:
    """timm's ResNet, narrowed. Its stem is always 64 wide, so that is replaced."""
    network = timm.create_model("resnet18", layers=(1, 1, 1, 1), channels=TINY_CHANNELS)
    network.conv1 = nn.Conv2d(3, TINY_STEM, 3, stride=2, padding=1, bias=False)
    network.bn1 = nn.BatchNorm2d(TINY_STEM)
    network.layer1 = nn.Sequential(BasicBlock(TINY_STEM, TINY_CHANNELS[0]))
    return network


def pool_first(transition: nn.Module) -> None:
    """Moves the 1×1 convolution behind the pooling, as oodseg does: the same at a quarter of the work."""
    conv = transition.get_submodule("conv")
    del transition.conv
    transition.add_module("conv", conv)


class Backbone(nn.Module):
    """Gives the last residual sum of each ResNet stage, or the output of each dense block."""

    def __init__(self, name: str) -> None:
        super().__init__()
        network: Any = tiny_resnet() if name == "tiny" else timm.create_model(name)
        self.channels = [info["num_chs"] for info in network.feature_info[-4:]]
        self.is_dense = name.startswith("densenet")
        if self.is_dense:
            del network.features.norm5
            self.features = network.features
            for child in self.features:
                if isinstance(child, DenseTransition):
                    pool_first(child)
        else:
            for key, child in network.named_children():
                if key not in ("global_pool", "fc"):
                    self.add_module(key, child)

    def forward(self, x: Tensor) -> list[Tensor]:
        maps = []
        for key, child in (self.features if self.is_dense else self).named_children():
            x = child(x)
            if key.startswith(("layer", "denseblock")):
                maps.append(x)
        return maps
