"""The built-in model in plain PyTorch, from its packed file. It imports no model library, to start fast.

Run as `WEIGHTS FOLDER`, it times FOLDER/images.npy and writes the scores beside it.
"""

import json
import sys
from functools import partial
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from safetensors import safe_open
from torch import Tensor, nn

PATCH, POSITION_GRID, HEADS, DEPTH, STAGE_DEPTH, SHUFFLE = 14, 37, 6, 12, 3, 4
Weights = dict[str, Tensor]


def fixed(values: Tensor) -> nn.Parameter:
    return nn.Parameter(values, requires_grad=False)


def resize(maps: Tensor, size: tuple[int, ...]) -> Tensor:
    return F.interpolate(maps, size, mode="bilinear")


class Linear(nn.Module):
    """Several of the same input side by side, or one with its layer scale folded in."""

    def __init__(
        self, weights: Weights, *names: str, scale: Tensor | None = None, gelu: bool = False
    ) -> None:
        super().__init__()
        self.gelu = gelu
        matrix, bias = (
            torch.cat([weights[f"{name}/{key}"] for name in names], -1)
            for key in ("kernel", "bias")
        )
        self.weight = fixed((matrix if scale is None else matrix * scale).T)
        self.bias = fixed(bias if scale is None else bias * scale)

    def forward(self, x: Tensor) -> Tensor:
        # F.linear goes to MKL, which on AMD's processors takes over twice as long as oneDNN.
        activation, form = ("gelu", "none") if self.gelu else ("none", "")
        return torch.ops.mkldnn._linear_pointwise(x, self.weight, self.bias, activation, [], form)


class LayerNorm(nn.Module):
    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        self.weight, self.bias = fixed(weights[f"{name}/gamma"]), fixed(weights[f"{name}/beta"])

    def forward(self, x: Tensor) -> Tensor:
        return F.layer_norm(x, x.shape[-1:], self.weight, self.bias, 1e-6)


class Conv(nn.Module):
    def __init__(self, weights: Weights, name: str, stride: int = 1) -> None:
        super().__init__()
        kernel, bias = weights[f"{name}/kernel"].permute(3, 2, 0, 1), weights.get(f"{name}/bias")
        self.weight = fixed(kernel.contiguous(memory_format=torch.channels_last))
        self.bias = None if bias is None else fixed(bias)
        self.stride, self.padding = stride, (kernel.shape[2] - stride) // 2

    def forward(self, x: Tensor) -> Tensor:
        return F.conv2d(x, self.weight, self.bias, self.stride, self.padding)


class NormReluConv(nn.Module):
    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        keys = ("moving_mean", "moving_variance", "gamma", "beta")
        self.norm = nn.ParameterList(fixed(weights[f"{name}.norm/{key}"]) for key in keys)
        self.conv = Conv(weights, f"{name}.conv")

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(F.batch_norm(x, *self.norm).relu_())


class Block(nn.Module):
    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        first, second = (weights[f"{name}/layer_scale{at}/lambda1"] for at in (1, 2))
        parts = (f"{name}/attention.attention.{part}" for part in ("query", "key", "value"))
        self.project = nn.Sequential(LayerNorm(weights, f"{name}/norm1"), Linear(weights, *parts))
        self.merge = Linear(weights, f"{name}/attention.output.dense", scale=first)
        self.mlp = nn.Sequential(
            LayerNorm(weights, f"{name}/norm2"),
            Linear(weights, f"{name}/mlp.fc1", gelu=True),
            Linear(weights, f"{name}/mlp.fc2", scale=second),
        )

    def forward(self, x: Tensor) -> Tensor:
        queries, keys, values = self.project(x).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = F.scaled_dot_product_attention(queries, keys, values)
        x = x + self.merge(mixed.transpose(1, 2).flatten(2))
        return x + self.mlp(x)


class BuiltIn(nn.Module):
    """DINOv2, the pixel-shuffle decoder and two heads."""

    def __init__(self, path: str) -> None:
        super().__init__()
        with safe_open(path, "pt") as file:
            self.spec = json.loads(file.metadata()["spec"])
            weights = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
        for key, levels in weights.items():
            if f"{key}:scales" in weights:
                weights[key] = levels * weights[f"{key}:scales"]
        preprocessing = self.spec["preprocessing"]
        self.mean, self.std = (fixed(255 * torch.tensor(preprocessing[k])) for k in ("mean", "std"))
        self.embed = Conv(weights, "embeddings/patch_embeddings.projection", PATCH)
        positions = weights["embeddings/position_embeddings"]
        self.first_token = fixed(weights["embeddings/cls_token"] + positions[:, :1])
        self.positions = fixed(positions[:, 1:].unflatten(1, (POSITION_GRID, -1)).movedim(3, 1))
        self.blocks = nn.ModuleList(Block(weights, f"encoder.layer.{at}") for at in range(DEPTH))
        self.norm = LayerNorm(weights, "layernorm")
        self.projections = nn.ModuleList(
            Conv(weights, f"pixel_shuffle.projections.{at}") for at in range(DEPTH // STAGE_DEPTH)
        )
        self.decoder = nn.ModuleList(
            NormReluConv(weights, f"pixel_shuffle.{name}")
            for name in ("blocks.0", "blocks.1", "detail", "smooth", "blend")
        )
        self.class_head = NormReluConv(weights, "class_head")
        self.outlier_head = NormReluConv(weights, "outlier_head")

    def encode(self, images: Tensor) -> Tensor:
        """The sum of each stage's projected tokens, as a map."""
        rows, columns = (max(1, int(pixels / PATCH + 0.5)) for pixels in images.shape[1:3])
        normalised = ((images - self.mean) / self.std).movedim(3, 1)
        patches = self.embed(resize(normalised, (rows * PATCH, columns * PATCH)))
        patches = patches + F.interpolate(self.positions, (rows, columns), mode="bicubic")
        tokens = torch.cat([self.first_token, patches.flatten(2).mT], 1)
        maps = []
        for at, block in enumerate(self.blocks):
            tokens = block(tokens)
            if (at + 1) % STAGE_DEPTH == 0:
                stage = self.norm(tokens[:, 1:]).unflatten(1, (rows, columns)).movedim(3, 1)
                maps.append(self.projections[at // STAGE_DEPTH](stage))
        return sum(maps[1:], maps[0])

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """1×H×W×3 bytes to classes and the outlier head's probability, each H×W."""
        first, second, detail, smooth, blend = self.decoder
        coarse = self.encode(images)
        coarse = coarse + first(coarse)
        coarse = coarse + second(coarse)
        cells = detail(coarse).movedim(1, 3).unflatten(3, (SHUFFLE, SHUFFLE, -1))
        fine = cells.transpose(2, 3).flatten(3, 4).flatten(1, 2).movedim(3, 1)
        fine = fine + resize(smooth(coarse), fine.shape[2:])
        fine = fine + blend(fine)
        size, outlier = images.shape[1:3], self.outlier_head(fine)
        # On the CPU, max over planes is quicker than argmax.
        classes = resize(self.class_head(fine).contiguous(), size).max(dim=1).indices
        return classes[0].byte(), resize(outlier[:, 1:] - outlier[:, :1], size)[0, 0].sigmoid()


def time_model(weights: str, folder: Path) -> None:
    import torch._inductor.config

    from reference.peers.harness import read_bytes, take_turns

    model, images = BuiltIn(weights).eval(), read_bytes(folder / "images.npy")
    np.save(folder / "scores.npy", model(images)[1].numpy())
    torch._inductor.config.freezing = True
    forms = {"pytorch": model.forward, "torch.compile": torch.compile(model.forward, dynamic=False)}
    take_turns({name: partial(run, images) for name, run in forms.items()})


if __name__ == "__main__":
    with torch.no_grad():
        time_model(sys.argv[1], Path(sys.argv[2]))
