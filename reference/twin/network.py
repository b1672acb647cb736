"""A whole model, built from the contents of model.json."""

from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from reference.twin.backbones import Backbone
from reference.twin.ladder import Ladder, NormReluConv
from reference.twin.losses import resize_logits


class Outputs(NamedTuple):
    """N×C×h×w logits: the heads' at stride 4, and in training the auxiliary ones.

    In c-plus-one, the class logits and the auxiliary ones end with the outlier class.
    """

    class_logits: Tensor
    outlier_logits: Tensor | None
    confidence_logit: Tensor | None
    auxiliary_logits: list[Tensor]
    auxiliary_outlier_logits: list[Tensor]


def head(inputs: int, outputs: int) -> NormReluConv:
    return NormReluConv(inputs, outputs, 1, bias=True)


class OutlierClassHead(NormReluConv):
    """C + 1 logits, the last from weights of its own as in oodseg."""

    def __init__(self, inputs: int, classes: int) -> None:
        super().__init__(inputs, classes, 1, bias=True)
        self.outlier = nn.Conv2d(inputs, 1, 1)

    def forward(self, x: Tensor) -> Tensor:
        x = F.relu(self.norm(x), inplace=True)
        return torch.cat([self.conv(x), self.outlier(x)], dim=1)


class Twin(nn.Module):
    """Takes images as oodseg does: N×H×W×3, from 0 to 255, of any dtype. It is channels-last.

    It has no dropout, so of an mc-dropout model it gives only the plain pass.
    """

    mean: Tensor
    std: Tensor

    def __init__(self, spec: dict[str, Any], pretrained: bool = False) -> None:
        super().__init__()
        self.spec = spec
        self.recipe: str = spec["recipe"]
        self.options: dict[str, Any] = spec.get("recipeOptions", {})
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
        plus_one = self.recipe == "c-plus-one"
        two_heads = self.recipe in ("two-head", "dense-hybrid")
        self.class_head = (OutlierClassHead if plus_one else head)(features, classes)
        self.outlier_head = head(features, 2) if two_heads else None
        self.confidence_head = head(features, 1) if self.recipe == "confidence" else None
        self.auxiliary_heads = nn.ModuleList(head(width, classes + plus_one) for width in stages)
        self.auxiliary_outlier_heads = nn.ModuleList(
            head(width, 2) for width in stages if self.options.get("outlierAux")
        )
        for key in ("mean", "std"):
            values = 255 * torch.tensor(spec["preprocessing"][key])
            self.register_buffer(key, values, persistent=False)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, images: Tensor) -> Outputs:
        normalised = ((images - self.mean) / self.std).permute(0, 3, 1, 2)
        *stages, features = self.ladder(self.backbone(normalised))
        stages = stages if self.training else []
        return Outputs(
            self.class_head(features),
            None if self.outlier_head is None else self.outlier_head(features),
            None if self.confidence_head is None else self.confidence_head(features),
            [unit(x) for unit, x in zip(self.auxiliary_heads, stages)],
            [unit(x) for unit, x in zip(self.auxiliary_outlier_heads, stages)],
        )

    def predict(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Classes and a score (the outlier head's, or else max-softmax), each N×H×W. Call `eval()` first.

        Unlike oodseg's predictor it does not pad, so the two agree on that predictor's own shapes.
        """
        size = images.shape[1:3]
        class_logits, outlier_logits, *_ = self(images)
        logits = resize_logits(class_logits[:, : len(self.spec["classes"])], size)
        if outlier_logits is None:
            confidence, classes = logits.float().softmax(dim=1).max(dim=1)
            return classes, 1 - confidence
        log_odds = outlier_logits[:, 1:].float() - outlier_logits[:, :1].float()
        # On the CPU, max is quicker than argmax over channels.
        return logits.max(dim=1).indices, resize_logits(log_odds, size)[:, 0].sigmoid()
