from grader.authoring import Correct, Exercise, Function
from reference import distances

from .objects import (
    DEEPEST,
    TRICKY_TREES,
    path,
    same_start,
    similar_trees,
    with_features,
    with_prototypes,
    with_similarity,
)

exercise = Exercise(
    Function(
        distances.prefix_distance,
        Correct(
            "Measures by the common prefix",
            20,
            inputs=same_start,
            examples=[("abc", "axc"), ("a" * 60, "a" * 59), ("éa", "éA")],
            up_to=60,
            count=80,
            hint="Stop at the first difference, or where either string ends. Equal strings are at distance 0.",
        ),
    ),
    Function(
        distances.tree_distance,
        Correct(
            "Measures by the depth of the first difference",
            30,
            inputs=similar_trees,
            examples=[*TRICKY_TREES, (path(DEEPEST, "a"), path(DEEPEST, "b"))],
            up_to=200,
            count=80,
            hint="The difference nearest the root counts, in any subtree. A missing child differs at its own depth.",
        ),
    ),
    Function(
        distances.distance_from_similarity,
        Correct(
            "Turns a similarity into a distance",
            15,
            inputs=with_similarity,
            hint="s(x, y) and s(y, x) may differ. Do not take a square root or an absolute value.",
        ),
    ),
    Function(
        distances.feature_distance,
        Correct(
            "Measures between feature vectors",
            20,
            inputs=with_features,
            up_to=60,
            hint="Square each feature's difference, add them up, and take the square root.",
        ),
    ),
    Function(
        distances.prototype_embedding,
        Correct(
            "Lists the distances to the prototypes",
            15,
            inputs=with_prototypes,
            up_to=60,
            hint="Give one entry for each prototype, in their order, with `w` as the first argument of `distance`.",
        ),
    ),
    order=2,
    difficulty=1,
)
