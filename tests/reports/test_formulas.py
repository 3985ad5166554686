import random

import pytest

from grader.reports.formulas import to_text

READINGS = {
    r"\frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}}": "(x - μ)/√(σ² + ε)",
    r"\frac{e^{x_i - m}}{\sum_{j=1}^{n} e^{x_j}}": "e^(xᵢ - m)/(∑ⱼ₌₁ⁿ e^(xⱼ))",
    r"\frac{1}{2N} \sum_i (y_i - \hat{y}_i)^2": "(1/(2N)) ∑ᵢ (yᵢ - ŷᵢ)²",
    r"-\frac{1}{N}\sum_i\log p_i": "-(1/N) ∑ᵢ log pᵢ",
    r"\frac{a}{b} + \frac12": "a/b + 1/2",
    r"2\frac{a}{b}": "2(a/b)",
    r"\frac{a}{b}^2": "(a/b)²",
    r"\frac{\frac{a}{b}}{\frac{c}{d}}": "(a/b)/(c/d)",
    r"\frac{1}{(a + b)(c + d)}": "1/((a + b)(c + d))",
    r"\frac{1}{1 + e^{-x}}": "1/(1 + e^(-x))",
    r"\frac{\partial L}{\partial W}": "∂L/∂W",
    r"\operatorname{softmax}\left( \frac{Q K^\top}{\sqrt{d_k}} \right) V": "softmax((Q Kᵀ)/√dₖ) V",
    r"\sqrt{a}b": "√a b",
    r"\sqrt[3]{x + 1}": "(x + 1)^(1/3)",
    r"\|x\|_2 \le \lVert y \rVert": "‖x‖₂ ≤ ‖y‖",
    r"\lfloor (H + 2p) / s \rfloor": "⌊(H + 2p) / s⌋",
    r"C_{\mathrm{out}} \times C_{in}": "C_out × C_in",
    r"W_fx + c_{t-1}": "W_f x + cₜ₋₁",
    r"10^{-8}": "10⁻⁸",
    r"x \in \mathbb{R}^{N \times D}": "x ∈ ℝ^(N × D)",
    r"1 \text{ if } x > 0": "1 if x > 0",
    r"\mathrm{top\_k} \{1, 2\}": "top_k {1, 2}",
    r"a \unheardof b": r"a \unheardof b",
}


@pytest.mark.parametrize("latex", READINGS)
def test_a_formula_keeps_its_meaning(latex):
    assert to_text(latex) == READINGS[latex]


def test_a_broken_formula_still_shows_its_letters():
    parts = [*"{}^_[]( \\", r"\frac", r"\sqrt", r"\left", r"\hat", r"\text", r"\mathbb", r"\sum"]
    rng = random.Random(42)
    for _ in range(500):
        assert "Z" in to_text("Z " + "".join(rng.choices(parts, k=6)))
    assert "Z" in to_text("{" * 5000 + "Z")
