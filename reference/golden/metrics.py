"""Cases for @oodseg/metrics, with the answers of cityscapesScripts and scikit-learn.

python -m reference.golden.metrics             random cases, into the package's fixtures
python -m reference.golden.metrics DATA OUT    real labels from DATA, into the folder OUT
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from pycocotools import mask as coco_mask
from sklearn.metrics import precision_recall_curve

from reference.golden import metrics_cases as cases
from reference.golden import metrics_official as official
from reference.golden.metrics_cases import Array, Json, packed
from reference.peers.ranking import ranking

FIXTURES = Path(__file__).parents[2] / "packages/metrics/test/fixtures"


def write(path: Path, content: Json) -> None:
    with_nulls = json.loads(json.dumps(content), parse_constant=lambda _: None)
    path.write_text(json.dumps(with_nulls) + "\n")


def instance_json(instance: cases.Instance) -> Json:
    mask = coco_mask.encode(np.asfortranarray(instance.mask, np.uint8))
    return {
        "mask": {"size": mask["size"], "counts": mask["counts"].decode()},
        "label": instance.label,
        "confidence": instance.confidence,
    }


def street_json(street: cases.Street) -> Json:
    return {
        "labels": packed(cases.TRAIN_IDS[cases.label_ids(street.ids)]),
        "ids": packed(np.where(street.ids >= 1000, street.ids, 0).astype(np.int32)),
        "depth": packed(street.depth),
        "classes": packed(street.classes),
        "instances": [instance_json(instance) for instance in street.instances],
    }


def street_set(random: np.random.Generator, truths: list[Array]) -> Json:
    streets = [cases.spoiled_street(random, ids) for ids in truths]
    with tempfile.TemporaryDirectory() as folder:
        return {
            "images": [street_json(street) for street in streets],
            "pixelLevel": official.pixel_scores(streets, Path(folder)),
            "instanceLevel": official.instance_scores(streets, Path(folder)),
            "panoptic": official.panoptic_scores(streets, Path(folder)),
        }


def ranking_set(images: list[tuple[Array, Array]]) -> Json:
    scores, labels = (np.concatenate([image[i].ravel() for image in images]) for i in (0, 1))
    valid = labels != cases.VOID
    precision, recall, _ = precision_recall_curve(labels[valid] == cases.OUTLIER, scores[valid])
    best_f1 = np.max(2 * precision * recall / np.maximum(precision + recall, 1e-300))
    return {
        "images": [{"scores": packed(one), "labels": packed(other)} for one, other in images],
        "expected": {**ranking(scores, labels), "bestF1": float(best_f1)},
    }


def random_rankings(random: np.random.Generator) -> Json:
    labels = random.choice(np.array([0, 3, cases.OUTLIER, cases.VOID], np.uint8), (3, 1, 1000))
    logits = random.normal(size=labels.shape) + (labels == cases.OUTLIER)
    variants = {
        "logits": logits,
        "crowded near 1": 1 - 1e-6 * np.exp(-logits),
        "huge": 1e35 * logits,
        "denormal": 1e-43 * logits,
        "signed zeros and ties": np.round(logits),
        "cluster and far outliers": np.where(abs(logits) > 2, 1e30 * logits, -7 + 1e-5 * logits),
        "drifting": logits * np.array([1e10, 1, 1e-10])[:, None, None],
    }
    return {
        name: ranking_set(list(zip(scores.astype(np.float32), labels, strict=True)))
        for name, scores in variants.items()
    }


def main() -> None:
    random = np.random.default_rng(4)
    if len(sys.argv) > 1:
        data, out = Path(sys.argv[1]), Path(sys.argv[2])
        truths = cases.real_ids(data)
        images = [(cases.spoiled_scores(random, one), one) for one in cases.real_outliers(data)]
        rankings = {"real": ranking_set(images)}
    else:
        out = FIXTURES
        truths = [cases.random_ids(random) for _ in range(16)]
        rankings = random_rankings(random)
    write(out / "cityscapes.json", street_set(random, truths))
    write(out / "ranking.json", rankings)


if __name__ == "__main__":
    main()
