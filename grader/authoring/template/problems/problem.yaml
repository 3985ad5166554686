version: 1
title: "Column centre"
difficulty: easy  # easy, medium or hard
topic: General
points: 10
entry: column_centre  # the function that a submission defines

# Each dimension, with its least and greatest value. A bound may name an earlier size.
sizes:
  N: [1, 8]
  D: [1, 6]

# In the order of the arguments. `as` is ndarray, list, tuple, float, int or bool.
inputs:
  x: {as: ndarray, shape: [N, D], about: one sample a row}
output: {as: ndarray, kind: float, shape: [N, D]}

tolerance: {rtol: 1e-4, atol: 1e-4}
limits: {seconds: 1, memory_mb: 512}
hints:
  - Each column has a mean of its own.
