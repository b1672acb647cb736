"""Prints the constants of packages/ops/src/gamma.ts and gamma-remainders.ts, with their errors."""

from collections.abc import Callable

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial
from numpy.typing import NDArray
from scipy import optimize, special

Array = NDArray[np.float64]
DIGAMMA_ZERO = 1.4616321449683623


def polynomial(name: str, function: Callable[[Array], Array], degree: int) -> None:
    """Interpolates `function` from 0.5 to 4 by a polynomial in ln x."""
    domain = np.log([0.5, 4])
    fit = Chebyshev.interpolate(lambda t: function(np.exp(t)), degree, domain)
    t = np.linspace(domain[0], domain[1], 1001)[1:-1] + 1e-4
    error = np.abs(fit(t) / function(np.exp(t)) - 1).max()
    print(name, [float(f"{c:.9g}") for c in fit.convert(kind=Polynomial).coef], error)


def fraction(
    name: str,
    function: Callable[[Array], Array],
    form: Callable[[Array, Array], Array],
    start: list[float],
) -> None:
    """Fits the constants of `form` from 1 up, reweighting towards the least greatest error."""
    x = 1 / np.linspace(1e-3, 1, 400)
    wanted, constants, weights = function(x), np.array(start), np.ones_like(x)
    for _ in range(30):
        constants = optimize.least_squares(
            lambda c, w=weights: 1e6 * w * (form(x, c) - wanted), constants, method="lm"
        ).x
        errors = np.abs(form(x, constants) - wanted)
        weights = weights * np.sqrt(errors / errors.max() + 1e-3)
        weights /= weights.max()
    print(name, [float(f"{c:.9g}") for c in constants], errors.max())


if __name__ == "__main__":
    polynomial("lgamma", lambda x: special.gammaln(x) / ((x - 1) * (x - 2)), 8)
    polynomial("digamma", lambda x: special.digamma(x) / (x - DIGAMMA_ZERO), 8)
    fraction(
        "lgammaRemainder",
        lambda x: special.gammaln(x) - (x - 0.5) * np.log(x) + x - 0.5 * np.log(2 * np.pi),
        lambda x, c: c[0] / (x + c[1] / (x + c[2] / (x + c[3]))),
        [1 / 12, 1 / 30, 0.25, 0.3],
    )
    fraction(
        "digammaRemainder",
        lambda x: np.log(x) - special.digamma(x),
        lambda x, c: 0.5 / (x + c[0] + c[1] / (x + c[2] + c[3] / (x + c[4]))),
        [-1 / 6, 1 / 36, -0.4, 0.3, 0.3],
    )
    fraction(
        "trigammaRemainder",
        lambda x: 1 / special.polygamma(1, x) - x,
        lambda x, c: c[0] / (x + c[1] + c[2] / (x + c[3] + c[4] / (x + c[5]))) - 0.5,
        [1 / 12, -0.5, 0.27, -0.5, 0.5, 0],
    )
