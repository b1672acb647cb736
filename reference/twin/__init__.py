"""The PyTorch twin of an oodseg model: the same network, losses and optimiser, from the same files."""

from reference.twin.files import load_run, save_run, to_run_layout
from reference.twin.network import Outputs, Twin
from reference.twin.training import make_optimizer, recipe_loss

__all__ = [
    "Outputs",
    "Twin",
    "load_run",
    "make_optimizer",
    "recipe_loss",
    "save_run",
    "to_run_layout",
]
