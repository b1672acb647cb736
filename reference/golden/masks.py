"""Random masks for @oodseg/core, with pycocotools' run lengths and SciPy's components.

python -m reference.golden.masks
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask
from scipy import ndimage

FIXTURE = Path(__file__).parents[2] / "packages/core/test/fixtures/masks.json"


def case(mask: np.ndarray) -> dict[str, Any]:
    encoded = coco_mask.encode(np.asfortranarray(mask, np.uint8))
    return {
        "size": encoded["size"],
        "counts": encoded["counts"].decode(),
        "area": int(coco_mask.area(encoded)),
        "components": ndimage.label(mask, np.ones((3, 3)))[0].ravel().tolist(),
    }


def main() -> None:
    random = np.random.default_rng(0)
    shapes = [(1, 1), (1, 40), (40, 1), (7, 13), (31, 22)]
    masks = [random.random(shape) < share for shape in shapes for share in (0, 0.2, 0.4, 0.7, 1)]
    masks += [ndimage.gaussian_filter(random.normal(size=(70, 50)), 6) > 0 for _ in range(3)]
    FIXTURE.write_text(json.dumps([case(mask) for mask in masks], separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
