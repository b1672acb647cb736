"""What the PyTorch peers share."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor


def median_milliseconds(work: Callable[[], object], repeats: int, warm_up: int = 3) -> float:
    durations = []
    for _ in range(warm_up + repeats):
        start = time.perf_counter()
        work()
        durations.append(1000 * (time.perf_counter() - start))
    return statistics.median(durations[warm_up:])


def read_bytes(path: Path) -> Tensor:
    return torch.from_numpy(np.load(path).astype(np.uint8))
