"""The peer of bench/data.ts: decode, paste and augment with albumentations and OpenCV."""

import functools
import json
import os
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypedDict

os.environ["NO_ALBUMENTATIONS_UPDATE"] = "1"

import albumentations as A
import cv2
import numpy as np

OUTLIER_LABEL = 254

Sample = tuple[np.ndarray, np.ndarray]
Reader = Callable[..., np.ndarray]


class Job(TypedDict):
    photos: list[str]
    labels: list[str]
    negatives: list[str]
    crop: int
    batchSize: int
    samples: int
    rounds: int
    scaleJitter: tuple[float, float]
    pasteArea: tuple[float, float]
    flipProbability: float
    colorJitter: float
    checkScale: float
    checkFile: str
    isCached: bool


def read(path: str, flags: int = cv2.IMREAD_COLOR_RGB) -> np.ndarray:
    pixels = cv2.imread(path, flags)
    assert pixels is not None, path
    return pixels


def load(job: Job, index: int, read: Reader = read) -> Sample:
    return read(job["photos"][index]), read(job["labels"][index], cv2.IMREAD_UNCHANGED)


@contextmanager
def pasted(sample: Sample, negative: np.ndarray, share: float) -> Iterator[None]:
    """Pastes in place and then undoes it, which is quicker than copying a cached image."""
    image, labels = sample
    factor = (share * labels.size / (negative.shape[0] * negative.shape[1])) ** 0.5
    patch = cv2.resize(negative, None, fx=factor, fy=factor)
    height, width = patch.shape[:2]
    y = random.randint(0, labels.shape[0] - height)
    x = random.randint(0, labels.shape[1] - width)
    box = np.s_[y : y + height, x : x + width]
    beneath = image[box].copy(), labels[box].copy()
    image[box], labels[box] = patch, OUTLIER_LABEL
    yield
    image[box], labels[box] = beneath


def augmentation(job: Job) -> A.Compose:
    """Crops before it resizes, which is far quicker than RandomScale and then RandomCrop."""
    crop, (low, high) = job["crop"], job["scaleJitter"]
    transforms = [
        A.RandomSizedCrop((round(crop / high), round(crop / low)), size=(crop, crop)),
        A.HorizontalFlip(p=job["flipProbability"]),
        A.RandomBrightnessContrast(job["colorJitter"], job["colorJitter"], p=1),
    ]
    return A.Compose(transforms, seed=0, mask_interpolation=cv2.INTER_NEAREST_EXACT)


def fill_batch(job: Job, batch: Sample, augment: A.Compose, read: Reader) -> None:
    images, labels = batch
    for index in range(len(images)):
        sample = load(job, index % len(job["photos"]), read)
        negative = read(random.choice(job["negatives"]))
        with pasted(sample, negative, random.uniform(*job["pasteArea"])):
            augmented = augment(image=sample[0], mask=sample[1])
            images[index], labels[index] = augmented["image"], augmented["mask"]


def write_check(job: Job) -> None:
    image, labels = load(job, 0)
    height, width = (round(side * job["checkScale"]) for side in labels.shape)
    transforms = [A.Resize(height, width), A.HorizontalFlip(p=1)]
    steady = A.Compose(transforms, mask_interpolation=cv2.INTER_NEAREST_EXACT)
    result = steady(image=image, mask=labels)
    Path(job["checkFile"]).write_bytes(result["image"].tobytes() + result["mask"].tobytes())


def main() -> None:
    job: Job = json.loads(sys.argv[1])
    cv2.setNumThreads(0)
    random.seed(0)
    augment = augmentation(job)
    reader = functools.cache(read) if job["isCached"] else read
    # Every batch goes into the same arrays, and is handed to no other process.
    shape = (job["batchSize"], job["crop"], job["crop"])
    images, labels = np.empty((*shape, 3), np.uint8), np.empty(shape, np.uint8)
    durations, shares = [], []
    for _ in range(1 + job["rounds"]):
        start = time.process_time()
        for _ in range(job["samples"] // job["batchSize"]):
            fill_batch(job, (images, labels), augment, reader)
        durations.append(1000 * (time.process_time() - start) / job["samples"])
        shares.append(float(np.mean(labels == OUTLIER_LABEL)))
    write_check(job)
    milliseconds = statistics.median(durations[1:])
    print(json.dumps({"milliseconds": milliseconds, "pasted": statistics.mean(shares)}))


if __name__ == "__main__":
    main()
