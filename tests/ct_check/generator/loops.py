"""Loops whose end only a public or declassified value decides, and indices that vary.

Each shape is given a value `stake` that may be a secret, and returns statements. `x` runs through
all 16 values before it repeats, so every loop ends.
"""

CELLS = "volatile uint8_t cell[20]; for (int i = 0; i < 20; i++) cell[i] = i;"
STEP = "x = (x * 5 + 3) & 15"


def rejection(writer, stake):
    """The samples fill the cells before the one that holds the stake, or that one too."""
    wanted, bound = writer.random.randint(2, 9), writer.random.randint(2, 15)
    read = writer.random.choice([f"cell[x % {wanted + 1}]", f"cell[{wanted}]", "cell[n]"])
    return [
        f"cell[{wanted}] = {stake}; uint32_t n = 0, x = p;",
        f"while (n < {wanted}) {{ {STEP}; if (x < {bound}) cell[n++] = x; }}",
        writer.sink(read),
    ]


def travelling(writer, stake):
    """The stake takes many turns to reach the cell that is looked at."""
    depth, end = writer.random.randint(1, 17), writer.random.randrange(16)
    shift = f"for (int i = {depth}; i > 0; i--) cell[i] = cell[i - 1]; cell[0] = {stake};"
    return [
        f"for (uint32_t x = p; x != {end}; {STEP}) {{ {writer.sink(f'cell[{depth}]')} {shift} }}"
    ]


def sponge(writer, stake):
    """A position wraps round. The cell that is looked at lies before the rate, or just past it."""
    rate = writer.random.randint(3, 17)
    absorb = f"cell[at] ^= {stake}; if (++at == {rate}) at = 0;"
    return [
        f"for (uint32_t at = p % {rate}, n = 3 * p; n > 0; n--) {{ {absorb} }}",
        writer.sink(f"cell[{rate - writer.random.randrange(2)}]"),
    ]


def saved_flag(writer, stake):
    """A saved comparison says if there is room. The last cell to be filled is looked at, or the
    one past it."""
    wanted, bound = writer.random.randint(2, 9), writer.random.randint(6, 15)
    test = writer.random.choice([f"n < {wanted}", f"n != {wanted}", f"n + p < {wanted} + hide(p)"])
    save = f'room = {test}; __asm__ volatile("" : "+r"(room));'
    fill = f"if (x < {bound} && room) {{ cell[n++] = {stake}; {save} }}"
    return [
        "uint8_t room = 1;",
        f"for (uint32_t n = 0, x = p, turns = p; turns > 0; turns--) {{ {STEP}; {fill} }}",
        writer.sink(f"cell[{wanted - writer.random.randrange(2)}]"),
    ]


def indexed(writer, stake):
    varying = f"({writer.value('puv', 1)} & {writer.random.choice([3, 7, 15])})"
    indices = [f"{varying} + {writer.random.randrange(4)}", str(writer.random.randrange(20))]
    writer.random.shuffle(indices)
    return [f"cell[{indices[0]}] = {stake};", writer.sink(f"cell[{indices[1]}]")]


def retry(writer, stake):
    """The secret's high bits decide when it ends, and the stake holds only its low bits."""
    turn, bound = writer.random.randrange(8), writer.random.randint(1, 8)
    test = f'{STEP}; again = hide(x >= {bound}); CT_DECLASSIFY(&again, sizeof again, "rejected");'
    return [
        "uint32_t x = p ^ (secret[0] & 12u), n = 0, again;",
        f"do {{ if (n++ == {turn}) {{ {writer.sink(stake)} }} {test} }} while (again);",
    ]


SHAPES = (rejection, travelling, sponge, saved_flag, indexed, retry)
# These store in each of more turns than the exact pass can follow.
STORING = (rejection, travelling, sponge, saved_flag)
