"""What the PyTorch peers share."""

import json
import statistics
import sys
import time
from collections.abc import Callable, Mapping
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


def take_turns(forms: Mapping[str, Callable[[], object]], **facts: object) -> None:
    """Prints `facts`. Then it times a form for each line `[name, repeats]` that it reads."""
    for work in forms.values():
        median_milliseconds(work, 1, warm_up=2)
    print(json.dumps({"forms": list(forms), **facts}), flush=True)
    for line in sys.stdin:
        name, repeats = json.loads(line)
        print(median_milliseconds(forms[name], repeats, warm_up=1), flush=True)


def read_bytes(path: Path) -> Tensor:
    return torch.from_numpy(np.load(path).astype(np.uint8))
