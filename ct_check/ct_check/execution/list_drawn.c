/* The driver that lists what the constructors drew at random.
 *
 *   OUT */
#include <fcntl.h>

#include "ct_harness.h"
#include "drawn.h"

int ct_driver(const ct_harness *harness, int argc, char **argv)
{
    const int out = argc == 1 ? open(argv[0], O_WRONLY | O_CREAT | O_TRUNC, 0600) : -1;
    return out < 0 || ct_find_drawn(harness, CT_NO_CASE, out);
}
