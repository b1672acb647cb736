"""Writes the fixtures of packages/ops: PyTorch's answers, in float64, to testing/op-cases.ts."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.distributions import Normal, kl_divergence
from torch.nn import functional as F

from reference.golden.seeded import (
    mix,
    nchw,
    nhwc,
    numbers,
    project,
    seeded,
    write_fixture,
)

MAP = (2, 5, 8, 2)
NOISE_SEED = -123456789
Pair = int | tuple[int, int]
Result = dict[str, object]


def result(y: Tensor, inputs: Sequence[Tensor] = ()) -> Result:
    gradients = torch.autograd.grad(project(y), inputs) if inputs else ()
    return {
        "shape": list(y.shape),
        "value": numbers(y),
        "gradients": [numbers(gradient) for gradient in gradients],
    }


def case(shapes: Sequence[Sequence[int]], run: Callable[..., Tensor]) -> Result:
    inputs = [seeded(shape, at + 1).requires_grad_() for at, shape in enumerate(shapes)]
    return result(run(*inputs), inputs)


def on_map(run: Callable[[Tensor], Tensor], shape: Sequence[int] = MAP) -> Result:
    return case([shape], lambda x: nhwc(run(nchw(x))))


def affine(run: Callable[[Tensor, Tensor, Tensor], Tensor]) -> Result:
    return case([MAP, [2], [2]], run)


def conv(
    shape: Sequence[int],
    pads: tuple[int, int, int, int],
    stride: Pair = 1,
    dilation: Pair = 1,
    groups: int = 1,
) -> Result:
    top, bottom, left, right = pads

    def run(x: Tensor, w: Tensor) -> Tensor:
        padded = F.pad(nchw(x), (left, right, top, bottom))
        weight = w.permute(3, 2, 0, 1)
        return nhwc(F.conv2d(padded, weight, None, stride, 0, dilation, groups))

    return case([(*MAP[:3], shape[2] * groups), shape], run)


def depthwise(size: int, multiplier: int, stride: Pair, dilation: int = 1) -> Result:
    def run(x: Tensor, w: Tensor) -> Tensor:
        weight = w.permute(2, 3, 0, 1).reshape(-1, 1, size, size)
        padding = size // 2 * dilation
        return nhwc(F.conv2d(nchw(x), weight, None, stride, padding, dilation, 2))

    return case([MAP, (size, size, 2, multiplier)], run)


def resize(mode: str, size: tuple[int, int], shape: Sequence[int] = MAP) -> Result:
    return on_map(partial(F.interpolate, size=size, mode=mode), shape)


def adaptive(size: tuple[int, int]) -> Result:
    return on_map(lambda x: F.adaptive_avg_pool2d(x, size))


def variance(x: Tensor) -> Tensor:
    return x.var((0, 1, 2), correction=0)


def batch_norm(x: Tensor, gamma: Tensor, beta: Tensor) -> Tensor:
    return nhwc(F.batch_norm(nchw(x).contiguous(), None, None, gamma, beta, True))


def attention(queries: Sequence[int], keys: Sequence[int], heads: int) -> Result:
    def run(*inputs: Tensor) -> Tensor:
        q, k, v = (x.unflatten(2, (heads, -1)).transpose(1, 2) for x in inputs)
        return F.scaled_dot_product_attention(3 * q, k, v).transpose(1, 2).flatten(2)

    return case([queries, keys, keys], run)


def uniform(shape: Sequence[int], seed: int) -> Tensor:
    def fmix32(words: np.ndarray) -> np.ndarray:
        words = mix(words)
        return words ^ (words >> 16)

    key = fmix32(np.array([seed % 2**32], dtype=np.uint32))
    steps = np.arange(math.prod(shape), dtype=np.uint32) * np.uint32(0x9E3779B9)
    return torch.from_numpy((fmix32(key + steps) >> 8) / 2**24).reshape(tuple(shape))


def normal(shape: Sequence[int], seed: int) -> Tensor:
    u, v = uniform((2, *shape), seed)
    return torch.sqrt(-2 * torch.log(1 - u)) * torch.cos(2 * math.pi * v)


def op_cases() -> dict[str, Result]:
    k3, k1, none, one = (3, 3, 2, 3), (1, 1, 2, 3), (0, 0, 0, 0), (1, 1, 1, 1)
    return {
        "conv2d 3x3": conv(k3, one),
        "conv2d 1x1": conv(k1, none),
        "conv2d 1x1 stride 2": conv(k1, none, 2),
        "conv2d 3x3 stride 2": conv(k3, one, 2),
        "conv2d 7x7 stride 2": conv((7, 7, 3, 2), (3, 3, 3, 3), 2),
        "conv2d 3x3 stride 2 same": conv(k3, (1, 1, 0, 1), 2),
        "conv2d 2x3 valid, unequal strides": conv((2, 3, 2, 3), none, (2, 3)),
        "conv2d uneven pads": conv((3, 2, 2, 3), (0, 2, 3, 1)),
        "conv2d dilation 2": conv(k3, (2, 2, 2, 2), 1, 2),
        "conv2d dilation 6": conv(k3, (6, 6, 6, 6), 1, 6),
        "conv2d unequal dilations, stride 2": conv(k3, (2, 2, 3, 3), 2, (2, 3)),
        "conv2d 2 groups": conv((3, 3, 2, 6), one, 2, groups=2),
        "depthwiseConv2d 3x3": depthwise(3, 1, 1),
        "depthwiseConv2d 5x5 stride 2, multiplier 2": depthwise(5, 2, 2),
        "depthwiseConv2d unequal strides": depthwise(3, 1, (1, 2)),
        "depthwiseConv2d dilation 2": depthwise(3, 1, 1, 2),
        "maxPool 3x3 stride 2": on_map(lambda x: F.max_pool2d(x, 3, 2, 1)),
        "maxPool 2x3": on_map(lambda x: F.max_pool2d(x, (2, 3))),
        "maxPool below zero": on_map(lambda x: F.max_pool2d(x - 2, 3, 1, 1)),
        "maxPool with ties": on_map(lambda x: F.max_pool2d(x - x.detach() + x.sign(), 3, 2, 1)),
        "avgPool 2x2": on_map(lambda x: F.avg_pool2d(x, 2)),
        "avgPool 3x3 padded": on_map(lambda x: F.avg_pool2d(x, 3, 2, 1)),
        "adaptiveAvgPool overlapping": adaptive((2, 3)),
        "adaptiveAvgPool global": adaptive((1, 1)),
        "adaptiveAvgPool finer than the map": adaptive((8, 11)),
        "resizeBilinear 2x": resize("bilinear", (10, 16)),
        "resizeBilinear up": resize("bilinear", (9, 11)),
        "resizeBilinear down": resize("bilinear", (2, 3)),
        "resizeBilinear one axis": resize("bilinear", (5, 13)),
        "resizeBilinear of one pixel": resize("bilinear", (3, 4), (2, 1, 1, 3)),
        "resizeBicubic up and down": resize("bicubic", (9, 3)),
        "resizeNearest up": resize("nearest-exact", (7, 11)),
        "resizeNearest down": resize("nearest-exact", (2, 3)),
        "channelMoments": case([MAP], lambda x: torch.stack([x.mean((0, 1, 2)), variance(x)])),
        "channelMoments variance alone": case([MAP], variance),
        "scaleShift": affine(lambda x, a, b: x * a + b),
        "scaleShift relu": affine(lambda x, a, b: F.relu(x * a + 0.1 * b)),
        "batchNorm": affine(lambda x, a, b: batch_norm(x + 2, a, b)),
        "batchNorm relu": affine(lambda x, a, b: F.relu(batch_norm(x, a, 0.1 * b))),
        "batchNorm with given moments": affine(
            lambda x, a, b: (x - b) / torch.sqrt(a.exp() + 1e-5) * a + b
        ),
        "layerNorm": case(
            [(2, 3, 10), [10], [10]], lambda x, a, b: F.layer_norm(x + 2, [10], a, b, 0.01)
        ),
        "gelu": case([MAP], lambda x: F.gelu(4 * x)),
        "attention of 2 heads": attention((2, 5, 8), (2, 5, 8), 2),
        "attention to other tokens": attention((1, 2, 9), (1, 7, 9), 3),
        "stopGradient": case([MAP], lambda x: x * x.detach()),
        "dropout": case([MAP], lambda x: x * (uniform(MAP, 7) >= 0.25) / 0.75),
        "lgamma": case([MAP], lambda x: (3 * x).exp().lgamma()),
        "digamma": case([MAP], lambda x: (3 * x).exp().digamma()),
        "evidence bounded": case([MAP], lambda x: 1000 * torch.sigmoid(8 * x - math.log(1000))),
        "evidence softplus": case([MAP], lambda x: F.softplus(8 * x)),
        "normalKl": case(
            [MAP, MAP], lambda m, v: kl_divergence(Normal(m, (v / 2).exp()), Normal(0, 1))
        ),
        "uniformNoise": result(uniform((3, 5, 2), NOISE_SEED)),
        "normalNoise": result(normal((3, 5, 2), NOISE_SEED)),
    }


def batch_norm_layer() -> Result:
    """Three training steps of `nn.BatchNorm2d`, then inference."""
    layer = torch.nn.BatchNorm2d(3).double()
    for step in range(3):
        layer(nchw(3 * seeded((2, 2, 3, 3), step) + 1))
    state = layer.state_dict()
    return {
        "mean": numbers(state["running_mean"]),
        "variance": numbers(state["running_var"]),
        "output": numbers(nhwc(layer.eval()(nchw(seeded((2, 2, 3, 3), 3))))),
    }


if __name__ == "__main__":
    write_fixture("ops", "op-cases.json", op_cases())
    write_fixture("ops", "batch-norm.json", batch_norm_layer())
