"""Where traced numbers decided what the code did."""

from dataclasses import dataclass, field

from ct_symbolic.traced import Cause, Traced

_MOST_AT_A_SITE = 80  # a loop meets every alignment within 64 turns


@dataclass
class Decided:
    """All that one instruction's decisions have in common."""

    stack: tuple[int, ...]
    sides: frozenset[int] = frozenset()  # of a branch: where it can go
    taken: set[int] = field(default_factory=set)
    causes: set[Cause] = field(default_factory=set)
    buffers: int = 0
    count: int = 0


@dataclass(frozen=True)
class Decision:
    """The run went as it did only because this number, made from addresses, had its value."""

    site: int
    number: Traced


@dataclass
class Decisions:
    by_site: dict[int, Decided] = field(default_factory=dict)
    on_addresses: list[Decision] = field(default_factory=list)  # in the order in which they fell
    forks: set[int] = field(default_factory=set)  # the branches that unknowns sent both ways
    all_kept: bool = True

    def add(self, site: int, number: Traced) -> None:
        decided, origin = self.by_site[site], number.origin
        decided.causes |= origin.causes
        decided.buffers |= origin.buffers
        if origin.buffers:
            decided.count += 1
            if decided.count <= _MOST_AT_A_SITE:
                self.on_addresses.append(Decision(site, number))
            else:
                self.all_kept = False
