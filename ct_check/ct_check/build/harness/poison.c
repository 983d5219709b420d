/* Linked into a program that has its own main and marks its own secrets. Each mark is logged, so
 * that a run which marked nothing is not taken for a clean one. */
#include <stddef.h>
#include <valgrind/memcheck.h>

void ct_harness_poison(const volatile void *data, size_t size)
{
    if (size != 0)
        (void)VALGRIND_PRINTF("ct-check marked %lu bytes\n", (unsigned long)size);
    (void)VALGRIND_MAKE_MEM_UNDEFINED(data, size);
}

void ct_harness_unpoison_bytes(const volatile void *data, size_t size)
{
    (void)VALGRIND_MAKE_MEM_DEFINED(data, size);
}
