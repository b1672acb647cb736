"""Writes packages/io/test/fixtures: small files as NumPy, safetensors and Pillow save them."""

from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors.torch import save_file

OUTPUT = Path(__file__).parents[2] / "packages/io/test/fixtures"
# Quarters from -1 up, which every float type holds exactly.
VALUES = (np.arange(24).reshape(2, 3, 4) - 4) / 4
# Flat quadrants, so that lossy formats keep the colours at their centres.
COLORS = np.array([[[200, 30, 30], [30, 200, 30]], [[30, 30, 200], [220, 220, 220]]], np.uint8)


def write_arrays() -> None:
    for code in ["f2", "f4", "f8", "f16"]:
        for endian, mark in [("little", "<"), ("big", ">")]:
            np.save(OUTPUT / f"{code}-{endian}.npy", VALUES.astype(mark + code))
    np.save(OUTPUT / "f8-fortran.npy", np.asfortranarray(VALUES))
    with (OUTPUT / "f4-version2.npy").open("wb") as file:
        np.lib.format.write_array(file, VALUES.astype("f4"), version=(2, 0))
    np.save(OUTPUT / "half-extremes.npy", np.array([6e-8, 65504, -np.inf, np.nan], "f2"))
    np.save(OUTPUT / "complex.npy", np.zeros(2, "c8"))


def write_tensors() -> None:
    types = ["float16", "bfloat16", "float32", "float64"]
    tensors = {name: torch.tensor(VALUES).to(getattr(torch, name)) for name in types}
    tensors["count"] = torch.tensor(-7)
    save_file(tensors, OUTPUT / "mixed.safetensors", {"format": "pt"})


def write_photos() -> None:
    photo = Image.fromarray(COLORS.repeat(16, 0).repeat(24, 1))
    for extension in ["bmp", "tif", "gif", "webp"]:
        photo.save(
            OUTPUT / f"photo.{extension}",
            quality=95,
            compression="jpeg" if extension == "tif" else None,
        )
    photo.quantize(4).save(OUTPUT / "photo-palette.bmp")
    photo.quantize(4).save(OUTPUT / "photo-palette.png")
    photo.convert("CMYK").save(OUTPUT / "cmyk.jpg", quality=95)
    photo.save(OUTPUT / "photo-progressive.jpg", quality=95, progressive=True)
    exif = Image.Exif()
    exif[0x0112] = 6
    photo.transpose(Image.Transpose.ROTATE_90).save(
        OUTPUT / "photo-sideways.jpg", quality=95, exif=exif
    )
    grey = np.array([[0, 257 * 100], [257 * 200, 65535]], np.uint16)
    Image.fromarray(grey).save(OUTPUT / "grey-16.png")


def main() -> None:
    write_arrays()
    write_tensors()
    write_photos()


if __name__ == "__main__":
    main()
