"""A whole model, built from the contents of model.json."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from reference.twin.backbones import Backbone
from reference.twin.ladder import Ladder, NormReluConv
from reference.twin.losses import resize_logits


class Outputs(NamedTuple):
    """N×C×h×w logits: the heads' at stride 4, and in training the auxiliary ones."""

    class_logits: Tensor
    outlier_logits: Tensor | None
    auxiliary_logits: list[Tensor]


class Twin(nn.Module):
    """Takes images as oodseg does: N×H×W×3, from 0 to 255, of any dtype. It is channels-last."""

    mean: Tensor
    std: Tensor

    def __init__(self, spec: dict[str, Any], pretrained: bool = False) -> None:
        super().__init__()
        self.spec = spec
        self.recipe: str = spec["recipe"]
        self.pretrained = pretrained
        widths, classes = spec["ladder"], len(spec["classes"])
        self.backbone = Backbone(spec["backbone"])
        self.ladder = Ladder(
            self.backbone.channels,
            widths["pyramid"],
            widths["pyramidLevel"],
            widths["blocks"],
        )
        *stages, features = self.ladder.widths
        self.class_head = NormReluConv(features, classes, 1, bias=True)
        self.outlier_head = (
            NormReluConv(features, 2, 1, bias=True)
            if self.recipe == "two-head"
            else None
        )
        self.auxiliary_heads = nn.ModuleList(
            NormReluConv(width, classes, 1, bias=True) for width in stages
        )
        for key in ("mean", "std"):
            values = 255 * torch.tensor(spec["preprocessing"][key])
            self.register_buffer(key, values, persistent=False)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, images: Tensor) -> Outputs:
        normalised = ((images - self.mean) / self.std).permute(0, 3, 1, 2)
        *stages, features = self.ladder(self.backbone(normalised))
        auxiliary = (
            zip(self.auxiliary_heads, stages, strict=True) if self.training else ()
        )
        return Outputs(
            self.class_head(features),
            None if self.outlier_head is None else self.outlier_head(features),
            [head(stage) for head, stage in auxiliary],
        )

    def predict(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Classes and the recipe's own outlier score, each N×H×W. Call `eval()` first.

        Unlike oodseg's predictor it does not pad, so the two agree on that predictor's own shapes.
        """
        size = images.shape[1:3]
        class_logits, outlier_logits, _ = self(images)
        logits = resize_logits(class_logits, size)
        if outlier_logits is None:
            confidence, classes = logits.float().softmax(dim=1).max(dim=1)
            return classes, 1 - confidence
        log_odds = outlier_logits[:, 1:].float() - outlier_logits[:, :1].float()
        # On the CPU, max is quicker than argmax over channels.
        return logits.max(dim=1).indices, resize_logits(log_odds, size)[:, 0].sigmoid()
