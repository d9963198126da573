"""What a student does to a copy."""

import ast
import random

MIRRORED = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE, ast.Eq: ast.Eq, ast.NotEq: ast.NotEq}


def disguised(source: str, rng: random.Random, *, edits: int = 0) -> str:
    """New names, comments, docstrings, hints and layout, and the functions in another order.

    Each of `edits` also changes the code: it mirrors a comparison, inserts a statement that does nothing, or
    moves a value into a new variable.
    """
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    bound = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)} | {
        node.name for node in tree.body if node in functions
    }
    names = {name: f"{rng.choice(['my', 'val', 'tmp'])}_{n}" for n, name in enumerate(sorted(bound - {"self"}))}
    for node in nodes:
        for field in ("id", "arg", "name"):
            if getattr(node, field, None) in names:
                setattr(node, field, names[getattr(node, field)])
        if isinstance(node, ast.arg):
            node.annotation = ast.Name("int")
    for function in functions:
        function.body.insert(0, ast.Expr(ast.Constant("I wrote this myself.")))
    for _ in range(edits):
        _edit(nodes, rng)
    places = [index for index, node in enumerate(tree.body) if node in functions]
    for index, statement in zip(places, [tree.body[place] for place in reversed(places)], strict=True):
        tree.body[index] = statement
    lines = ast.unparse(ast.fix_missing_locations(tree)).split("\n")
    return "".join(f"# step {n}\n{line}\n" if rng.random() < 0.3 else f"{line}\n" for n, line in enumerate(lines))


def _edit(nodes: list[ast.AST], rng: random.Random) -> None:
    tests = [node for node in nodes if isinstance(node, ast.Compare) and len(node.ops) == 1]
    tests = [node for node in tests if type(node.ops[0]) in MIRRORED]
    blocks = [node.body for node in nodes if isinstance(node, ast.FunctionDef | ast.For | ast.While)]
    values = [(block, each) for block in blocks for each in block if isinstance(each, ast.Assign | ast.Return)]
    values = [(block, each) for block, each in values if each.value]
    kind = rng.randrange(3)
    if kind == 0 and tests:
        test = rng.choice(tests)
        test.left, test.ops, test.comparators = test.comparators[0], [MIRRORED[type(test.ops[0])]()], [test.left]
    elif kind == 1 and values:
        block, statement = rng.choice(values)
        assert statement.value
        name = f"result_{rng.randrange(10**6)}"
        block.insert(block.index(statement), ast.Assign([ast.Name(name)], statement.value))
        statement.value = ast.Name(name)
    elif blocks:
        block = rng.choice(blocks)
        block.insert(rng.randrange(len(block)), ast.parse(f"unused = {rng.randrange(100)}").body[0])
