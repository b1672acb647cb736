"""Instances by the plainest means, at full size in float64, for @oodseg/postprocess-instances.

python -m reference.golden.postprocessing
Maps are stored as base64 bytes: a value is byte / 255, and an offset is (byte - 128) / 7.
"""

import base64
import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from pycocotools import mask as coco_mask
from scipy import ndimage

FIXTURE = Path(__file__).parents[2] / "packages/postprocess-instances/test/fixtures/instances.json"
STRIDE, THINGS, THRESHOLD, MIN_AREA, FARTHEST, MAX_DISTANCE = 4, [1, 2], 0.5, 12, 200, 100

Maps = dict[str, np.ndarray]


def as_bytes(values: np.ndarray) -> np.ndarray:
    return np.clip(np.round(255 * values), 0, 255).astype(np.uint8)


def blobs(random: np.random.Generator, *shape: int) -> np.ndarray:
    """Smooth noise around 0.5."""
    noise = ndimage.gaussian_filter(random.normal(size=shape), 3, axes=(0, 1))
    return 0.5 + 0.2 * noise / noise.std()


def values(data: np.ndarray) -> np.ndarray:
    return (data / 255).astype(np.float32).astype(np.float64)


def enlarged(grid: np.ndarray, zoom: int, height: int, width: int) -> np.ndarray:
    planes = torch.from_numpy(np.atleast_3d(grid)).permute(2, 0, 1)[None]
    return F.interpolate(planes, scale_factor=zoom, mode="bilinear")[0, :, :height, :width].numpy()


def centre_masks(maps: Maps, zoom: int) -> list[tuple[np.ndarray, int, float]]:
    """The image is `zoom` times as large as the model's input."""
    classes = maps["classes"]
    height, width = classes.shape
    heat = enlarged(values(maps["heat"]), STRIDE, height // zoom, width // zoom)[0].round(12)
    peaks = (heat == ndimage.maximum_filter(heat, 7, mode="nearest")) & (heat > 0.1)
    # At the border, resizing repeats a value. The first of such pixels stands for them all.
    tops, count = ndimage.label(peaks, np.ones((3, 3)))
    centres = np.array([np.argwhere(tops == top)[0] for top in range(1, count + 1)])
    centres = centres[np.argsort(-heat[tuple(centres.T)], kind="stable")]

    offsets = ((maps["offsets"] - 128.0) / 7).astype(np.float32).astype(np.float64)
    places = (np.indices((height, width)) + 0.5) / zoom - 0.5
    votes = places + enlarged(offsets, STRIDE * zoom, height, width)
    owners = ((votes[None] - centres[:, :, None, None]) ** 2).sum(1).argmin(0)
    cell = STRIDE * zoom
    coarse = values(maps["probabilities"]).repeat(cell, 0).repeat(cell, 1)[:height, :width]
    confidence = values(maps["confidence"])
    found = []
    for index in range(len(centres)):
        mask = (owners == index) & np.isin(classes, THINGS)
        if mask.any():
            label = int(np.bincount(classes[mask]).argmax())
            losing = np.minimum(coarse[..., label], confidence)
            found.append((mask, label, np.where(classes == label, confidence, losing)[mask].mean()))
    return found


def pasted(mask: np.ndarray, box: np.ndarray, height: int, width: int) -> np.ndarray:
    rows, columns = np.indices((height, width)) + 0.5
    grid = np.stack(
        [(columns - box[0]) / (box[2] - box[0]), (rows - box[1]) / (box[3] - box[1])], 2
    )
    inputs = torch.from_numpy(mask)[None, None], torch.from_numpy(2 * grid - 1)[None]
    return F.grid_sample(*inputs, align_corners=False)[0, 0].numpy() > 0.5


def instances(maps: Maps, known: list[tuple[np.ndarray, int, float]]) -> list[dict[str, Any]]:
    outlier = values(maps["outlier"])
    free = (outlier > THRESHOLD) & ~np.any([mask for mask, _, _ in known], 0)
    ids, count = ndimage.label(ndimage.binary_opening(free, np.ones((3, 3))), np.ones((3, 3)))
    components = [ids == index for index in range(1, count + 1)]
    unknown = [(mask, 254, outlier[mask].mean()) for mask in components if mask.sum() >= MIN_AREA]
    found = []
    for mask, label, confidence in known + unknown:
        distance = FARTHEST * values(maps["depth"])[mask & (maps["depth"] > 0)].mean()
        if distance > MAX_DISTANCE:
            continue
        encoded = coco_mask.encode(np.asfortranarray(mask, np.uint8))
        found.append(
            {
                "mask": {"size": encoded["size"], "counts": encoded["counts"].decode()},
                "label": label,
                "confidence": confidence,
                "outlierScore": outlier[mask].mean(),
                "outOfDomain": bool(outlier[mask].mean() > THRESHOLD),
                "entropy": values(maps["entropy"])[mask].mean(),
                "strength": values(maps["strength"])[mask].mean(),
                "distance": distance,
                "zone": int(np.digitize(distance, [7.5, 15, 25, 37.5])),
            }
        )
    return found


def case(seed: int, height: int, width: int, zoom: int) -> dict[str, Any]:
    random = np.random.default_rng(seed)
    grid = (height // zoom // STRIDE + 3, width // zoom // STRIDE + 2)
    maps = {
        name: as_bytes(blobs(random, height, width))
        for name in ("outlier", "entropy", "strength", "confidence")
    }
    maps["depth"] = as_bytes(blobs(random, height, width) * np.linspace(0, 1.3, width))
    maps["classes"] = blobs(random, height, width, 4).argmax(2).astype(np.uint8)
    maps["heat"] = as_bytes(random.random(grid) ** 6)
    maps["offsets"] = as_bytes(random.normal(0.5, 0.06, (*grid, 2)))
    maps["probabilities"] = as_bytes(random.random((*grid, 4)))
    maps["masks"] = as_bytes(blobs(random, 28, 28, 6).transpose(2, 0, 1) + 0.1)

    corners = random.uniform(-0.05, 0.6, (6, 2))
    boxes = np.hstack([corners, corners + random.uniform(0.1, 0.4, (6, 2))])
    boxes = (boxes * ([width, height] * 2) / zoom).astype(np.float32).astype(np.float64)
    scores, labels = [0.9375, 0.875, 0.75, 0.625, 0.5625, 0], [1, 2, 2, 1, 1, 0]
    detected = [
        (pasted(mask, zoom * box, height, width), label, score)
        for mask, box, label, score in zip(values(maps["masks"]), boxes, labels, scores)
        if score > 0
    ]
    return {
        "image": {"width": width, "height": height},
        "inputSize": {"width": width // zoom, "height": height // zoom},
        "grid": {"width": grid[1], "height": grid[0]},
        "maps": {name: base64.b64encode(data.tobytes()).decode() for name, data in maps.items()},
        "detections": {"boxes": boxes.ravel().tolist(), "scores": scores, "labels": labels},
        "fromCentres": instances(maps, centre_masks(maps, zoom)),
        "fromDetections": instances(maps, detected),
    }


def main() -> None:
    FIXTURE.write_text(json.dumps([case(0, 45, 71, 1), case(1, 58, 98, 2)]) + "\n")


if __name__ == "__main__":
    main()
