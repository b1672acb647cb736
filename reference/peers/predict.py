"""`oodseg predict` as a PyTorch script: `WEIGHTS PHOTOS OUT` writes the same four files for each photo."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from pycocotools.mask import encode

from reference.peers.built_in import BuiltIn

THRESHOLD, LEAST_AREA, OUTLIER_LABEL = 0.5, 50, 254
YELLOW = (0, 255, 255)
WHITE_SHARE = 208 / 256


def unknown_objects(scores: np.ndarray, overlay: np.ndarray) -> list[dict[str, Any]]:
    """Also whitens the outliers in `overlay`, and outlines and labels each object."""
    above = scores > THRESHOLD
    overlay[above] = overlay[above] * (1 - WHITE_SHARE) + 255 * WHITE_SHARE
    square = np.ones((3, 3), np.uint8)
    opened = cv2.morphologyEx(above.view(np.uint8), cv2.MORPH_OPEN, square, borderValue=0)
    count, ids, boxes, _ = cv2.connectedComponentsWithStats(opened)
    instances = []
    for number in range(1, count):
        x, y, width, height, area = map(int, boxes[number])
        if area < LEAST_AREA:
            continue
        box = np.s_[y : y + height, x : x + width]
        inside = ids[box] == number
        mask = np.zeros(ids.shape, np.uint8, order="F")
        mask[box] = inside
        runs, mean = encode(mask), float(scores[box][inside].mean())
        figures = {"outOfDomain": mean > THRESHOLD, "confidence": mean, "outlierScore": mean}
        text = {"size": runs["size"], "counts": runs["counts"].decode()}
        instances.append({"label": OUTLIER_LABEL, **figures, "mask": text})
        outline, _ = cv2.findContours(
            inside.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=(x, y)
        )
        cv2.drawContours(overlay, outline, -1, YELLOW, 2)
        cv2.putText(overlay, "unknown!", (x, y), cv2.FONT_HERSHEY_SIMPLEX, 0.5, YELLOW)
    return instances


def write_files(
    stem: Path, photo: np.ndarray, classes: np.ndarray, scores: np.ndarray, palette: np.ndarray
) -> None:
    size = photo.shape[1::-1]
    classes = cv2.resize(classes, size, interpolation=cv2.INTER_NEAREST_EXACT)
    scores = cv2.resize(scores, size)
    overlay = cv2.addWeighted(photo, 0.5, cv2.applyColorMap(classes, palette), 0.5, 0)
    instances = unknown_objects(scores, overlay)
    Path(f"{stem}.instances.json").write_text(json.dumps(instances), encoding="utf-8")
    cv2.imwrite(f"{stem}.classes.png", classes)
    cv2.imwrite(f"{stem}.overlay.jpg", overlay, [cv2.IMWRITE_JPEG_QUALITY, 90])
    np.save(f"{stem}.outlier.npy", scores)


def main(weights: str, photos: Path, out: Path) -> None:
    model = BuiltIn(weights)
    palette = np.zeros((256, 1, 3), np.uint8)
    for label, known in enumerate(model.spec["classes"]):
        palette[label] = known["color"][::-1]
    out.mkdir(exist_ok=True)
    with ThreadPoolExecutor(1) as writer, torch.inference_mode():
        writes = []
        for path in sorted(photos.iterdir()):
            photo: Any = cv2.imread(str(path))
            factor = model.spec["preprocessing"]["shorterSide"] / min(photo.shape[:2])
            scaled = cv2.resize(photo, [int(side * factor + 0.5) for side in photo.shape[1::-1]])
            images = torch.from_numpy(cv2.cvtColor(scaled, cv2.COLOR_BGR2RGB))[None]
            classes, scores = (maps.numpy() for maps in model(images))
            stem = out / path.stem
            writes.append(writer.submit(write_files, stem, photo, classes, scores, palette))
        print(json.dumps({"photos": len([write.result() for write in writes])}))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
