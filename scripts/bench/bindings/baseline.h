/* The library called from C: what each binding is measured against, inside its own process. */
#ifndef BASELINE_H
#define BASELINE_H

/* In each language, input i has 32 bytes of i as its secret key and 64 as its message. Its peer is
 * input i + 1. */
enum { INPUTS = 64 };

/* Does the operation once on each input. Returns 0, or -1 if that failed or the name is unknown. */
int baseline_run(const char *operation);

#endif
