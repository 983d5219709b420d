/* The marks of MemorySanitizer. gcc has no such header, and build/marking.py supplies the code. */
#ifndef CT_CHECK_MSAN_INTERFACE_H
#define CT_CHECK_MSAN_INTERFACE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void __msan_poison(const volatile void *data, size_t size);
void __msan_allocated_memory(const volatile void *data, size_t size);
void __msan_unpoison(const volatile void *data, size_t size);

#ifdef __cplusplus
}
#endif
#endif
