"""Panoptic-DeepLab's post-processing in PyTorch, with the further steps of Hammam et al., timed.

Usage: python -m reference.peers.instances DIR
DIR has the maps of bench/instances.ts as npy files. Against the published code, it groups only the
pixels of things, takes distances as a matrix product in chunks that fit the cache, leaves pooling
and components to OpenCV, and measures and encodes all instances in one pass. It takes turns on
one thread and on all, and writes its instances to DIR.
"""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from pycocotools import mask as coco_mask

from reference.peers.harness import take_turns

FIRST_THING, OUTLIER = 11, 254
THRESHOLD, MIN_AREA, MAX_DISTANCE, MAX_CENTRES, STRIDE = 0.4, 50, 100, 200, 4
ZONE_STARTS = [0, 7.5, 15, 25, 37.5]
MEANS = {
    "outlierScore": "outlier",
    "entropy": "entropy",
    "strength": "strength",
    "distance": "depth",
}
CHUNK = 4096

Maps = dict[str, torch.Tensor]


def enlarged(grid: torch.Tensor) -> torch.Tensor:
    """h×w×C to C×H×W."""
    planes = grid.permute(2, 0, 1).contiguous()[None]
    return F.interpolate(planes, scale_factor=STRIDE, mode="bilinear")[0]


def find_centres(heat: torch.Tensor) -> torch.Tensor:
    """K×2 (y, x), strongest first. OpenCV's dilation is many times faster than max_pool2d."""
    pooled = torch.from_numpy(cv2.dilate(heat.numpy(), np.ones((7, 7), np.uint8)))
    places = torch.nonzero((heat == pooled) & (heat > 0.1))
    return places[heat[places[:, 0], places[:, 1]].topk(min(MAX_CENTRES, len(places))).indices]


def nearest(points: torch.Tensor, centres: torch.Tensor) -> torch.Tensor:
    norms, transposed = (centres * centres).sum(1), centres.T.contiguous()
    # NumPy's argmin is vectorised, and PyTorch's is not.
    chunks = [
        torch.addmm(norms, chunk, transposed, alpha=-2).numpy().argmin(1)
        for chunk in points.split(CHUNK)
    ]
    return torch.from_numpy(np.concatenate(chunks))


def encode(ids: np.ndarray, count: int) -> list[dict[str, Any]]:
    """The masks of the regions 1 to count."""
    columns = np.concatenate([np.zeros(1, ids.dtype), cv2.transpose(ids).ravel()])
    changes = np.flatnonzero(columns[1:] != columns[:-1])
    owners, places = np.concatenate([columns[changes], columns[changes + 1]]), np.tile(changes, 2)
    places = places[np.lexsort((places, owners))]
    borders = np.split(places, np.cumsum(np.bincount(owners, minlength=count + 1))[:-1])
    runs = [
        {"size": ids.shape, "counts": np.diff(one, prepend=0, append=ids.size)}
        for one in borders[1:]
    ]
    return coco_mask.frPyObjects(runs, *ids.shape)


def postprocess(maps: Maps) -> list[dict[str, Any]]:
    height, width = maps["classes"].shape
    centres = find_centres(enlarged(maps["heat"])[0]).float()
    is_thing = maps["classes"] >= FIRST_THING
    pixels = torch.from_numpy(np.flatnonzero(is_thing.numpy()))
    rows = pixels // width
    columns = pixels - rows * width
    dy, dx = (plane.take(pixels) for plane in enlarged(maps["offsets"]))
    owners = nearest(torch.stack([rows + dy, columns + dx], 1), centres)

    classes, class_count = maps["classes"].take(pixels).long(), maps["probabilities"].shape[2]
    votes = torch.bincount(owners * class_count + classes, minlength=len(centres) * class_count)
    labels = votes.view(-1, class_count).argmax(1)
    probability = maps["confidence"].take(pixels)
    losing = torch.nonzero(labels[owners] != classes)[:, 0]
    coarse = maps["probabilities"][
        rows[losing] // STRIDE, columns[losing] // STRIDE, labels[owners[losing]]
    ]
    probability[losing] = torch.minimum(probability[losing], coarse)

    above = (maps["outlier"].numpy() > THRESHOLD) & ~is_thing.numpy()
    opened = cv2.morphologyEx(
        above.view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8), borderValue=(0,)
    )
    found, ids = cv2.connectedComponents(opened, connectivity=8, ltype=cv2.CV_16U)
    unknown = torch.from_numpy(np.flatnonzero(opened.view(bool)))
    components = torch.from_numpy(ids.ravel()[unknown.numpy()].astype(np.int64))
    pixels, known_owners = torch.cat([pixels, unknown]), owners
    owners, count = torch.cat([owners, components + len(centres) - 1]), len(centres) + found - 1
    ids.ravel()[pixels.numpy()] = owners.numpy() + 1

    areas = torch.bincount(owners, minlength=count)
    means = {
        name: (torch.bincount(owners, maps[key].take(pixels).double(), count) / areas).tolist()
        for name, key in MEANS.items()
    }
    confidences = (torch.bincount(known_owners, probability.double(), count) / areas).tolist()
    instances = []
    for index, (mask, area) in enumerate(zip(encode(ids, count), areas.tolist())):
        is_known, figures = index < len(centres), {name: means[name][index] for name in means}
        if area < (1 if is_known else MIN_AREA) or figures["distance"] > MAX_DISTANCE:
            continue
        instances.append(
            {
                **figures,
                "label": int(labels[index]) if is_known else OUTLIER,
                "confidence": confidences[index] if is_known else figures["outlierScore"],
                "outOfDomain": figures["outlierScore"] > THRESHOLD,
                "zone": sum(start <= figures["distance"] for start in ZONE_STARTS) - 1,
                "mask": {"size": [height, width], "counts": mask["counts"].decode()},
            }
        )
    return instances


def postprocess_on(threads: int, maps: Maps) -> None:
    if torch.get_num_threads() != threads:
        torch.set_num_threads(threads)
        cv2.setNumThreads(threads)
    postprocess(maps)


@torch.inference_mode()
def main() -> None:
    folder = Path(sys.argv[1])
    maps = {path.stem: torch.from_numpy(np.load(path)) for path in folder.glob("*.npy")}
    maps["classes"] = maps["classes"].to(torch.uint8)
    (folder / "instances.json").write_text(json.dumps(postprocess(maps)))
    counts = {1, torch.get_num_threads()}
    take_turns({str(threads): partial(postprocess_on, threads, maps) for threads in counts})


if __name__ == "__main__":
    main()
