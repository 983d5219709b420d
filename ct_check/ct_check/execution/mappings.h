/* The process's mappings, listed without allocating. */
#ifndef CT_MAPPINGS_H
#define CT_MAPPINGS_H

#include <stddef.h>
#include <stdint.h>

enum { CT_MAX_MAPPINGS = 2048, CT_MAX_MEMORY = 1 << 30 };

typedef struct {
    uintptr_t start, end;
    const char *access, *path;
} ct_mapping;

/* Points `*first` at them and returns how many there are, or says why not and returns 0. */
size_t ct_list_mappings(ct_mapping **first);

#endif
