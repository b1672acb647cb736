"""Runs cityscapesScripts on cases, through files as its users do."""

from pathlib import Path

import numpy as np
from cityscapesscripts.evaluation import (
    evalInstanceLevelSemanticLabeling as instance_level,
)
from cityscapesscripts.evaluation import evalPanopticSemanticLabeling as panoptic
from cityscapesscripts.evaluation import evalPixelLevelSemanticLabeling as pixel_level
from cityscapesscripts.evaluation.instances2dict import instances2dict
from cityscapesscripts.helpers.labels import id2label, trainId2label
from PIL import Image

from reference.golden.metrics_cases import LABEL_IDS, Array, Json, Street, label_ids

# cityscapesScripts 2.3 still calls this function, which NumPy 2.4 removed.
np.in1d = lambda *args, **options: np.isin(*args, **options).ravel()  # type: ignore[attr-defined]

CLASSES = [trainId2label[train_id] for train_id in range(19)]


def saved(path: Path, array: Array) -> str:
    Image.fromarray(array).save(path, compress_level=1)
    return str(path)


def pixel_scores(streets: list[Street], folder: Path) -> Json:
    truths, predictions = [], []
    for index, street in enumerate(streets):
        saved(folder / f"{index}_instanceIds.png", street.ids.astype(np.uint16))
        truths.append(saved(folder / f"{index}_labelIds.png", label_ids(street.ids)))
        predictions.append(saved(folder / f"{index}_classes.png", LABEL_IDS[street.classes]))
    args = pixel_level.args
    args.quiet, args.JSONOutput, args.exportFile = (
        True,
        False,
        str(folder / "pixels.json"),
    )
    result = pixel_level.evaluateImgLists(predictions, truths, args)
    categories = list(dict.fromkeys(label.category for label in CLASSES))
    return {
        "classes": {
            "miou": result["averageScoreClasses"],
            "iou": [result["classScores"][label.name] for label in CLASSES],
        },
        "categories": {
            "miou": result["averageScoreCategories"],
            "categories": [{"name": c, "iou": result["categoryScores"][c]} for c in categories],
        },
        "instances": {
            "meanIiou": result["averageScoreInstClasses"],
            "iiou": [result["classInstScores"][label.name] for label in CLASSES],
            "categoryMeanIiou": result["averageScoreInstCategories"],
            "categories": [
                {"name": name, "iiou": result["categoryInstScores"][name]}
                for name in ("human", "vehicle")
            ],
        },
    }


def instance_scores(streets: list[Street], folder: Path) -> Json:
    """The public script reads no distances, so each object's is written into its records."""
    truths, predictions = [], []
    for index, street in enumerate(streets):
        truths.append(saved(folder / f"{index}_instanceIds.png", street.ids.astype(np.uint16)))
        lines = []
        for number, instance in enumerate(street.instances):
            name = f"{index}_{number}.png"
            saved(folder / name, instance.mask.astype(np.uint8))
            lines.append(f"{name} {LABEL_IDS[instance.label]} {instance.confidence}\n")
        (folder / f"{index}.txt").write_text("".join(lines))
        predictions.append(str(folder / f"{index}.txt"))

    records = instances2dict(truths)
    for street, truth in zip(streets, truths, strict=True):
        for record in (one for group in records[truth].values() for one in group):
            depths = street.depth[street.ids == record["instID"]]
            if record["instID"] >= 1000 and depths.any():
                record["medDist"] = float(np.median(depths[depths > 0]))
                record["distConf"] = float(np.mean(depths > 0))

    args = instance_level.args
    args.quiet, args.distanceAvailable, args.predictionPath = True, True, str(folder)
    instance_level.setInstanceLabels(args)
    matches = instance_level.matchGtWithPreds(predictions, truths, records, args)
    result = instance_level.computeAverages(instance_level.evaluateMatches(matches, args), args)
    names = {"ap": "ap", "ap50": "ap50%", "ap50m": "ap50m", "ap100m": "ap100m"}
    return {
        **{ours: result[f"all{theirs.capitalize()}"] for ours, theirs in names.items()},
        "classes": [
            {"name": name, **{ours: figures[theirs] for ours, theirs in names.items()}}
            for name, figures in result["classes"].items()
        ],
    }


def predicted_ids(street: Street) -> Array:
    """Instances painted over the classes, the surest on top. Things without a number are void."""
    ids = np.where(street.classes < 11, LABEL_IDS[street.classes], 0).astype(np.int32)
    ranked = sorted(enumerate(street.instances), key=lambda pair: -pair[1].confidence)
    for number, instance in reversed(ranked):
        label = trainId2label[instance.label]
        ids[instance.mask] = label.id * 1000 + number if label.hasInstances else label.id
    return ids


def panoptic_annotation(ids: Array, path: Path) -> Json:
    segments = []
    for value, area in zip(*np.unique(ids, return_counts=True), strict=True):
        label = id2label[int(label_ids(value))]
        if label.ignoreInEval:
            ids = np.where(ids == value, 0, ids)
        else:
            crowd = int(label.hasInstances and value < 1000)
            segments.append({"id": value, "category_id": label.id, "area": area, "iscrowd": crowd})
    saved(path, np.dstack([ids % 256, ids // 256, 0 * ids]).astype(np.uint8))
    return {"image_id": path.stem, "file_name": path.name, "segments_info": segments}


def panoptic_scores(streets: list[Street], folder: Path) -> Json:
    pairs = [
        (
            panoptic_annotation(street.ids, folder / f"{index}_true.png"),
            panoptic_annotation(predicted_ids(street), folder / f"{index}_predicted.png"),
        )
        for index, street in enumerate(streets)
    ]
    categories = {label.id: {"isthing": int(label.hasInstances)} for label in CLASSES}
    counts = panoptic.pq_compute_single_core(0, pairs, folder, folder, categories)
    result = panoptic.average_pq(counts, categories)
    every, things, stuff = (
        {figure: result[group][figure] for figure in ("pq", "sq", "rq")}
        for group in ("All", "Things", "Stuff")
    )
    return {**every, "things": things, "stuff": stuff}
