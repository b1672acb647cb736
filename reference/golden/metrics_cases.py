"""Inputs for the metric comparisons: random or real truth, with predictions made by spoiling it."""

import base64
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from cityscapesscripts.helpers.labels import id2label, trainId2label
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Array = NDArray[Any]
Json = dict[str, Any]

OUTLIER, VOID = 254, 255
TRAIN_IDS = np.array([id2label[i].trainId for i in range(34)], np.uint8)
LABEL_IDS = np.array([trainId2label[i].id if i < 19 else 0 for i in range(256)], np.uint8)
STUFF_IDS = [0, 4, 7, 8, 11, 12, 17, 20, 21, 23]
THING_IDS = [24, 24, 25, 26, 26, 26, 27, 29, 33]


@dataclass
class Instance:
    mask: Array
    label: int
    confidence: float


@dataclass
class Street:
    """`ids` is a Cityscapes instanceIds map; `classes` and `instances` are the prediction."""

    ids: Array
    depth: Array
    classes: Array
    instances: list[Instance]


def packed(array: Array) -> Json:
    height, width = np.atleast_2d(array).shape
    data = base64.b64encode(zlib.compress(array.tobytes(), 9)).decode()
    return {"width": width, "height": height, "data": data}


def label_ids(ids: Array) -> Array:
    return np.where(ids >= 1000, ids // 1000, ids).astype(np.uint8)


def blob(random: np.random.Generator, shape: tuple[int, ...], largest: float) -> Array:
    rows, columns = np.ogrid[: shape[0], : shape[1]]
    y, x = random.uniform(0, shape)
    tall, wide = random.uniform(1, largest) * random.uniform(0.7, 1.3, 2)
    return ((rows - y) / tall) ** 2 + ((columns - x) / wide) ** 2 < 1


def shifted(random: np.random.Generator, array: Array, reach: int) -> Array:
    return np.roll(array, tuple(random.integers(-reach, reach + 1, 2)), (0, 1))


def random_ids(random: np.random.Generator) -> Array:
    ids = np.full((120, 170), 7, np.int32)
    for _ in range(10):
        ids[blob(random, ids.shape, 50)] = random.choice(STUFF_IDS)
    for index in range(16):
        thing = random.choice(THING_IDS)
        is_crowd = random.random() < 0.2
        ids[blob(random, ids.shape, 32 - index)] = thing if is_crowd else thing * 1000 + index
    return ids


def real_ids(data: Path) -> list[Array]:
    paths = sorted(data.glob("cityscapes/gtFine/val/*/*_instanceIds.png"))[::20]
    paths += sorted(data.glob("formats/cityscapes/**/*_instanceIds.png"))[:1]
    return [np.array(Image.open(path)).astype(np.int32) for path in paths]


def spoiled_street(random: np.random.Generator, ids: Array) -> Street:
    """Shifts, drops, repeats, relabels and invents objects. Confidences tie; depth has holes."""
    classes = shifted(random, TRAIN_IDS[label_ids(ids)], 3)
    for label in [OUTLIER, VOID, *random.integers(0, 19, 5)]:
        classes[blob(random, ids.shape, len(ids) / 8)] = label
    depth = np.zeros(ids.shape, np.float32)
    masks = [
        (blob(random, ids.shape, len(ids) / 6), int(random.integers(11, 15))) for _ in range(6)
    ]
    for value in np.unique(ids[ids >= 24]):
        mask = ids == value
        rows = np.nonzero(mask)[0]
        known = rows % 8 < random.integers(2, 9)
        depth[mask] = known * (random.uniform(5, 120) + rows % 5)
        label = min(int(TRAIN_IDS[label_ids(value)]), 18)
        for _ in range(random.choice([0, 1, 1, 1, 2, 3])):
            guess = label if random.random() < 0.9 else int(random.integers(10, 19))
            masks.append((shifted(random, mask, int(random.integers(0, 5))), guess))
    instances = [Instance(mask, int(label), round(random.random(), 1)) for mask, label in masks]
    return Street(ids, depth, classes, instances)


def random_outliers(random: np.random.Generator) -> Array:
    labels = np.zeros((100, 150), np.uint8)
    for label, largest in [(OUTLIER, 22)] * 5 + [(OUTLIER, 3)] * 6 + [(VOID, 15)] * 2:
        labels[blob(random, labels.shape, largest)] = label
    return labels


def real_outliers(data: Path) -> list[Array]:
    folders = ["fishyscapes_lost_and_found", "smiyc_anomaly21", "smiyc_obstacle21"]
    paths = [sorted(data.glob(f"anomalies/{name}/labels_masks/*.png"))[:2] for name in folders]
    masks = [np.array(Image.open(path)) for group in paths for path in group]
    return [np.where(mask == 1, OUTLIER, mask).astype(np.uint8) for mask in masks]


def spoiled_scores(random: np.random.Generator, labels: Array) -> Array:
    """Blurred truth plus smooth noise, so that masks have holes, bridges and false islands."""
    truth = shifted(random, labels == OUTLIER, 2).astype(np.float32)
    noise = ndimage.gaussian_filter(random.normal(size=labels.shape), 5)
    return (ndimage.gaussian_filter(truth, 1.5) + 0.35 * noise / noise.std()).astype(np.float32)
