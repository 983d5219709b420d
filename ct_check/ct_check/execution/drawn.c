#define _GNU_SOURCE
#include "drawn.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mappings.h"

enum { PAGE = 4096, MOST_DECLASSIFIED = 1 << 20 };

/* Shared by the forks. The first fills it in, and the others compare. */
static struct {
    size_t count;
    struct {
        uintptr_t start;
        size_t size, at; /* in `first` and `differs` */
    } areas[CT_MAX_MAPPINGS];
    uint8_t declassified[MOST_DECLASSIFIED];
    uint8_t page_differs[CT_MAX_MEMORY / PAGE];
    uint8_t first[CT_MAX_MEMORY], differs[CT_MAX_MEMORY];
} *shared;

static struct {
    int is_first;
    size_t declassified;
} *own; /* on the stack, which is not compared */

/* A declassified value is made the same in every fork, and so is what comes of it. */
static void agree(const void *data, size_t size, const char *note)
{
    (void)note;
    if (own == NULL || size > MOST_DECLASSIFIED - own->declassified)
        return;
    volatile uint8_t *bytes = (uint8_t *)data, *first = shared->declassified + own->declassified;
    for (size_t i = 0; i < size; i++)
        if (own->is_first)
            first[i] = bytes[i];
        else if (bytes[i] != first[i])
            bytes[i] = first[i];
    own->declassified += size;
}

static int keep_memory(const ct_mapping *mappings, size_t count, uintptr_t stack)
{
    size_t at = 0;
    for (const ct_mapping *it = mappings; it < mappings + count; it++) {
        const size_t size = it->end - it->start;
        const int is_stack = it->start <= stack && stack < it->end;
        if (strncmp(it->access, "rw", 2) != 0 || it->access[3] != 'p' || is_stack)
            continue;
        if (size > CT_MAX_MEMORY - at)
            return 1;
        shared->areas[shared->count].start = it->start;
        shared->areas[shared->count].size = size;
        shared->areas[shared->count++].at = at;
        memcpy(shared->first + at, (const void *)it->start, size); /* NOLINT(*-int-to-ptr) */
        at += size;
    }
    return 0;
}

/* Where the kernel keeps the number of the CPU that the thread is on, from glibc 2.35. */
extern const ptrdiff_t __rseq_offset __attribute__((weak)); /* NOLINT(*-reserved-*,cert-dcl*) */

static int tells_the_cpu(const uint8_t *address)
{
    enum { RSEQ_SIZE = 32 };
    const uintptr_t in_thread = (uintptr_t)address - (uintptr_t)__builtin_thread_pointer();
    return &__rseq_offset != NULL && in_thread - (uintptr_t)__rseq_offset < RSEQ_SIZE;
}

/* The numbers of the process and of its CPU differ too, and are no secrets. */
static void compare_page(const uint8_t *page, size_t at)
{
    const pid_t process = getpid();
    for (size_t word = 0; word < PAGE; word += sizeof process) {
        if (memcmp(page + word, &process, sizeof process) == 0 || tells_the_cpu(page + word))
            continue;
        for (size_t i = word; i < word + sizeof process; i++)
            if (page[i] != shared->first[at + i])
                shared->differs[at + i] = shared->page_differs[at / PAGE] = 1;
    }
}

static void compare_memory(const ct_mapping *mappings, size_t count)
{
    for (size_t i = 0; i < shared->count; i++)
        for (const ct_mapping *it = mappings; it < mappings + count; it++) {
            if (it->start != shared->areas[i].start || it->access[0] != 'r')
                continue;
            for (size_t n = 0; n < shared->areas[i].size && n < it->end - it->start; n += PAGE) {
                const uint8_t *page = (const uint8_t *)it->start + n; /* NOLINT(*-int-to-ptr) */
                if (memcmp(page, shared->first + shared->areas[i].at + n, PAGE) != 0)
                    compare_page(page, shared->areas[i].at + n);
            }
        }
}

static int sample(const ct_harness *harness, size_t index, int is_first)
{
    __typeof__(*own) state = {is_first, 0};
    own = &state;
    *harness->on_declassify = agree;
    if (index != CT_NO_CASE)
        (void)harness->open(index, CT_ROOMY);
    own = NULL;
    ct_mapping *mappings = NULL;
    const size_t count = ct_list_mappings(&mappings);
    if (is_first)
        return count == 0 || keep_memory(mappings, count, (uintptr_t)&state);
    compare_memory(mappings, count);
    return count == 0;
}

static void print_differences(int out)
{
    for (size_t i = 0; i < shared->count; i++) {
        const size_t at = shared->areas[i].at, size = shared->areas[i].size;
        for (size_t n = 0; n < size; n++) {
            if (!shared->page_differs[(at + n) / PAGE]) {
                n |= PAGE - 1;
                continue;
            }
            const size_t start = n;
            while (n < size && shared->differs[at + n])
                n++;
            char line[64];
            const int length = snprintf(line, sizeof line, "drawn %zx %zx \n",
                                        shared->areas[i].start + start, n - start);
            if (n > start)
                (void)!write(out, line, (size_t)length);
        }
    }
}

int ct_find_drawn(const ct_harness *harness, size_t index, int out)
{
    ct_forks *forks = harness->forks;
    _Static_assert(sizeof *shared <= sizeof forks->for_driver, "the forks share too little");
    if (forks == NULL)
        return 1;
    shared = (void *)forks->for_driver;
    if (forks->running)
        _exit(sample(harness, index, forks->running == 1));
    if (forks->failed) {
        (void)fputs("its set-up cannot be run twice, to see what it draws\n", stderr);
        return 1;
    }
    print_differences(out);
    /* It stays mapped, as it was in the forks, but is no part of a snapshot. */
    return mprotect(forks, sizeof *forks, PROT_NONE);
}
