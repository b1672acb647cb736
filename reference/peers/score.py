"""Scores a folder of oodseg prediction files with the benchmarks' own tools, and times that.

    python -m reference.peers.score pixels|instances CITYSCAPES_DIR PREDICTIONS
    python -m reference.peers.score components ANOMALY_DIR PREDICTIONS

Predictions are first rewritten in the form that each tool reads, which is not timed. Nor is
starting Python. Prints {"ms", "tool", "metrics"}, with the keys of `oodseg score --json`.
"""

import json
import os
import sys
import tempfile
import time
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from cityscapesscripts.evaluation import (
    evalInstanceLevelSemanticLabeling as instance_level,
)
from cityscapesscripts.evaluation import evalPixelLevelSemanticLabeling as pixel_level
from cityscapesscripts.helpers.labels import trainId2label
from numpy.typing import NDArray
from PIL import Image
from pycocotools import mask as coco_mask
from scipy import ndimage

Array = NDArray[Any]
Report = dict[str, Any]

# cityscapesScripts 2.3 still calls this function, which NumPy 2.4 removed.
np.in1d = lambda values, wanted: np.isin(values, wanted).ravel()  # type: ignore[attr-defined]

LABEL_IDS = np.array([trainId2label[i].id if i < 19 else 0 for i in range(256)], np.uint8)
# SegmentMeIfYouCan's anomaly track: the least pixels in a component, and its other settings.
LEAST_PREDICTED, LEAST_TRUE = 500, 100
QUANTILES = 384
OVERLAPS = np.linspace(0.25, 0.75, 11)


def report(start: float, tool: str, metrics: dict[str, float]) -> Report:
    return {
        "ms": 1000 * (time.perf_counter() - start),
        "tool": tool,
        "metrics": metrics,
    }


def cityscapes_frames(dataset: Path, kind: str) -> dict[str, str]:
    """The validation ground truth of one kind, by the stem of its photo."""
    ending = f"_gtFine_{kind}.png"
    paths = sorted(dataset.glob(f"gtFine/val/*/*{ending}"))
    return {path.name.replace(ending, "_leftImg8bit"): str(path) for path in paths}


def count_pairs(predicted: Array, truth: Array, matrix: Array, _labels: list[int]) -> Array:
    pairs = truth.ravel().astype(np.uint16) * len(matrix) + predicted.ravel()
    counts = np.bincount(pairs, minlength=matrix.size)
    matrix += counts.reshape(matrix.shape).astype(matrix.dtype)
    return matrix


def score_pixels(dataset: Path, predictions: Path) -> Report:
    frames = cityscapes_frames(dataset, "labelIds")
    for stem in frames:
        classes = np.array(Image.open(predictions / f"{stem}.classes.png"))
        Image.fromarray(LABEL_IDS[classes]).save(f"{stem}.png")

    tool = "cityscapesScripts (Cython)"
    if not pixel_level.CSUPPORT:
        # The wheel lacks the Cython counter, and the fallback sorts every image: too easy to beat.
        tool = "cityscapesScripts (bincount)"
        pixel_level.CSUPPORT = True
        pixel_level.addToConfusionMatrix = SimpleNamespace(cEvaluatePair=count_pairs)
    args = pixel_level.args
    args.quiet, args.JSONOutput = True, False

    start = time.perf_counter()
    files = [f"{stem}.png" for stem in frames]
    result = pixel_level.evaluateImgLists(files, list(frames.values()), args)
    metrics = {
        "miou": result["averageScoreClasses"],
        "iiou": result["averageScoreInstClasses"],
        "categoryMiou": result["averageScoreCategories"],
        "categoryIiou": result["averageScoreInstCategories"],
    }
    return report(start, tool, metrics)


def write_instance_list(stem: str, instances: list[dict[str, Any]]) -> None:
    lines = []
    for number, instance in enumerate(instances):
        name = f"{stem}_{number}.png"
        Image.fromarray(255 * coco_mask.decode(instance["mask"])).save(name, compress_level=1)
        lines.append(f"{name} {LABEL_IDS[instance['label']]} {instance['confidence']}\n")
    Path(f"{stem}.txt").write_text("".join(lines))


def score_instances(dataset: Path, predictions: Path) -> Report:
    frames = cityscapes_frames(dataset, "instanceIds")
    for stem in frames:
        write_instance_list(stem, json.loads((predictions / f"{stem}.instances.json").read_text()))
    # Its own writer fails on the integers that NumPy 2 counts in.
    instance_level.writeDict2JSON = lambda value, path: Path(path).write_text(
        json.dumps(value, default=int)
    )
    args = instance_level.args
    args.quiet, args.JSONOutput = True, False
    args.predictionPath, args.gtInstancesFile = os.getcwd(), "truth.json"

    start = time.perf_counter()
    files = [f"{stem}.txt" for stem in frames]
    averages = instance_level.evaluateImgLists(files, list(frames.values()), args)["averages"]
    metrics = {"instanceAp": averages["allAp"], "instanceAp50": averages["allAp50%"]}
    return report(start, "cityscapesScripts", metrics)


def load_frame(predictions: Path, mask: Path) -> tuple[Array, Array]:
    """The scores, in the half precision that the benchmark keeps them in, and the labels."""
    scores = np.load(predictions / f"{mask.stem}.outlier.npy")
    return scores.astype(np.float16), np.array(Image.open(mask))


def binned_scores(predictions: Path, mask: Path) -> Array:
    """Three rows: the low edges of bins at the image's own quantiles, its inliers, its outliers."""
    scores, labels = load_frame(predictions, mask)
    kinds = [scores[labels == label] for label in (0, 1)]
    quantiles = [np.quantile(one, np.linspace(0, 1, QUANTILES)) for one in kinds if one.size]
    edges = np.unique(np.concatenate([[0, 1], *quantiles]))
    return np.stack([edges[:-1], *(np.histogram(one, edges)[0] for one in kinds)])


def large_components(mask: Array, least: int) -> tuple[Array, Array]:
    """The numbered 8-connected components of at least `least` pixels, and the smaller ones."""
    numbers, count = ndimage.label(mask, np.ones((3, 3)))
    small = np.zeros_like(mask)
    for number in range(1, count + 1):
        component = numbers == number
        if np.count_nonzero(component) < least:
            small |= component
    numbers[small] = 0
    return numbers, small


def component_overlaps(
    predictions: Path, threshold: float, mask: Path
) -> tuple[list[float], list[float]]:
    """The sIoU of each true component and the PPV of each predicted one."""
    scores, labels = load_frame(predictions, mask)
    predicted, _ = large_components((scores > threshold) & (labels != 255), LEAST_PREDICTED)
    truth, too_small = large_components(labels == 1, LEAST_TRUE)
    counted = (labels != 255) & ~too_small
    predicted, truth = predicted[counted], truth[counted]

    sious: list[float] = []
    for number in np.unique(truth[truth > 0]):
        own = truth == number
        touching = np.isin(predicted, np.unique(predicted[own & (predicted > 0)]))
        union = own | (touching & (truth == 0))
        sious.append(np.count_nonzero(own & touching) / np.count_nonzero(union))
    numbers = np.unique(predicted[predicted > 0])
    return sious, [float(np.mean(truth[predicted == number] > 0)) for number in numbers]


def score_components(dataset: Path, predictions: Path) -> Report:
    """SegmentMeIfYouCan's method: two passes, a process for each core, a mask for each component.

    Its pixel curve, and so its threshold, is approximate: scores are binned in each image.
    """
    masks = sorted(dataset.glob("labels_masks/*.png"))
    start = time.perf_counter()
    with Pool() as pool:
        bins = np.hstack(pool.map(partial(binned_scores, predictions), masks))
        edges, *counts = bins[:, np.argsort(-bins[0])]
        false, true = np.cumsum(counts, axis=1)
        threshold = edges[np.argmax(2 * true / (true + false + true[-1]))]
        images = pool.map(partial(component_overlaps, predictions, threshold), masks)
    sious, ppvs = (np.concatenate(values) for values in zip(*images))
    hits = (sious[:, None] >= OVERLAPS).sum(axis=0)
    false_alarms = (ppvs[:, None] < OVERLAPS).sum(axis=0)
    metrics = {
        "ap": float(np.sum(counts[1] / true[-1] * true / np.maximum(true + false, 1))),
        "siou": float(np.mean(sious)),
        "ppv": float(np.mean(ppvs)),
        "meanF1": float(np.mean(2 * hits / (hits + len(sious) + false_alarms))),
    }
    return report(start, "SegmentMeIfYouCan's method", metrics)


def main(task: str, dataset: str, predictions: str) -> None:
    tasks = {
        "pixels": score_pixels,
        "instances": score_instances,
        "components": score_components,
    }
    folders = Path(dataset).resolve(), Path(predictions).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        # The instance-level script writes into the working directory.
        os.chdir(scratch)
        print(json.dumps(tasks[task](*folders)))


if __name__ == "__main__":
    main(*sys.argv[1:])
