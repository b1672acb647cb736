"""Cases for the component metrics, with the answers of SegmentMeIfYouCan's own code.

    python -m reference.golden.smiyc             random cases, into the package's fixtures
    python -m reference.golden.smiyc DATA OUT    real labels from DATA, into the folder OUT

That code is in no package index: put a clone of SegmentMeIfYouCan/road-anomaly-benchmark on
PYTHONPATH, and install its requirements.
"""

import sys
from pathlib import Path

import numpy as np
from road_anomaly_benchmark.metrics.instance_segmentation import MetricSegment

from reference.golden import metrics_cases as cases
from reference.golden.metrics import FIXTURES, write
from reference.golden.metrics_cases import Array, Json, packed

THRESHOLD = 0.5


def track_scores(name: str, images: list[tuple[Array, Array]]) -> Json:
    config = next(config for config in MetricSegment.configs if config.name == name)
    config.thresh_p = THRESHOLD
    metric = MetricSegment(config)
    frames = [
        metric.process_frame(np.where(labels == cases.OUTLIER, 1, labels), scores, visualize=False)
        for scores, labels in images
    ]
    result = metric.aggregate(frames, "method", "dataset")
    return {
        "siou": float(result.sIoU_gt),
        "ppv": float(result.prec_pred),
        "meanF1": float(result.f1_mean),
        "trueComponents": sum(len(frame.sIoU_gt) for frame in frames),
        "predictedComponents": sum(len(frame.prec_pred) for frame in frames),
    }


def main() -> None:
    random = np.random.default_rng(5)
    if len(sys.argv) > 1:
        truths, out = cases.real_outliers(Path(sys.argv[1])), Path(sys.argv[2])
    else:
        truths, out = [cases.random_outliers(random) for _ in range(16)], FIXTURES
    # Coarse scores pack small, and some of them equal the threshold.
    images = [(np.round(4 * cases.spoiled_scores(random, one)) / 4, one) for one in truths]
    content = {
        "threshold": THRESHOLD,
        "images": [{"scores": packed(one), "labels": packed(other)} for one, other in images],
        "expected": {
            "anomaly": track_scores("SegEval-AnomalyTrack", images),
            "obstacle": track_scores("SegEval-ObstacleTrack", images),
        },
    }
    write(out / "smiyc.json", content)


if __name__ == "__main__":
    main()
