"""Judges a bound that is too small to sample, by steering the random choices towards one run that errs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import inf, log2
from typing import Any

from grader.execution.budget import CALL_STEPS, Budget
from grader.execution.calls import Call, Outcome
from grader.inputs.boxes import Coin
from grader.judging.judge import Judge
from grader.judging.session import Session
from grader.sandbox.guest.protocol import Options, Steering
from grader.statistics.steering import bits_of, loosen

_STARTS = 40  # runs in which every draw falls at the same point of its range
_FEW_STARTS = 10  # if there are only coins
_MOST_LOST = 6  # of those runs, as a loop that draws until it gets a new value never ends
_START_STEPS = 5 * 10**8
_CHOICE_STEPS, _LOOSEN_STEPS = 3 * 10**8, 10**10  # for each choice that the search has reached, and for all
_ROUNDING = 1e-6  # bits; a run exactly at the bound proves nothing


@dataclass(frozen=True)
class Proof:
    """The error has probability at least 2 ** -bits: for certain, or else except with the risk that was given."""

    run: Outcome
    bits: float
    certain: bool

    @property
    def choices(self) -> int:
        return self.run.reply.steered.choices if self.run.reply.steered else 0


class _Loaded(Coin):
    """A coin that gives heads with probability `bias`. `bits` is how much rarer its results are on the real one."""

    def __init__(self, coin: Coin, bias: float, most: float) -> None:
        vars(self).update(vars(coin))
        self.bias, self.most, self.bits = bias, most, 0.0

    def ahead(self, *arguments: Any) -> list[Any]:
        return [self(*arguments) for _ in range(1 + len(self.calls) // 32)]

    def _next(self, *arguments: Any) -> Any:
        assert self.rng
        if arguments or self.bits > self.most:
            self.bits = inf
            raise ValueError("this run can prove nothing")
        if self.rng.random() < self.bias:
            self.bits += log2(self.bias / self.probability)
            return self.heads
        self.bits += log2((1 - self.bias) / (1 - self.probability))
        return self.tails


@dataclass
class Prover:
    """Looks for a run of `call` that `errs`, and is likelier than `bound`. Right code has one with at most `risk`."""

    judge: Judge
    call: Call
    errs: Callable[[Outcome], bool]
    bound: float
    risk: float
    number: int  # of the case
    drawn: bool  # whether the bound holds only on average over inputs such as this one
    _load_seed: int = field(init=False)

    def __post_init__(self) -> None:
        self._load_seed = next(self.judge.seeds.calls("loading", self.number))

    @property
    def _allowed(self) -> float:
        return -log2(self.bound) - _ROUNDING

    @property
    def _doubt(self) -> float:
        """The bits that a run loses if chance had a part in it. Each start may give two such runs."""
        return log2(2 * _STARTS / self.risk)

    def prove(self) -> Proof | None:
        rng, seeds, lost = self.judge.seeds.inputs("steering", self.number), self.judge.seeds.calls("steering"), 0
        points = [0, 2**63, 2**64 - 1, *(rng.getrandbits(64) for _ in range(_STARTS - 3))]
        with self._session(_START_STEPS) as session:
            for start, (point, seed) in enumerate(zip(points, seeds, strict=False)):
                call = self._with_coins((1, 0, 0.5)[min(start, 2)])
                run = self._run(session, call, seed, Steering([], point))
                made = self._erring(run)
                if made is not None:
                    if proof := self._replayed(run, Steering([], point)):
                        return proof
                    if made:
                        return self._loosened(session, run, point, made)
                steered = run.reply.steered
                lost += steered is None
                only_coins = steered is not None and not steered.choices
                enough = _STARTS if not only_coins else _FEW_STARTS if _loaded(run) else 1
                if start + 1 >= enough or lost == _MOST_LOST or session.budget.exhausted:
                    break
        return None

    def _loosened(self, session: Session, first: Outcome, point: int, made: int) -> Proof | None:
        session.budget = Budget(0)

        def errs(tries: list[int]) -> int | None:
            session.budget.total = min(_LOOSEN_STEPS, _CHOICE_STEPS * (len(tries) + 2))
            if session.budget.exhausted:
                return None
            return self._erring(self._run(session, first.call, first.seed, Steering(tries, point)))

        tries = loosen(errs, made, self._allowed - self._doubt - sum(coin.bits for coin in _loaded(first)))
        return None if tries is None else self._replayed(first, Steering(tries, None))

    def _replayed(self, found: Outcome, steering: Steering) -> Proof | None:
        """Only a run in a fresh interpreter counts."""
        if steering.rest is not None and _bits(found, steering) >= self._allowed:
            return None
        with self._session(CALL_STEPS) as fresh:
            run = self._run(fresh, found.call, found.seed, steering)
            if self._erring(run) is None:
                return None
            certain = steering.rest is not None and self._all_tracked(run) and not fresh.drew_on_import
        bits = _bits(run, steering) + (0 if certain else self._doubt)
        return Proof(run, bits, certain) if bits < self._allowed else None

    def _all_tracked(self, run: Outcome) -> bool:
        loose_boxes = any(box.random and not (isinstance(box, _Loaded) and box.bias in (0, 1)) for box in run.boxes)
        untracked = run.reply.draws or run.reply.seeded_at or loose_boxes or self.drawn
        return self.judge.program.runtime.repeatable and not untracked

    def _erring(self, run: Outcome) -> int | None:
        """The number of its draws, if it was steered to its end and erred."""
        if run.reply.steered and not self.judge.answers.missing(run) and self.errs(run):
            return run.reply.steered.choices
        return None

    def _with_coins(self, bias: float) -> Call:
        coins = {box for box in self.call.packed.boxes if type(box) is Coin and 0 < box.probability < 1}
        loaded = {id(coin): _Loaded(coin, bias, self._allowed) for coin in coins}
        arguments = tuple(loaded.get(id(argument), argument) for argument in self.call.arguments)
        return replace(self.call, arguments=arguments) if coins else self.call

    def _session(self, steps: int) -> Session:
        session = self.judge.session(self._load_seed, ["steer"], remembers=True)
        session.budget = Budget(steps)
        return session

    def _run(self, session: Session, call: Call, seed: int, steering: Steering) -> Outcome:
        return session.attempt(call, Options(seed, steering=steering), session.budget.allow(CALL_STEPS), ahead=True)


def _loaded(run: Outcome) -> list[_Loaded]:
    return [box for box in run.boxes if isinstance(box, _Loaded)]


def _bits(run: Outcome, steering: Steering) -> float:
    """Of its dictated draws, or of the candidates that it took, and of its coins."""
    coins = sum(coin.bits for coin in _loaded(run))
    if steering.rest is None:
        return bits_of(steering.tries) + coins
    steered = run.reply.steered
    return steered.bits + coins if steered and not steered.library else inf
