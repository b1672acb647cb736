"""One launch of PyTorch's side of bench/gpu: `python -m reference.peers.gpu WORK FOLDER`.

It prints a line after its first result. For each number that it then reads, it times bursts of that
many calls, writes its outputs to FOLDER and prints the milliseconds of one call.
"""

import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from reference.twin import Twin, load_run, make_optimizer, recipe_loss

BATCHES = {"training": (16, 512, 512), "inference": (1, 1024, 1024)}
LEARNING_RATE = 1e-4
WARM_UP = 1
REPEATS = 5

Workload = Callable[[], list[Tensor]]


def read_pinned(path: Path, shape: tuple[int, ...]) -> Tensor:
    return torch.from_numpy(np.fromfile(path, np.uint8)).reshape(shape).pin_memory()


def training(twin: Twin, images: Tensor, labels: Tensor) -> Workload:
    optimizer = make_optimizer(twin, LEARNING_RATE)

    @torch.compile(mode="reduce-overhead", fullgraph=True)
    def loss_of(images: Tensor, labels: Tensor) -> Tensor:
        with torch.autocast("cuda", torch.bfloat16):
            return recipe_loss(twin.recipe, twin(images), labels)

    def step() -> list[Tensor]:
        torch.compiler.cudagraph_mark_step_begin()
        optimizer.zero_grad()
        loss = loss_of(images.cuda(non_blocking=True), labels.cuda(non_blocking=True))
        loss.backward()
        optimizer.step()
        return [loss.detach()]

    return step


def inference(twin: Twin, images: Tensor, _labels: Tensor) -> Workload:
    twin.eval().requires_grad_(False)
    # Freezing makes the weights constants, so that casts and batch norms are folded once.
    predict = torch.compile(
        twin.predict, fullgraph=True, options={"triton.cudagraphs": True, "freezing": True}
    )

    def call() -> list[Tensor]:
        torch.compiler.cudagraph_mark_step_begin()
        with torch.no_grad(), torch.autocast("cuda", torch.bfloat16):
            return list(predict(images.cuda(non_blocking=True)))

    return call


def burst(queue: Workload, calls: int) -> float:
    start = time.perf_counter()
    for _ in range(calls - 1):
        queue()
    for output in queue():
        output.cpu()
    return (time.perf_counter() - start) * 1000 / calls


def main(work: str, folder: Path) -> None:
    torch.backends.cudnn.benchmark = True
    shape = BATCHES[work]
    images = read_pinned(folder / f"{work}.images", (*shape, 3))
    labels = read_pinned(folder / f"{work}.labels", shape)
    make = training if work == "training" else inference
    queue = make(load_run(folder).cuda(), images, labels)

    outputs = [output.cpu() for output in queue()]
    print("started", flush=True)

    for line in sys.stdin:
        durations = [burst(queue, int(line)) for _ in range(WARM_UP + REPEATS)]
        if work == "training":
            outputs += [output.cpu() for output in queue()]
        for at, output in enumerate(outputs):
            output.float().numpy().tofile(folder / f"{work}.peer.{at}")
        print(statistics.median(durations[WARM_UP:]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
