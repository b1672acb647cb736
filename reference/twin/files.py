"""Reads and writes oodseg's model folder: model.json and weights.safetensors."""

import json
from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from reference.twin.network import Twin

CONV_NAMES = {"weight": "kernel", "bias": "bias"}
NORM_NAMES = {
    "weight": "gamma",
    "bias": "beta",
    "running_mean": "moving_mean",
    "running_var": "moving_variance",
}


def run_names(twin: nn.Module) -> dict[str, str]:
    """oodseg's name for each key of the twin's state, but for batch counters."""
    names = {}
    for path, module in twin.named_modules():
        # A dense block is one layer in oodseg, and its dense layers are that layer's weights.
        layer = path.removeprefix("backbone.").replace(".denselayer", "/denselayer")
        layer = layer.replace(".se.", ".se/")
        if isinstance(module, nn.Conv2d | nn.BatchNorm2d):
            own = CONV_NAMES if isinstance(module, nn.Conv2d) else NORM_NAMES
            for key in own.keys() & module.state_dict().keys():
                names[f"{path}.{key}"] = f"{layer}/{own[key]}"
    return names


def to_run_layout(twin: nn.Module, tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Weights or gradients keyed like the twin's state, with oodseg's names and [kh, kw, in, out]."""
    names = run_names(twin)
    return {
        names[key]: (tensor.permute(2, 3, 1, 0) if tensor.ndim == 4 else tensor)
        .detach()
        .clone(memory_format=torch.contiguous_format)
        for key, tensor in tensors.items()
        if key in names
    }


def load_weights(twin: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Takes what the twin has a place for from `weights`, which are in oodseg's layout."""
    state = twin.state_dict()
    for key, name in run_names(twin).items():
        stored = weights[name]
        state[key] = stored.permute(3, 2, 0, 1) if stored.ndim == 4 else stored
    twin.load_state_dict(state)


def load_run(folder: str | Path) -> Twin:
    """The model in `folder`, on the CPU and in training mode, like any new module."""
    spec = json.loads(Path(folder, "model.json").read_text(encoding="utf-8"))
    path = Path(folder, "weights.safetensors")
    with safe_open(path, "pt") as file:
        twin = Twin(spec, pretrained=(file.metadata() or {}).get("pretrainedBackbone") == "true")
    weights = load_file(path)
    if misfits := set(run_names(twin).values()) ^ set(weights):
        raise ValueError(f"{folder} and the twin differ in {sorted(misfits)}")
    load_weights(twin, weights)
    return twin


def save_run(twin: Twin, folder: Path, dtype: torch.dtype = torch.float32) -> None:
    """Writes a folder that oodseg loads."""
    folder.mkdir(parents=True, exist_ok=True)
    weights = to_run_layout(twin, twin.state_dict())
    save_file(
        {name: tensor.to("cpu", dtype) for name, tensor in weights.items()},
        folder / "weights.safetensors",
        {"pretrainedBackbone": str(twin.pretrained).lower()},
    )
    text = json.dumps({"formatVersion": 1, **twin.spec}, indent=2)
    (folder / "model.json").write_text(text + "\n", encoding="utf-8")
