"""What memcheck needs to check Go, whose runtime keeps its own stacks, heap and threads."""

from collections.abc import Iterable

from ct_check.binary import go
from ct_check.binary.lookup import binary, own_place
from ct_check.checkers.taint.memcheck import Error
from ct_check.model.site import Site

# These move or scan a stack. They look at its dead slots too, but only as pointers.
_HOUSEKEEPING = frozenset(
    f"runtime.{name}" for name in ("copystack", "adjustframe", "adjustpointers", "scanstack")
)


def _function(site: Site) -> str | None:
    function = binary(site.module).function_at(site.address)
    return function.name if function else None


def is_housekeeping(error: Error) -> bool:
    """Never a bad access: memcheck forgets a secret that is copied to where it sees no memory."""
    return error.is_use and any(_function(site) in _HOUSEKEEPING for site in error.stack)


def outside_runtime(sites: Iterable[Site]) -> frozenset[Site]:
    return frozenset(site for site in sites if not go.is_runtime(_function(site)))


def users_own(sites: frozenset[Site]) -> frozenset[Site]:
    """Those in the user's functions. The standard library starts up while the first call waits."""
    for module in {site.module for site in sites}:
        binary(module).look_up(site.address for site in sites if site.module == module)
    own = {_function(site) for site in sites if own_place(site)}
    return frozenset(site for site in sites if _function(site) in own)
