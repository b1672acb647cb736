"""torchvision's RoIAlign over a pyramid and its suppression, timed.

Usage: python -m reference.peers.regions align DIR SIZE
       python -m reference.peers.regions suppress DIR THRESHOLD OUTPUTS
DIR has the inputs of bench/regions.ts as 0.npy, 1.npy and so on, and gets result.npy.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torchvision import ops

from reference.peers.harness import median_milliseconds

STRIDES = (4, 8, 16, 32)


def load(folder: Path, count: int) -> list[Tensor]:
    return [torch.from_numpy(np.load(folder / f"{at}.npy"))[0] for at in range(count)]


def alignment(folder: Path, size: str) -> Callable[[], Tensor]:
    """`MultiScaleRoIAlign` with `aligned=True`, on maps in the layout that it reads."""
    boxes, *maps = load(folder, 1 + len(STRIDES))
    maps = [x.permute(2, 0, 1)[None].contiguous() for x in maps]
    side = int(size)

    def run() -> Tensor:
        levels = ops.poolers.LevelMapper(2, 5)([boxes])
        regions = torch.empty(len(boxes), maps[0].shape[1], side, side)
        for level, (x, stride) in enumerate(zip(maps, STRIDES)):
            (own,) = torch.where(levels == level)
            regions[own] = ops.roi_align(x, [boxes[own]], side, 1 / stride, 2, True)
        return regions.permute(0, 2, 3, 1)

    return run


def suppression(folder: Path, threshold: str, outputs: str) -> Callable[[], Tensor]:
    boxes, scores, groups = load(folder, 3)
    is_grouped = bool(groups.any())

    def run() -> Tensor:
        kept = (
            ops.batched_nms(boxes, scores, groups, float(threshold))
            if is_grouped
            else ops.nms(boxes, scores, float(threshold))
        )
        return torch.nn.functional.pad(kept, (0, int(outputs) - len(kept)))

    return run


@torch.inference_mode()
def main() -> None:
    task, name, *settings = sys.argv[1:]
    prepare: Callable[..., Callable[[], Tensor]] = alignment if task == "align" else suppression
    run = prepare(Path(name), *settings)
    np.save(Path(name) / "result.npy", run().float().contiguous().numpy())
    print(median_milliseconds(run, repeats=5, warm_up=1))


if __name__ == "__main__":
    main()
