/* ctgrind's interface, for programs that do not bring their own copy. */
#ifndef CT_CHECK_CTGRIND_H
#define CT_CHECK_CTGRIND_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void ct_poison(const void *data, size_t size);
void ct_unpoison(const void *data, size_t size);

#ifdef __cplusplus
}
#endif
#endif
