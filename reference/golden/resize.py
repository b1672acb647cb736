"""Writes packages/core/test/fixtures/resize.json: PyTorch's resizing of noise."""

import json
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import interpolate

OUTPUT = Path(__file__).parents[2] / "packages/core/test/fixtures/resize.json"
HEIGHT, WIDTH = 14, 22
SIZES = [(14, 22), (21, 33), (10, 15), (7, 11), (4, 6), (3, 47), (31, 5), (1, 1)]


def pixel_map(maps: Tensor) -> dict[str, object]:
    data = [round(value, 4) for value in maps[0].permute(1, 2, 0).flatten().tolist()]
    return {"width": maps.shape[3], "height": maps.shape[2], "data": data}


def resize_image(image: Tensor, height: int, width: int) -> Tensor:
    """One axis at a time, as each is anti-aliased only if it shrinks to less than half."""
    wide = interpolate(image, (HEIGHT, width), mode="bilinear", antialias=2 * width < WIDTH)
    return interpolate(wide, (height, width), mode="bilinear", antialias=2 * height < HEIGHT)


def main() -> None:
    torch.manual_seed(0)
    image = torch.randint(256, (1, 3, HEIGHT, WIDTH)).double()
    red = image[:, :1]
    cases = [
        {
            "image": pixel_map(resize_image(image, *size).round().int()),
            "labels": pixel_map(interpolate(red, size, mode="nearest-exact").int()),
            "scores": pixel_map(interpolate(red, size, mode="bilinear")),
        }
        for size in SIZES
    ]
    golden = {
        "image": pixel_map(image.int()),
        "red": pixel_map(red.int()),
        "cases": cases,
    }
    OUTPUT.write_text(json.dumps(golden, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
