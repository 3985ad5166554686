import numpy as np


def cases(make):
    def case(name, counts, image, window, stride, padding, example=False, **inputs):
        names = "N", "C_in", "C_out", "H", "W", "KH", "KW", "stride", "padding"
        make(name, dict(zip(names, (*counts, *image, *window, stride, padding))), inputs, example)

    single = 1, 1, 1
    given = {"x": [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]], "kernel": [[[[1, 0], [-1, 2]]]]}
    case("worked example", single, (3, 3), (2, 2), 2, 1, example=True, **given, bias=[0.5])
    given = {"x": [[[[1, 2, 3, 4, 5, 6]]]], "kernel": [[[[1, 1, 1]]], [[[1, 0, -1]]]]}
    case("a column is left over", (1, 1, 2), (1, 6), (1, 3), 2, 0, True, **given, bias=[0, 1])
    case("one pixel", single, (1, 1), (1, 1), 1, 0)
    case("no stride or padding", (1, 2, 2), (3, 4), (2, 2), 1, 0)
    case("padding keeps the size", single, (3, 4), (3, 3), 1, 1)
    case(
        "ones count the real pixels",
        single,
        (4, 4),
        (3, 3),
        2,
        1,
        x=np.ones_like,
        kernel=np.ones_like,
    )
    case("the border is the bias alone", (1, 1, 2), (1, 2), (1, 1), 1, 1)
    case("steps that come out even", single, (5, 7), (3, 3), 2, 0)
    case("only rows are left over", single, (6, 5), (2, 2), 3, 0)
    case("patches that just touch", (1, 2, 1), (4, 6), (2, 2), 2, 0)
    case("stride larger than the kernel", single, (7, 8), (2, 1), 3, 0)
    case("stride larger than the image", (2, 1, 1), (3, 3), (2, 2), 4, 0)
    case("kernel larger than the image", (1, 2, 1), (2, 1), (3, 4), 1, 2)
    case("kernel as large as the padded image", (2, 2, 3), (2, 3), (4, 5), 2, 1)
    case("tall image, wide kernel", (1, 1, 2), (7, 3), (1, 3), 2, 1)
    case("1x1 kernel mixes channels", (1, 3, 2), (4, 4), (1, 1), 2, 0)
    case("every size the same", (2, 2, 2), (2, 2), (2, 2), 2, 2)
    case("every size at its largest", (3, 3, 3), (8, 8), (5, 5), 4, 2)
