import math


def rope(x, offset, base):
    for sequence in x:
        for position, vector in enumerate(sequence, offset):
            for k in range(0, len(vector), 2):
                a, b = vector[k], vector[k + 1]
                length = math.hypot(a, b)
                angle = math.atan2(b, a) + position / base ** (k / len(vector))
                vector[k], vector[k + 1] = length * math.cos(angle), length * math.sin(angle)
    return x
