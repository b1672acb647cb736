"""Pixel AP, AUROC and FPR95 by scikit-learn, timed.

Usage: python -m reference.peers.ranking SCORES LABELS
SCORES is a file of raw float32; LABELS has a byte for each (254 outlier, 255 void).
"""

import json
import sys
import time

import numpy as np
from sklearn.metrics import auc, average_precision_score, roc_curve

OUTLIER, VOID = 254, 255


def ranking(scores: np.ndarray, labels: np.ndarray) -> dict[str, float]:
    valid = labels != VOID
    scores, positive = scores[valid], labels[valid] == OUTLIER
    # One ROC curve gives both AUROC and FPR95; dropping points could move the latter.
    fpr, tpr, _ = roc_curve(positive, scores, drop_intermediate=False)
    return {
        "ap": float(average_precision_score(positive, scores)),
        "auroc": float(auc(fpr, tpr)),
        "fpr95": float(fpr[np.argmax(tpr >= 0.95)]),
    }


def main() -> None:
    scores = np.fromfile(sys.argv[1], np.float32)
    labels = np.fromfile(sys.argv[2], np.uint8)
    start = time.perf_counter()
    figures = ranking(scores, labels)
    print(json.dumps({**figures, "milliseconds": 1000 * (time.perf_counter() - start)}))


if __name__ == "__main__":
    main()
