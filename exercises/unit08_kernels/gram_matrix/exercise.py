import numpy

from grader.authoring import Arguments, AtMost, Box, Correct, Draws, Exercise, Function, close
from reference.arrays import gram_matrix, is_positive_semidefinite


def strings_and_kernel(rng: Draws, size: int) -> Arguments:
    """The function is symmetric, and its values follow no pattern that could replace a call."""
    factor = rng.randint(1, 10**6)

    def value(_: object, x: str, y: str) -> float:
        return (factor * int(f"1{x}", 36) * int(f"1{y}", 36) % 1_000_003 % 199 - 50) / 7

    shown = f"lambda x, y: ({factor} * int('1' + x, 36) * int('1' + y, 36) % 1_000_003 % 199 - 50) / 7"
    return rng.list(lambda: rng.text("abc", min(size, 5)), 2 * size, 1)[:size], Box(value, shown)


def nearly_semidefinite(rng: Draws, n: int) -> Arguments:
    """A sum of outer products, often singular. It may then lose its symmetry, or get negative eigenvalues."""
    vectors = numpy.array(rng.list(lambda: [rng.choice((0, 1, -1, 3)) for _ in range(n)], n + 1)).reshape(-1, n)
    matrix = vectors.T @ vectors * rng.choice((1.0, 0.1, 0.001))
    change = rng.choice(("none", "none", "indefinite", "indefinite", "asymmetric"))
    if change == "indefinite":
        values, directions = numpy.linalg.eigh(matrix)
        for k in range(rng.randint(1, min(n, 2))):
            dent = values[k] + rng.choice((1, 0.05, 0.002))
            matrix = (matrix - dent * numpy.outer(directions[:, k], directions[:, k])).round(6)
    matrix = (matrix + matrix.T) / 2
    if change == "asymmetric" and n > 1:
        i, j = rng.sample(range(n), 2)
        matrix += numpy.eye(n)
        matrix[i, j] += rng.choice((1, -0.02))
    return (matrix,)


NEARLY = [[[1, 2], [2, 1]], [[0, 0], [0, -1]], [[1, 1, 0], [1, 1, 1], [0, 1, 1]], [[2, 1], [0, 2]], [[1, 2], [2, 4]]]

exercise = Exercise(
    Function(
        gram_matrix,
        Correct(
            "Holds the kernel's value for every pair",
            30,
            inputs=strings_and_kernel,
            up_to=32,
            count=12,
            hint="Fill both halves and the diagonal, in an array of floats.",
        ),
        AtMost(
            "Calls the kernel at most n(n+1)/2 times",
            20,
            inputs=strings_and_kernel,
            up_to=32,
            count=6,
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
            inputs=nearly_semidefinite,
            examples=[(numpy.array(rows, dtype=float),) for rows in NEARLY],
            up_to=8,
            count=120,
            hint="Check symmetry, then the least eigenvalue. "
            "A zero eigenvalue may come out as −1e-16, so allow a tolerance.",
        ),
    ),
    order=7,
    runtime="numpy",
    accepted=["range:is_positive_semidefinite.matrix"],  # the statement ends at 8 rows
)
