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


def create_network(name: str) -> nn.Module:
    """timm's model for one of oodseg's names."""
    if name == "tiny":
        return tiny_resnet()
    return timm.create_model(name.replace("-large", "_large_100").replace("-", "_"))


def feature_modules(network: Any) -> list[str]:
    """The names of the modules whose outputs are at strides 4, 8, 16 and 32."""
    return [info["module"] for info in network.feature_info[-4:]]


def pool_first(transition: nn.Module) -> None:
    """Moves the 1×1 convolution behind the pooling, as oodseg does: the same at a quarter of the work."""
    conv = transition.get_submodule("conv")
    del transition.conv
    transition.add_module("conv", conv)


class Backbone(nn.Module):
    """Gives the output of the last stage or dense block at each stride."""

    def __init__(self, name: str) -> None:
        super().__init__()
        network: Any = create_network(name)
        self.channels = [info["num_chs"] for info in network.feature_info[-4:]]
        self.is_dense = name.startswith("densenet")
        self.taps = feature_modules(network)
        if self.is_dense:
            del network.features.norm5
            self.features = network.features
            for child in self.features:
                if isinstance(child, DenseTransition):
                    pool_first(child)
        else:
            for key, child in network.named_children():
                self.add_module(key, child)
                if key in ("layer4", "blocks"):
                    break

    def forward(self, x: Tensor) -> list[Tensor]:
        maps = []
        for key, child in (self.features if self.is_dense else self).named_children():
            if key == "blocks":
                for index, stage in enumerate(child.children()):
                    x = stage(x)
                    if f"blocks.{index}" in self.taps:
                        maps.append(x)
                continue
            x = child(x)
            if key.startswith(("layer", "denseblock")):
                maps.append(x)
        return maps
