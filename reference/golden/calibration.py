"""Writes packages/train/test/fixtures/calibration.json: statistics by PyTorch and scikit-learn."""

import numpy as np
import torch
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from reference.golden.seeded import numbers, seeded, write_fixture

PIXELS = 900
FEATURES = 5
# Class 1 never occurs, and class 3 only once.
LABELS = torch.tensor([3] + [0, 2, 2] * 299 + [0, 2])


def main() -> None:
    features = 10 + LABELS[:, None] + seeded([PIXELS, FEATURES], 1).cumsum(1)
    fit = LinearDiscriminantAnalysis(store_covariance=True).fit(features, LABELS)
    ridge = 1e-3 * fit.covariance_.diagonal().mean() * np.eye(FEATURES)

    top = features[:, 0]
    groups = [top[LABELS == 0], top, top[LABELS == 2], top]
    golden = {
        "labels": LABELS.tolist(),
        "means": numbers(torch.from_numpy(fit.means_)),
        "precision": numbers(torch.from_numpy(np.linalg.inv(fit.covariance_ + ridge))),
        "maxLogitMeans": [group.mean().item() for group in groups],
        "maxLogitDeviations": [group.std(correction=0).item() for group in groups],
    }
    write_fixture("train", "calibration.json", golden)


if __name__ == "__main__":
    main()
