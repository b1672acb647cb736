"""Numbers that Python and the TypeScript tests both compute, so that fixtures hold only outputs."""

import json
import math
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

PACKAGES = Path(__file__).parents[2] / "packages"
PROJECTION_SEED = 99


def mix(words: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """MurmurHash3's finaliser, but for its last shift."""
    words = (words ^ (words >> 16)) * np.uint32(0x85EBCA6B)
    return (words ^ (words >> 13)) * np.uint32(0xC2B2AE35)


def seeded(shape: Sequence[int], seed: int) -> Tensor:
    """`seededTensor` of testing/gradients.ts, in float64."""
    steps = np.arange(1, math.prod(shape) + 1, dtype=np.uint32) * np.uint32(0x9E3779B9)
    words = mix(steps + np.uint32(seed * 0x632BE5AB % 2**32))
    return torch.from_numpy((words >> 8) / 2**23 - 1).reshape(tuple(shape))


def project(y: Tensor) -> Tensor:
    """`project` of testing/gradients.ts."""
    return (y * seeded(y.shape, PROJECTION_SEED)).sum()


def nchw(x: Tensor) -> Tensor:
    return x.permute(0, 3, 1, 2)


def nhwc(x: Tensor) -> Tensor:
    return x.permute(0, 2, 3, 1)


def seed_weights(model: nn.Module, checkpoint_key: Callable[[str], str] = str) -> None:
    """`seededCheckpoint` of the backbones' tests: every weight and statistic, from its name."""
    for key, tensor in model.state_dict().items():
        if not tensor.is_floating_point():
            continue
        values = seeded(tensor.shape, zlib.adler32(checkpoint_key(key).encode()))
        if tensor.ndim in (2, 4):
            values = values * math.sqrt(3 / tensor[0].numel())
        elif key.endswith((".weight", ".running_var")):
            values = 1 + values / 2
        else:
            values = values / 4
        tensor.copy_(values.float())


def numbers(tensor: Tensor) -> list[float]:
    return [float(f"{value:.7g}") for value in tensor.detach().flatten().tolist()]


def write_fixture(package: str, name: str, content: object) -> None:
    path = PACKAGES / package / "test" / "fixtures" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, separators=(",", ":")) + "\n")
