"""Solutions to the Miller–Rabin exercise, each put together from a student's own sequence of choices.

At each choice the first option is the likeliest, like the textbook's method in a real class. Nothing is rejected for
resembling another solution, so two can come out alike by chance, or the same.
"""

import random
from textwrap import indent

NAMES = {
    "k": "k s r twos count e",
    "d": "d odd q rest u t",
    "a": "a base b w candidate",
    "x": "x y value cur z",
    "i": "_ i j step trial",
    "test": "passes _round one_round check is_strong_liar survives",
}


def solution(rng: random.Random) -> str:
    return _Writer(rng).write()


class _Writer:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.names = {role: self.pick(*options.split()) for role, options in NAMES.items()}
        self.helpers: list[str] = []
        self.top = self.pick("n - 1", "n - 1", "last", "minus_one")

    def pick(self, *options: str) -> str:
        """The i-th option with weight 1/i."""
        return self.rng.choices(options, [1 / rank for rank in range(1, len(options) + 1)])[0]

    def write(self) -> str:
        self.power = self.choose_power()
        parts = [self.split_twos(), self.miller_rabin()]
        parts[1:1] = self.helpers
        demo = self.pick(
            *[""] * 4,
            'if __name__ == "__main__":\n    print(miller_rabin(561, 10))',
            'if __name__ == "__main__":\n    for v in (2, 9, 97, 561):\n        print(v, miller_rabin(v, 20))',
            "assert split_twos(560) == (4, 35)",
        )
        return "\n\n\n".join(["import random", *parts, demo]).format(**self.names).rstrip() + "\n"

    def even(self, name: str) -> str:
        return self.pick("@ % 2 == 0", "not @ & 1", "@ & 1 == 0", "not @ % 2", "@ % 2 != 1").replace("@", name)

    def halve(self, name: str) -> str:
        return self.pick("@ //= 2", "@ >>= 1", "@ = @ // 2", "@ = @ >> 1").replace("@", name)

    def any_order(self, *statements: str) -> str:
        return "\n".join(self.rng.sample(statements, len(statements)))

    def split_twos(self) -> str:
        d = self.pick("m", "{d}")
        start = "{k} = 0" if d == "m" else self.pick(self.any_order("{k} = 0", "{d} = m"), "{k}, {d} = 0, m")
        step = self.any_order(self.halve(d), self.pick("{k} += 1", "{k} = {k} + 1"))
        step = self.pick(step, step, f"{{k}}, {d} = {{k}} + 1, {d} // 2")
        quotient = self.pick("m >> {k}", "m // 2 ** {k}", "m // (1 << {k})")
        body = self.pick(
            f"{start}\nwhile {self.even(d)}:\n{_in(step)}\nreturn {{k}}, {d}",
            f"{{k}} = (m & -m).bit_length() - 1\nreturn {{k}}, {quotient}",
            f"{start}\nwhile True:\n    if {d} % 2 == 1:\n        return {{k}}, {d}\n{_in(step)}",
            "if m % 2:\n    return 0, m\n{k}, {d} = split_twos(m // 2)\nreturn {k} + 1, {d}",
            f"{{k}} = 0\nwhile {self.pick('m % 2 ** ({k} + 1) == 0', 'not m >> {k} & 1')}:\n    {{k}} += 1\n"
            f"return {{k}}, {quotient}",
            f'bits = bin(m)\n{{k}} = len(bits) - len(bits.rstrip("0"))\nreturn {{k}}, {quotient}',
            f"for {{k}} in range(m.bit_length()):\n    if m & 1 << {{k}}:\n        return {{k}}, {quotient}",
        )
        return f"def split_twos(m):\n{_in(body)}"

    def choose_power(self) -> str:
        if self.rng.random() < 0.8:
            return "pow"
        times = self.pick("out = out * g % n", "out = g * out % n", "out *= g\nout %= n")
        square = self.pick("g = g * g % n", "g = g ** 2 % n")
        body = self.pick(
            f"out = 1\n{self.pick('', 'g %= n')}\nwhile {self.pick('p > 0', 'p', 'p != 0')}:\n"
            f"    if {self.pick('p % 2 == 1', 'p & 1', 'p % 2')}:\n{_in(_in(times))}\n"
            f"{_in(self.any_order(square, self.halve('p')))}\nreturn out",
            f"if p == 0:\n    return 1\nout = power(g, p // 2, n) ** 2 % n\nif p % 2:\n{_in(times)}\nreturn out",
            f'out = 1\nfor bit in bin(p)[2:]:\n    out = out * out % n\n    if bit == "1":\n'
            f"{_in(_in(times))}\nreturn out",
        )
        self.helpers.append(f"def power(g, p, n):\n{_in(body)}")
        return "power"

    def small_cases(self) -> str:
        below, small = self.pick("n < 2", "n <= 1", "n == 1"), self.pick("n in (2, 3)", "n == 2 or n == 3")
        even, again = self.even("n"), self.pick("if", "elif")
        primes = self.pick("(2, 3, 5, 7)", "[2, 3, 5, 7, 11, 13]", "(2, 3)", "(2, 3, 5, 7, 11, 13, 17, 19, 23, 29)")
        no, yes = "\n    return False\n", "\n    return True\n"
        return self.pick(
            f"if {below}:{no}{again} {self.pick(small, 'n <= 3', 'n < 4')}:{yes}{again} {even}:{no}",
            f"if {small}:{yes}{again} {self.pick(f'{below} or {even}', f'{even} or {below}')}:{no}",
            f"if {self.pick('n < 4', 'n <= 3')}:\n    return {self.pick('n > 1', 'n != 1', small)}\nif {even}:{no}",
            f"if {below}:{no}for p in {primes}:\n    if n % p == 0:\n        return n == p\n",
            f"if {even}:\n    return n == 2\nif n < 5:\n    return n == 3\n",
            f"if n < 5 or {even}:\n    return {small}\n",
        )

    def round_with(self, liar: str, witness: str) -> str:
        """One round for the base {a}: it ends in the statement `liar` or in `witness`."""
        top, power = self.top, self.power
        first = f"{{x}} = {power}({{a}}, {{d}}, n)"
        square = self.pick(
            f"{{x}} = {power}({{x}}, 2, n)", "{x} = {x} * {x} % n", "{x} = {x} ** 2 % n", "{x} *= {x}\n{x} %= n"
        )
        at_once = self.pick(f"{{x}} == 1 or {{x}} == {top}", f"{{x}} in (1, {top})", f"{{x}} == {top} or {{x}} == 1")
        again = self.pick("for j2 in range({k} - 1):", "for j2 in range(1, {k}):")
        early = self.pick("", "", f"\n    if {{x}} == 1:\n        {witness}")
        head = f"{first}\nif {at_once}:\n    {liar}\n"
        exponent = self.pick("{d} * 2 ** j2", "{d} << j2", "2 ** j2 * {d}")
        chain = f"{power}({{a}}, {exponent}, n) for j2 in range({{k}})"
        forms = [
            f"{head}{again}\n{_in(square)}\n    if {{x}} == {top}:\n        break{early}\nelse:\n    {witness}",
            f"{head}found = False\n{again}\n{_in(square)}\n    if {{x}} == {top}:\n        found = True\n"
            f"        {self.pick('break', 'pass')}\nif not found:\n    {witness}",
            f"{first}\nif {{x}} == 1:\n    {liar}\nfor j2 in range({{k}}):\n    if {{x}} == {top}:\n        break\n"
            f"{_in(square)}\nelse:\n    {witness}",
            f"{head}j2 = 1\nwhile j2 < {{k}} and {{x}} != {top}:\n{_in(self.any_order(square, 'j2 += 1'))}\n"
            f"if {{x}} != {top}:\n    {witness}",
            f"{first}\nfor j2 in range({{k}}):\n    before = {{x}}\n{_in(square)}\n"
            f"    if {{x}} == 1 and {self.pick(f'before != 1 and before != {top}', f'before not in (1, {top})')}:\n"
            f"        {witness}\nif {{x}} != 1:\n    {witness}",
            f"seen = [{chain}]\nif seen[0] != 1 and {top} not in seen:\n    {witness}",
            f"seen = [{power}({{a}}, {{d}}, n)]\n{again}\n    seen.append(seen[-1] ** 2 % n)\n"
            f"if not (seen[0] == 1 or {top} in seen):\n    {witness}",
            f"{head}e2 = {{d}}\nwhile e2 != {top} and {{x}} != {top}:\n{_in(self.any_order(square, 'e2 *= 2'))}\n"
            f"if {{x}} != {top} or e2 == {top}:\n    {witness}",
        ]
        if liar != "continue":
            direct = f"{head}{again}\n{_in(square)}\n    if {{x}} == {top}:\n        {liar}{early}\n{witness}"
            return self.pick(direct, *(f"{form}\n{liar}" for form in forms[2:]))
        return self.pick(*forms)

    def miller_rabin(self) -> str:
        draw = self.pick("random.randint(2, n - 2)", "random.randrange(2, n - 1)", "2 + random.randrange(n - 3)")
        named = "" if self.top == "n - 1" else f"{self.top} = n - 1\n"
        setup = f"{named}{{k}}, {{d}} = split_twos({self.top})\n"
        loop = self.pick(
            "for {i} in range(rounds):",
            "for {i} in range(rounds):",
            "while rounds > 0:\n    rounds -= 1",
            "for {i} in range(0, rounds):",
            "done = 0\nwhile done < rounds:\n    done += 1",
        )
        shape = self.pick("inline", "helper", "helper that splits", "nested")
        if shape == "inline":
            body = f"{setup}{loop}\n    {{a}} = {draw}\n{_in(self.round_with('continue', 'return False'))}\nreturn True"
        else:
            says_liar = self.rng.random() < 0.5
            test = self.round_with(f"return {says_liar}", f"return {not says_liar}")
            arguments = {"helper": ["n", "{a}", "{d}", "{k}"], "nested": ["{a}"]}.get(shape, ["n", "{a}"])
            call = f"{{test}}({', '.join(self.rng.sample(arguments, len(arguments)))})"
            if shape == "nested":
                setup += f"def {call}:\n{_in(test)}\n"
            else:
                self.helpers.append(f"def {call}:\n{_in((named if shape == 'helper' else setup) + test)}")
                setup = setup if shape == "helper" else ""
            fails, drawn = "not " if says_liar else "", call.replace("{a}", draw)
            body = setup + self.pick(
                f"{loop}\n    {{a}} = {draw}\n    if {fails}{call}:\n        return False\nreturn True",
                f"{loop}\n    if {fails}{drawn}:\n        return False\nreturn True",
                f"return {'all' if says_liar else 'not any'}({drawn} for {{i}} in range(rounds))",
                f"bases = [{draw} for {{i}} in range(rounds)]\nfor {{a}} in bases:\n    if {fails}{call}:\n"
                "        return False\nreturn True",
            )
        return f"def miller_rabin(n, rounds):\n{_in(self.small_cases() + body)}"


def _in(block: str) -> str:
    return indent(block, "    ")
