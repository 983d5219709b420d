/* Valgrind's header, with its marking of secrets routed through poison.c. */
#pragma GCC system_header
#include_next <valgrind/memcheck.h>

void ct_harness_poison(const volatile void *data, __SIZE_TYPE__ size) __asm__("ct_harness_poison");

#undef VALGRIND_MAKE_MEM_UNDEFINED
#define VALGRIND_MAKE_MEM_UNDEFINED(data, size)                                                    \
    __extension__({                                                                                \
        ct_harness_poison((const volatile void *)(data), (size));                                  \
        0;                                                                                         \
    })
