/* SUPERCOP's declassification, which does nothing there unless TIMECOP is defined. The report lists
 * it by this function's name, so that is not one of the harness's own. */
#include <valgrind/memcheck.h>

void crypto_declassify_for_ct_check(const void *data, unsigned long long size)
{
    (void)VALGRIND_MAKE_MEM_DEFINED(data, size);
}
