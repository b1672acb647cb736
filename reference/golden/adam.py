"""Writes the fixture of our Adam: PyTorch's weights after each of a few updates."""

import torch

from reference.golden.seeded import write_fixture

RATE_SCALES = {"fresh": 1.0, "pretrained": 0.25}
RATES = [0.02, 0.1, 0.08, 0.05, 0.03, 0.01]
# Gradients that shrink make AMSGrad's maximum matter, and tiny ones make epsilon matter.
STEP_SIZES = [1.0, 3.0, 0.01, 0.01, 0.5, 0.001]
ELEMENT_SIZES = torch.tensor([1.0, 10.0, 1e-2, 1e-5, 0.0])


def case(
    beta1: float, beta2: float, epsilon: float, weight_decay: float, amsgrad: bool
) -> dict[str, object]:
    torch.manual_seed(0)
    weights = {name: torch.randn(5, dtype=torch.float64) for name in RATE_SCALES}
    initial = {name: weight.tolist() for name, weight in weights.items()}
    optimizer = torch.optim.Adam(
        [{"params": [weight]} for weight in weights.values()],
        betas=(beta1, beta2),
        eps=epsilon,
        weight_decay=weight_decay,
        amsgrad=amsgrad,
    )
    steps = []
    for rate, size in zip(RATES, STEP_SIZES, strict=True):
        gradients = {}
        for group, (name, weight) in zip(optimizer.param_groups, weights.items()):
            group["lr"] = rate * RATE_SCALES[name]
            weight.grad = torch.randn_like(weight) * ELEMENT_SIZES * size
            gradients[name] = weight.grad.tolist()
        optimizer.step()
        after = {name: weight.tolist() for name, weight in weights.items()}
        steps.append({"rate": rate, "gradients": gradients, "weights": after})
    options = {
        "beta1": beta1,
        "beta2": beta2,
        "epsilon": epsilon,
        "weightDecay": weight_decay,
        "amsgrad": amsgrad,
    }
    return {"options": options, "initial": initial, "steps": steps}


def main() -> None:
    cases = [
        case(0.9, 0.999, 1e-8, 0.0, False),
        case(0.9, 0.999, 1e-5, 1e-4, True),
        case(0.5, 0.6, 1e-3, 0.1, True),
    ]
    write_fixture("train", "adam.json", {"rateScales": RATE_SCALES, "cases": cases})


if __name__ == "__main__":
    main()
