"""Writes the fixtures of packages/backbones: timm's features, with seeded and hub weights."""

import timm
import torch
from timm.models.densenet import DenseBlock, DenseNet
from torch import Tensor, nn

from reference.golden.seeded import (
    nchw,
    nhwc,
    numbers,
    project,
    seed_weights,
    seeded,
    write_fixture,
)
from reference.twin.backbones import create_network, feature_modules

RESNETS = ["resnet18", "resnet34", "resnet50", "resnet101"]
DENSENETS = ["densenet121", "densenet169", "densenet201"]
MOBILE_NETS = ["mobilenetv3-large", *(f"efficientnet-b{size}" for size in range(6))]
HUB_MODELS = [
    "resnet18.a1_in1k",
    "resnet34.a1_in1k",
    "resnet50.a1_in1k",
    "densenet121.tv_in1k",
    "densenet201.tv_in1k",
    "mobilenetv3_large_100.ra_in1k",
    "efficientnet_b0.ra_in1k",
    "efficientnet_b2.ra_in1k",
    "efficientnet_b3.ra2_in1k",
    "efficientnet_b4.ra2_in1k",
]
SAMPLES = 512


def features(model: nn.Module, images: Tensor) -> list[Tensor]:
    """The output of each stage or dense block, NHWC."""
    dense_blocks = [f"features.denseblock{index}" for index in range(1, 5)]
    maps: list[Tensor] = []
    for name in dense_blocks if isinstance(model, DenseNet) else feature_modules(model):
        model.get_submodule(name).register_forward_hook(
            lambda _module, _inputs, output: maps.append(nhwc(output).clone())
        )
    model(nchw(images))
    return maps


def sampled(tensor: Tensor, count: int = SAMPLES) -> dict[str, object]:
    """Values spread over the tensor; a prime step reaches every channel."""
    flat = tensor.flatten()
    indices = torch.arange(min(count, len(flat))) * 7919 % len(flat)
    return {"shape": list(tensor.shape), "samples": numbers(flat[indices])}


def inference(model: nn.Module, size: tuple[int, int] = (33, 47)) -> list[dict[str, object]]:
    with torch.no_grad():
        maps = features(model.double().eval(), 2 * seeded((1, *size, 3), 1))
    return [sampled(feature) for feature in maps]


def seeded_model(name: str) -> nn.Module:
    model = create_network(name)
    seed_weights(model)
    return model


def training(
    model: nn.Module, x: Tensor, maps: list[Tensor], count: int = SAMPLES
) -> dict[str, object]:
    """What one training pass gives: outputs, every gradient, and the moved statistics."""
    torch.stack([project(feature) for feature in maps]).sum().backward()
    assert x.grad is not None
    return {
        "outputs": [sampled(feature) for feature in maps],
        "inputGradient": sampled(x.grad),
        "gradients": {
            key: sampled(p.grad.permute(2, 3, 1, 0) if p.ndim == 4 else p.grad, count)
            for key, p in model.named_parameters()
            if p.grad is not None
        },
        "statistics": {
            key: sampled(buffer, count)
            for key, buffer in model.named_buffers()
            if buffer.is_floating_point()
        },
    }


def backbone_training(name: str, count: int = SAMPLES) -> dict[str, object]:
    model = seeded_model(name).double()
    x = seeded((2, 33, 47, 3), 1).requires_grad_()
    return training(model, x, features(model, x), count)


def dense_block_training() -> dict[str, object]:
    block = DenseBlock(num_layers=4, num_input_features=5, bn_size=4, growth_rate=3)
    model = nn.ModuleDict({"block": block})
    seed_weights(model)
    x = seeded((2, 5, 7, 5), 1).requires_grad_()
    return training(model.double(), x, [nhwc(block(nchw(x)))])


def main() -> None:
    names = ["tiny", *RESNETS, *DENSENETS, *MOBILE_NETS]
    by_seed = {name: inference(seeded_model(name)) for name in names}
    write_fixture("backbones", "seeded-features.json", by_seed)
    large = {name: inference(seeded_model(name), (350, 525)) for name in names}
    write_fixture("backbones", "large-features.json", large)
    from_hub = {
        f"timm/{tag}": inference(timm.create_model(tag, pretrained=True)) for tag in HUB_MODELS
    }
    write_fixture("backbones", "hub-features.json", from_hub)
    write_fixture("backbones", "tiny-training.json", backbone_training("tiny"))
    for name in MOBILE_NETS[:2]:
        write_fixture("backbones", f"{name}-training.json", backbone_training(name, 8))
    write_fixture("backbones", "dense-block-training.json", dense_block_training())


if __name__ == "__main__":
    main()
