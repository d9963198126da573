from grader.authoring import Correct, Exercise, Function


def total(numbers):
    return sum(numbers)  # the model solution


def agree(answer, expected):
    return answer == expected


exercise = Exercise(
    Function(
        total,
        Correct("Adds positive numbers", 60, examples=[([4, 5],)]),
        Correct("Adds negative numbers", 40, examples=[([-7171, 2],)]),
        compare=agree,
    ),
)
