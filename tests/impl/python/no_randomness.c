/* Preloaded, it takes the operating system's randomness away. */
#include <errno.h>
#include <sys/random.h>

ssize_t getrandom(void *buffer, size_t length, unsigned flags)
{
    (void)buffer, (void)length, (void)flags;
    errno = ENOSYS;
    return -1;
}
