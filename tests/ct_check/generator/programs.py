"""Seeded random C programs `f(out[16], secret[2], public[1], state)` of a few input bits.

Seeds 2n and 2n + 1 give twins, which differ only in whether one guarded statement gets a secret.
Whether a program leaks is not for this module to say: see ground_truth.py.
"""

from dataclasses import dataclass
from enum import IntEnum

from tests.ct_check.generator import loops
from tests.ct_check.generator.statements import CANCELLING, HELPERS, Writer

PRELUDE = """
#include "ct_check.h"
struct state { uint8_t count, key, memo; };
#if defined(__x86_64__)
INLINE int has(unsigned leaf, int in_ebx, int bit)
{
    unsigned a, b, c, d;
    __asm__ volatile("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0));
    return (in_ebx ? b : c) >> bit & 1;
}
#endif
"""


class Varies(IntEnum):
    """What decides the path besides one call's inputs. As in fixtures/exhaust.c."""

    NOTHING = 0
    STATE = 1
    ALIGNMENT = 2  # and where pages end
    IN_PLACE = 3
    OVERLAP = 4
    CPU = 5
    LOOPS = 6  # and declassified values


ON_ONE_CPU = (
    *[Varies.NOTHING] * 3,
    *[Varies.STATE] * 3,
    *[Varies.ALIGNMENT] * 2,
    Varies.IN_PLACE,
    Varies.OVERLAP,
)

_SIZES = {"out": 16, "secret": 2}
# SSSE3, SSE4.2, AES, AVX2, BMI2, and ADX, which Valgrind hides.
_FEATURES = ["1, 0, 9", "1, 0, 20", "1, 0, 25", "7, 1, 5", "7, 1, 8", "7, 1, 19"]


@dataclass(frozen=True)
class Program:
    number: int
    varies: Varies
    source: str
    setup: tuple[str, ...] = ()
    state: str = "NULL"  # the call's last argument
    has_global: bool = False

    @property
    def name(self):
        return f"f{self.number}"

    @property
    def call(self):
        return f"{self.name}(out[16], secret[2], public[1], {self.state})"

    def row(self):
        """A `program` of fixtures/exhaust.c."""
        init = f"init{self.number}" if self.setup else 0
        return self.name, init, f"state{self.number}" if self.has_global else 0, int(self.varies)


def program(seed, kinds=ON_ONE_CPU):
    writer = Writer(seed // 2, seed)
    varies = writer.random.choice(kinds)
    if varies is Varies.NOTHING:
        writer = Writer(f"alone {seed}", seed)
        body = [writer.statement(1) for _ in range(writer.random.randint(1, 3))]
        return Program(seed, varies, _function(seed, body))
    writer.careful = True
    # Code that only needs separate buffers is clean on that condition, so it is not judged.
    writer.reads_out = varies is not Varies.OVERLAP
    writers = {Varies.STATE: _with_state, Varies.CPU: _with_dispatch, Varies.LOOPS: _with_loops}
    return writers.get(varies, _with_addresses)(writer, varies)


def _function(number, body, before="", secret="secret[0] & 63u | (secret[1] & 3u) << 6", public=15):
    statements = "\n    ".join(body)
    return f"""{HELPERS.format(number)}{before}
void f{number}(uint8_t *out, const uint8_t *secret, const uint8_t *pub, struct state *st)
{{
    const uint32_t s = {secret}, p = pub[0] & {public}u;
    uint32_t a = s, b = s * 77 + p, u = p, v = p >> 1;
    {statements}
    out[15] = (uint8_t)(a + b + u + v + s);
}}
"""


def _at_stake(writer, secret):
    """The secret in one twin; in the other a public value, or one from which it cancels."""
    public = writer.value("puv", 1)
    safe = writer.random.choice([public, writer.random.choice(CANCELLING).format(public, secret)])
    return secret if writer.number % 2 else safe


def _guarded(writer, condition, secret):
    """Statements of which one leaks `secret`, or its twin, only if a condition holds."""
    choose, seen = writer.random.choice, _at_stake(writer, secret)
    sink, other = writer.sink(seen), writer.statement(0)
    guard = choose(
        [
            f"if ({condition}) {{ {sink} }}",
            f"if ({condition}) {{ {sink} }} else {{ {other} }}",
            f"if ({condition}) {{ {other} }} else {{ {sink} }}",
            f"if ({condition}) v = {seen}; {writer.sink('v')}",
            writer.sink(f"({seen} & -hide({condition}))"),
        ]
    )
    return [*(writer.statement(1) for _ in range(writer.random.randint(0, 1))), guard]


def _with_addresses(writer, varies):
    choose = writer.random.choice
    buffer = choose(list(_SIZES))
    address, size = f"(uintptr_t){buffer}", _SIZES[buffer]
    conditions = {
        Varies.ALIGNMENT: [
            f"({address} & {choose([1, 3, 7, 15, 31])}) != 0",
            f"(((uintptr_t)out | (uintptr_t)secret) & {choose([3, 7, 15])}) != 0",
            f"(((uintptr_t)out ^ (uintptr_t)secret) & {choose([3, 7])}) != 0",
            f"({address} & 7) == {writer.random.randrange(8)}",
            f"({address} & 4095) > {4096 - size}",
            f"({address} ^ ({address} + {size - 1})) >> 12 != 0",
        ],
        Varies.IN_PLACE: ["out == secret"],
        Varies.OVERLAP: [
            "(uintptr_t)secret - (uintptr_t)out < 16",
            "(uintptr_t)out - (uintptr_t)secret == 1",
            "((uintptr_t)out < (uintptr_t)secret + 2 && (uintptr_t)secret < (uintptr_t)out + 16)",
        ],
    }
    with_a_length = {
        Varies.ALIGNMENT: [
            f"({address} & 4095) + (p & {size - 1}) > 4095",
            f"({address} ^ ({address} + (p & {size - 1}))) >> 12 != 0",
            f"(({address} + (p & 1)) & 7) > 2",
        ],
        Varies.OVERLAP: ["(uintptr_t)secret - (uintptr_t)out < p"],
    }
    takes_a_length = varies in with_a_length and writer.number // 2 % 3 == 1
    condition = choose((with_a_length if takes_a_length else conditions)[varies])
    body = _guarded(writer, condition, choose("sab"))
    if varies is Varies.IN_PLACE and writer.random.random() < 0.3:
        # In place, the first byte of `out` is the secret.
        body = [
            f"if ({condition}) {{ {writer.sink(f'(out[{2 - 2 * (writer.number % 2)}] & 3u)')} }}"
        ]
    return Program(writer.number, varies, _function(writer.number, body))


def _with_loops(writer, varies):
    shape = writer.random.choice(loops.SHAPES)
    stake = _at_stake(writer, "s")
    if shape in loops.STORING and not writer.number % 2:
        stake = writer.value("puv", 1)  # only the exact pass sees a secret cancel
    body = [loops.CELLS, *shape(writer, stake)]
    return Program(writer.number, varies, _function(writer.number, body, secret="secret[0] & 3u"))


def _with_dispatch(writer, varies):
    number, asks = writer.number, f"has({writer.random.choice(_FEATURES)})"
    if writer.random.random() < 0.5:
        return Program(number, varies, _function(number, _guarded(writer, f"!{asks}", "s")))
    before = f"static int fast{number};\nvoid init{number}(void) {{ fast{number} = {asks}; }}"
    source = _function(number, _guarded(writer, f"!fast{number}", "s"), before)
    return Program(number, varies, source, (f"init{number}()",))


def _with_state(writer, varies):
    """Two bits of each input, so that every sequence of calls can be tried."""
    number, choose = writer.number, writer.random.choice
    home = choose(["global", "heap", "buffer"])
    start = choose(["secret", "secret", "no secret", "no set-up" if home == "global" else "secret"])
    point = f"st = &state{number};" if home == "global" else ""

    calls = writer.random.randint(1, 7)
    count, condition = choose(
        [
            ("st->count = (st->count + 1) & 7;", f"st->count == {calls}"),
            (f"if (++st->count > {calls}) st->count = 0;", "st->count == 0"),
            ("st->count += st->count < 7;", f"st->count >= {calls}"),
            ("st->count = (st->count + p) & 7;", f"st->count == {calls}"),
            ("st->count = (st->count << 1 | (p & 1)) & 7;", f"st->count == {calls}"),
        ]
    )
    stake = choose(["s", "(uint32_t)st->key"])
    body = choose(
        [
            [count, *_guarded(writer, condition, stake)],
            [*_guarded(writer, condition, stake), count],
            # What one call leaves is what the next leaks.
            [writer.sink("st->memo"), f"st->memo = {_at_stake(writer, stake)} & 3;"],
            [
                count,
                writer.sink("st->memo"),
                f"if ({condition}) st->memo = {_at_stake(writer, stake)} & 3;",
            ],
        ]
    )
    body = [point, "a += st->key;", *body, choose(["", "st->key = (st->key + s) & 3;"])]

    before = f"struct state state{number};\n" if point else ""
    key = "key[0] & 3" if start == "secret" else "1"
    before += f"""void init{number}(struct state *st, const uint8_t *key)
{{ {point} st->count = 0; st->key = {key}; st->memo = 0; }}"""
    given = {"global": "NULL", "heap": "state", "buffer": "out[3] as state"}[home]
    setup = ["malloc(3) as state"] * (home == "heap")
    setup += [f"init{number}({given}, {'secret[1]' if start == 'secret' else 'NULL'})"]
    return Program(
        number,
        varies,
        _function(number, body, before, secret="secret[0] & 3u", public=3),
        setup=() if start == "no set-up" else tuple(setup),
        state="NULL" if point else "state",
        has_global=bool(point),
    )
