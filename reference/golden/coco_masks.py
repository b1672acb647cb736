"""Writes packages/datasets/test/fixtures/coco-masks.json: pycocotools' masks of random polygons.

Given a COCO instances file, prints the masks of its annotations instead.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

OUTPUT = Path(__file__).parents[2] / "packages/datasets/test/fixtures/coco-masks.json"


def case(segmentation: Any, width: int, height: int) -> dict[str, object]:
    parts = coco_mask.frPyObjects(segmentation, height, width)
    whole = coco_mask.merge(parts) if isinstance(parts, list) else parts
    counts = coco_mask.encode(coco_mask.decode(whole))["counts"].decode()
    return {
        "segmentation": segmentation,
        "width": width,
        "height": height,
        "counts": counts,
    }


def random_case(random: np.random.Generator) -> dict[str, object]:
    """Polygons cross themselves, leave the image, repeat corners and land on rounding ties."""
    width, height = random.integers(1, 40, 2).tolist()
    polygons = []
    for _ in range(random.integers(1, 4)):
        corners = random.uniform(-0.3, 1.3, (random.integers(3, 8), 2)) * [
            width,
            height,
        ]
        corners = corners.round(random.integers(3)).repeat(random.choice([1, 1, 1, 2]), 0)
        polygons.append(corners.flatten().tolist())
    return case(polygons, width, height)


def file_cases(path: Path) -> list[dict[str, object]]:
    coco = json.loads(path.read_text())
    sizes = {image["id"]: (image["width"], image["height"]) for image in coco["images"]}
    return [case(item["segmentation"], *sizes[item["image_id"]]) for item in coco["annotations"]]


def main() -> None:
    if len(sys.argv) > 1:
        print(json.dumps(file_cases(Path(sys.argv[1]))))
        return
    random = np.random.default_rng(0)
    cases = [random_case(random) for _ in range(300)]
    OUTPUT.write_text(json.dumps(cases, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
