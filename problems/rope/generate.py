import numpy as np


def draw(rng, sizes, drawn):
    # A lone vector at position 0 would come back unchanged.
    if sizes["T"] == 1 and drawn["offset"] is None:
        return {"offset": rng.randint(1, 10)}


def cases(make):
    def case(name, *sizes, offset=0, base=10000, example=False, **inputs):
        named = dict(zip(("N", "T", "pairs"), sizes))
        make(name, named, {**inputs, "offset": offset, "base": base}, example)

    def unit_pairs(x):
        return np.resize([1, 0], x.shape)

    case("worked example", 1, 2, 2, base=100, example=True, x=[[[1, 2, 3, -1], [1, 0, 0, 2]]])
    case("an offset of 3", 1, 2, 1, offset=3, example=True, x=[[[1, 0], [1, 1]]])
    case("position 0 changes nothing", 1, 1, 3)
    case("one pair at position 1", 1, 1, 1, offset=1)
    case("unit pairs show the angles", 1, 3, 3, base=1000, x=unit_pairs)
    case("the same vector at every position", 1, 4, 2, base=100, x=lambda x: x[:, [0] * 4])
    case("one new token", 2, 1, 4, offset=17)
    case("each sequence starts at the offset", 3, 2, 2, offset=5)
    case("as many positions as pairs", 3, 3, 3, offset=2, base=50)
    case("as many positions as features", 4, 4, 2)
    case("odd number of pairs", 2, 3, 5, offset=8)
    case("smallest base", 1, 4, 4, base=10)
    case("largest base", 1, 3, 4, offset=150, base=1000000)
    case("largest offset", 1, 3, 3, offset=200, base=500)
    case("longest sequence", 1, 12, 2)
    case("most features", 1, 2, 8, offset=40)
    case("every size at its largest", 4, 12, 8, offset=200)
