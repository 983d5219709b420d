#define _GNU_SOURCE
#include "mappings.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_MAPS_TEXT = 1 << 18 };

size_t ct_list_mappings(ct_mapping **first)
{
    static char text[MAX_MAPS_TEXT];
    static ct_mapping mappings[CT_MAX_MAPPINGS];
    const int maps = open("/proc/self/maps", O_RDONLY);
    size_t size = 0, count = 0;
    ssize_t got = 0;
    while ((got = read(maps, text + size, sizeof text - 1 - size)) > 0)
        size += (size_t)got;
    if (got < 0 || size == sizeof text - 1) {
        (void)fputs("cannot read /proc/self/maps\n", stderr);
        return 0;
    }
    (void)close(maps);
    text[size] = '\0';

    char *rest = text;
    for (char *line = NULL; (line = strsep(&rest, "\n")) != NULL && *line != '\0';) {
        if (count == CT_MAX_MAPPINGS) {
            (void)fputs("the process has too many mappings\n", stderr);
            return 0;
        }
        ct_mapping *next = &mappings[count++];
        next->start = strtoul(line, &line, 16);
        next->end = strtoul(line + 1, &line, 16);
        next->access = line + 1;
        next->path = strchrnul(line, '/');
    }
    *first = mappings;
    return count;
}
