version: 1
title: GELU and its derivative
difficulty: easy
topic: Activations and losses
order: 30
points: 10
entry: gelu
sizes:
  ndim: [1, 3]
  d0: [1, 16]
  d1: [1, 8]
  d2: [1, 4]
inputs:
  x: {as: ndarray, shape: [d0, d1, d2], rank: ndim, range: [-30, 30], draw: [-4, 4]}
output:
  as: tuple
  parts:
    y: {as: ndarray, shape: [d0, d1, d2], rank: ndim, about: the GELU of each element}
    dy: {as: ndarray, shape: [d0, d1, d2], rank: ndim, about: its derivative there}
# The tanh form is off by less than 5e-4, and must fail.
tolerance: {rtol: 1e-5, atol: 1e-5}
hints:
  - >-
    math.erf takes one number at a time. np.vectorize(math.erf) is a function that takes an array
    of any shape.
  - >-
    y is a product of two things that depend on x, so its derivative has two terms. The derivative
    of the distribution function Φ is the density φ.
  - >-
    Work out cdf = (1 + erf(x / √2)) / 2 and pdf = exp(-x² / 2) / √(2π) as arrays. Then y is
    x * cdf, and dy is cdf + x * pdf.
