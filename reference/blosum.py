"""BLOSUM62, Henikoff and Henikoff's scores for aligning two of the 20 amino acids.

>>> BLOSUM62["W", "W"], BLOSUM62["I", "V"], BLOSUM62["V", "I"], BLOSUM62["W", "P"]
(11, 3, 3, -4)
"""

AMINO_ACIDS = "CSTPAGNDEQHRKMILVFYW"

# The table is symmetric. Its columns are in the order of its rows.
_LOWER_TRIANGLE = """\
C  9
S -1  4
T -1  1  5
P -3 -1 -1  7
A  0  1  0 -1  4
G -3  0 -2 -2  0  6
N -3  1  0 -2 -2  0  6
D -3  0 -1 -1 -2 -1  1  6
E -4  0 -1 -1 -1 -2  0  2  5
Q -3  0 -1 -1 -1 -2  0  0  2  5
H -3 -1 -2 -2 -2 -2  1 -1  0  0  8
R -3 -1 -1 -2 -1 -2  0 -2  0  1  0  5
K -3  0 -1 -1 -1 -2  0 -1  1  1 -1  2  5
M -1 -1 -1 -2 -1 -3 -2 -3 -2  0 -2 -1 -1  5
I -1 -2 -1 -3 -1 -4 -3 -3 -3 -3 -3 -3 -3  1  4
L -1 -2 -1 -3 -1 -4 -3 -4 -3 -2 -3 -2 -2  2  2  4
V -1 -2  0 -2  0 -3 -3 -3 -2 -2 -3 -3 -2  1  3  1  4
F -2 -2 -2 -4 -2 -3 -3 -3 -3 -3 -1 -3 -3  0  0  0 -1  6
Y -2 -2 -2 -3 -2 -3 -2 -3 -2 -1  2 -2 -2 -1 -1 -1 -1  3  7
W -2 -3 -2 -4 -3 -2 -4 -4 -3 -2 -2 -3 -3 -1 -3 -2 -3  1  2 11
"""

BLOSUM62: dict[tuple[str, str], int] = {
    pair: int(score)
    for a, *scores in map(str.split, _LOWER_TRIANGLE.splitlines())
    for b, score in zip(AMINO_ACIDS, scores, strict=False)
    for pair in ((a, b), (b, a))
}
