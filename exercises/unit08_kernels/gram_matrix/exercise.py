import numpy

from grader.authoring import Arguments, AtMost, Box, Correct, Draws, Exercise, Function, close
from reference.arrays import gram_matrix, is_positive_semidefinite
from reference.kernels import parikh_kernel


def strings_and_kernel(rng: Draws, size: int) -> Arguments:
    scale = rng.choice((1, 0.25))
    shown = f"lambda x, y: {scale} * sum(a == b for a in x for b in y)"
    kernel = Box(lambda _, x, y: scale * parikh_kernel(str(x), str(y)), shown)
    return rng.list(lambda: rng.text("ab", size, 1), size, 1), kernel


def symmetric_matrix(rng: Draws, size: int) -> Arguments:
    """A sum of outer products, often singular, of which half are then changed to be clearly indefinite."""
    n = rng.randint(1, size)
    vectors = numpy.array(rng.list(lambda: [rng.choice((0, 1, -1, 3)) for _ in range(n)], n + 1)).reshape(-1, n)
    matrix = vectors.T @ vectors * (0.1 ** rng.randint(0, 1) if size > 1 else 1.0)
    if rng.randrange(2):
        values, directions = numpy.linalg.eigh(matrix)
        dent = values[0] + rng.choice((1, 0.01)) * max(1, numpy.abs(matrix).max())
        matrix = (matrix - dent * numpy.outer(directions[:, 0], directions[:, 0])).round(6)
    return ((matrix + matrix.T) / 2,)


NEARLY = [[[1, 2], [2, 1]], [[0, 0], [0, -1]], [[1, 1, 0], [1, 1, 1], [0, 1, 1]], [[2, 1], [0, 2]], [[1, 2], [2, 4]]]

exercise = Exercise(
    Function(
        gram_matrix,
        Correct(
            "Holds the kernel's value for every pair",
            30,
            inputs=strings_and_kernel,
            up_to=6,
            count=15,
            hint="Fill both halves and the diagonal, in an array of floats.",
        ),
        AtMost(
            "Calls the kernel at most n(n+1)/2 times",
            20,
            inputs=strings_and_kernel,
            up_to=8,
            count=8,
            limit=lambda items, kernel: len(items) * (len(items) + 1) // 2,
            hint="A kernel is symmetric: one call gives two entries.",
        ),
        compare=close(1e-6),
    ),
    Function(
        is_positive_semidefinite,
        Correct(
            "Tells semidefinite matrices from all others",
            50,
            inputs=symmetric_matrix,
            examples=[(numpy.array(rows, dtype=float),) for rows in NEARLY],
            up_to=8,
            hint="Check symmetry, then the least eigenvalue. "
            "A zero eigenvalue may come out as −1e-16, so allow a tolerance.",
        ),
    ),
    order=7,
    runtime="numpy",
)
