"""Writes the DINOv2 fixture of packages/backbones, from the transformers library."""

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import Dinov2Config, Dinov2Model

from reference.golden.backbones import sampled
from reference.golden.seeded import nchw, project, seed_weights, seeded, write_fixture

REPO = "facebook/dinov2-small"
PATCH = 14
Samples = list[dict[str, object]]
CHECKPOINT_NAMES = {
    "q_proj": "attention.query",
    "k_proj": "attention.key",
    "v_proj": "attention.value",
    "o_proj": "output.dense",
}


def checkpoint_key(key: str) -> str:
    """The library renames a few modules when it loads or saves them."""
    return ".".join(CHECKPOINT_NAMES.get(part, part) for part in key.split("."))


def features(model: Dinov2Model, images: Tensor) -> list[Tensor]:
    """The normalised patch tokens after blocks 3, 6, 9 and 12, NHWC."""
    grid = [max(1, int(pixels / PATCH + 0.5)) for pixels in images.shape[1:3]]
    fitted = F.interpolate(nchw(images), [PATCH * side for side in grid], mode="bilinear")
    states = model(fitted, output_hidden_states=True).hidden_states
    return [model.layernorm(state)[:, 1:].unflatten(1, grid) for state in states[3::3]]


def inference(model: Dinov2Model, height: int, width: int) -> Samples:
    with torch.no_grad():
        return [sampled(x) for x in features(model, 2 * seeded((1, height, width, 3), 1))]


def class_attention(model: Dinov2Model) -> dict[str, object]:
    model.set_attn_implementation("eager")
    with torch.no_grad():
        last = model(nchw(seeded((2, 28, 42, 3), 1)), output_attentions=True).attentions[-1]
    return sampled(last[:, :, 0, 1:].transpose(1, 2).unflatten(1, (2, 3)))


def gradients(model: Dinov2Model) -> dict[str, object]:
    """Of the images, and of the embeddings', first block's and final norm's weights."""
    images = seeded((2, 30, 45, 3), 1).requires_grad_()
    torch.stack([project(x) for x in features(model, images)]).sum().backward()
    assert images.grad is not None
    ours = {2: (1, 0), 4: (2, 3, 1, 0)}
    weights = {
        checkpoint_key(key): sampled(p.grad.permute(ours.get(p.ndim, tuple(range(p.ndim)))))
        for key, p in model.named_parameters()
        if p.grad is not None and key.startswith(("embeddings", "encoder.layer.0.", "layernorm"))
    }
    return {"images": sampled(images.grad), "weights": weights}


def main() -> None:
    by_seed = Dinov2Model(Dinov2Config.from_pretrained(REPO)).eval()
    seed_weights(by_seed, checkpoint_key)
    by_seed = by_seed.double()
    from_hub = Dinov2Model.from_pretrained(REPO).double().eval()
    sizes = [(224, 224), (518, 518), (100, 331)]
    content = {
        "small": inference(by_seed, 33, 47),
        "large": inference(by_seed, 350, 525),
        "gradients": gradients(by_seed),
        "attention": class_attention(by_seed),
        "hub": [{"size": size, "maps": inference(from_hub, *size)} for size in sizes],
    }
    write_fixture("backbones", "dinov2.json", content)


if __name__ == "__main__":
    main()
