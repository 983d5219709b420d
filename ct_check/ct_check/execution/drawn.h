/* Finds the secrets that constructors and set-up draw before they see an input.
 *
 * They run in several forks of one process, and the bytes in which they differ came from
 * randomness. So every source is found, rdrand too, and with it all that was derived from it. */
#ifndef CT_DRAWN_H
#define CT_DRAWN_H

#include "ct_harness.h"

#define CT_NO_CASE SIZE_MAX /* as an index: the constructors alone */

/* Writes a line `drawn START SIZE` for each stretch. Opening the case next must leave its memory at
 * the same addresses as in the forks, so nothing is allocated here. Returns 0 on success. */
int ct_find_drawn(const ct_harness *harness, size_t index, int out);

#endif
