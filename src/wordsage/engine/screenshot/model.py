"""A small neural network that names a capital. `tools/train_letters.py` makes its weights.

The file is a version, then each layer as signed bytes: a row for each input, and one of biases.
"""

import math

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, shifted
from wordsage.engine.screenshot.pixels import floats

VERSION = 1
# A glyph is a window on its tile, in which a capital is `CAPITAL` cells tall.
WIDE, TALL, CAPITAL = 18, 14, 11.0
# A cell is 0 for the tile's colour, 1 for ink, and this where something hides it.
HIDDEN = -0.5
LETTERS = 26
# The last output stands for anything that is no letter.
LAYERS = (WIDE * TALL, 160, 96, LETTERS + 1)
WEIGHT_STEP = 1 / 64


@bare
def letter_costs(model: AnyPointer, glyph: AnyPointer, top: AnyPointer, costs: AnyPointer) -> float:
    """Write each letter's cost, in nats over the likeliest. Return the chance of no letter."""
    weights, values = shifted(model, 1), glyph
    for layer in range(len(LAYERS) - 1):
        inputs, outputs = LAYERS[layer], LAYERS[layer + 1]
        sums = floats(top, outputs, 0.0)
        for i in range(inputs + 1):
            value = 1.0 if i == inputs else max(values[i], 0.0) if layer else values[i]
            for j in range(outputs):
                sums[j] += value * WEIGHT_STEP * weights[j]
            weights = shifted(weights, outputs)
        values = sums
    most, total, best = values[LETTERS], 0.0, 0.0
    for j in range(LETTERS):
        most = max(most, values[j])
    other = math.exp(values[LETTERS] - most)
    for j in range(LETTERS):
        # A blot may hide any letter.
        costs[j] = math.exp(values[j] - most) + other / LETTERS + 1e-12
        total += costs[j]
        best = max(best, costs[j])
    for j in range(LETTERS):
        costs[j] = math.log(best / costs[j])
    return other / total
