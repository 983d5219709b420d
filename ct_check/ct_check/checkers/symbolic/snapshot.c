/* The driver that records the process just before a case's set-up calls.
 *
 *   CASE MEMORY INDEX [drawn | mark]
 *
 * MEMORY gets every readable mapping, end to end. INDEX gets lines of a keyword, numbers in hex,
 * and perhaps a name. Nothing is allocated while MEMORY is written, so the heap is consistent.
 * With `drawn`, INDEX also says which bytes the constructors and the early set-up calls drew.
 * With `mark`, a program is recorded at its first mark of a secret instead. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <ucontext.h>
#include <unistd.h>

#include "ct_harness.h"
#include "drawn.h"
#include "mappings.h"
#include "random_file.h"
#include "vdso.h"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

static const ct_harness *harness;
static const ct_case *opened;
static const char *memory_path;
static int listing;
static ct_mapping *mappings;
static size_t mapping_count;

/* The C library's functions whose results are up to the environment, and those without state. */
static const char ENVIRONMENT[] =
    "getenv secure_getenv getauxval sysconf getpagesize get_nprocs sched_getcpu pthread_self "
    "getpid gettid rand random lrand48 mrand48 setlocale getrandom getentropy malloc calloc "
    "free realloc reallocarray aligned_alloc memalign posix_memalign mmap";
static const char STATELESS[] = "memcpy memmove mempcpy memcmp bcmp memchr strlen strnlen strcmp "
                                "strncmp strcpy __memcpy_chk __memmove_chk";

static int complain(const char *problem)
{
    (void)fprintf(stderr, "%s\n", problem);
    return 1;
}

/* Set-up may have locked a key away with mprotect, for the call to unlock. The engine's model of
 * mprotect changes no rights, so such pages get them all. Larger ones only reserve addresses. */
static void unlock_pages(ct_span arena)
{
    enum { LARGEST = 1 << 20 };
    const size_t count = ct_list_mappings(&mappings);
    for (const ct_mapping *it = mappings; it < mappings + count; it++) {
        const int in_arena =
            it->start < (uintptr_t)arena.data + arena.size && (uintptr_t)arena.data < it->end;
        const int is_locked = strncmp(it->access + 1, "--p", 3) == 0;
        if (is_locked && !in_arena && it->path[0] == '\0' && it->end - it->start <= LARGEST)
            /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
            (void)mprotect((void *)it->start, it->end - it->start, PROT_READ | PROT_WRITE);
    }
}

/* A mapping ends where it stops being readable, as the kernel's own pages do. */
static int write_memory(int file)
{
    size_t total = 0;
    for (ct_mapping *it = mappings; it < mappings + mapping_count; it++) {
        uintptr_t at = it->start;
        if (it->access[0] != 'r')
            it->end = at;
        total += it->end - at;
        if (total > CT_MAX_MEMORY)
            return complain("the process has more than 1 GiB of memory");
        for (ssize_t put = 0; at < it->end; at += (size_t)put) {
            /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
            put = write(file, (const void *)at, it->end - at);
            if (put <= 0)
                break;
        }
        it->end = at;
    }
    return close(file);
}

static int print_module(struct dl_phdr_info *module, size_t size, void *index)
{
    (void)size;
    for (size_t i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        const uintptr_t start = module->dlpi_addr + segment->p_vaddr;
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X))
            continue;
        for (const ct_mapping *it = mappings; it < mappings + mapping_count; it++)
            if (it->start <= start && start < it->end && it->path[0] != '\0')
                (void)fprintf(index, "module %zx %zx %zx %s\n", (size_t)module->dlpi_addr, start,
                              start + (size_t)segment->p_memsz, it->path);
    }
    return 0;
}

static void print_spans(FILE *index, const char *keyword, ct_spans spans)
{
    for (const ct_span *it = spans.items; it < spans.items + spans.count; it++)
        (void)fprintf(index, "%s %zx %zx %s\n", keyword, (size_t)it->data, it->size, it->name);
}

static void print_functions(FILE *index, const char *keyword, const char *names)
{
    char name[32];
    for (int length = 0; sscanf(names, "%31s%n", name, &length) == 1; names += length)
        (void)fprintf(index, "%s %zx %s\n", keyword, (size_t)dlsym(RTLD_DEFAULT, name), name);
}

/* The folder has two links, and one for each thread. An emulator has threads of its own. */
static size_t threads(void)
{
    struct stat tasks;
    const char *never_more = dlsym(RTLD_DEFAULT, "__libc_single_threaded");
    if (never_more != NULL && *never_more)
        return 1;
    return stat("/proc/self/task", &tasks) == 0 ? tasks.st_nlink - 2 : 2;
}

#if defined(__x86_64__)
static void print_leaves(FILE *index, unsigned first)
{
    const unsigned last = __get_cpuid_max(first, NULL);
    for (unsigned leaf = first; leaf <= last && leaf < first + 0x40; leaf++)
        for (unsigned subleaf = 0; subleaf < 5; subleaf++) {
            unsigned a = 0, b = 0, c = 0, d = 0;
            __cpuid_count(leaf, subleaf, a, b, c, d);
            (void)fprintf(index, "cpuid %x %x %x %x %x %x\n", leaf, subleaf, a, b, c, d);
        }
}

static void print_cpu(FILE *index)
{
    unsigned a = 0, b = 0, c = 0, d = 0;
    __cpuid(1, a, b, c, d);
    if (c & bit_OSXSAVE) {
        __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
        (void)fprintf(index, "register %x xcr0\n", a);
    }
    (void)fprintf(index, "register %zx fs_const\n", (size_t)__builtin_thread_pointer());
    print_leaves(index, 0);
    print_leaves(index, 0x80000000);
}
#else
static void print_cpu(FILE *index)
{
    size_t value = 0;
    __asm__("mrs %0, dczid_el0" : "=r"(value));
    (void)fprintf(index, "register %zx dczid_el0\n", value);
    if (getauxval(AT_HWCAP) & HWCAP_CPUID) {
        __asm__ volatile("mrs %0, midr_el1" : "=r"(value));
        (void)fprintf(index, "register %zx midr_el1\n", value);
    }
    (void)fprintf(index, "register %zx tpidr_el0\n", (size_t)__builtin_thread_pointer());
}
#endif

static int take(void (*call)(void))
{
    harness->answer_requests(0); /* the engine answers them itself */
    /* The inputs are unknown to the engine, but the harness acts as in a call only once loaded. */
    uint8_t *zeros = calloc(1, opened->secrets.size + opened->publics.size + 1);
    if (zeros == NULL)
        return 1;
    harness->load(zeros, zeros);
    free(zeros);

    unlock_pages(opened->arena);
    const size_t program_break = (size_t)sbrk(0);
    const int memory = open(memory_path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    mapping_count = ct_list_mappings(&mappings);
    if (memory < 0 || mapping_count == 0 || write_memory(memory) != 0)
        return 1;

    FILE *index = fdopen(listing, "w");
    if (index == NULL)
        return 1;
    for (const ct_mapping *it = mappings; it < mappings + mapping_count; it++)
        if (it->start < it->end)
            (void)fprintf(index, "segment %zx %zx %.3s\n", it->start, it->end - it->start,
                          it->access);
    (void)dl_iterate_phdr(print_module, index);
    print_spans(index, "secret", opened->secrets);
    print_spans(index, "public", opened->publics);
    print_spans(index, "buffer", opened->buffers);
    for (const ct_span *it = opened->fixed.items; it < opened->fixed.items + opened->fixed.count;
         it++)
        (void)fprintf(index, "fixed %zx %zx \n", (size_t)it->data, it->size);
    for (size_t i = 0; i < opened->buffers.count; i++)
        if (opened->kept[i])
            (void)fprintf(index, "kept %zx \n", i);
    (void)fprintf(index, "arena %zx %zx %zx\n", (size_t)opened->arena.data, opened->arena.size,
                  (size_t)opened->pointers);
    print_functions(index, "environment", ENVIRONMENT);
    print_functions(index, "stateless", STATELESS);
    ct_print_stand_ins(index);
    for (int file = 0; file < FD_SETSIZE; file++)
        if (ct_is_random_file(file))
            (void)fprintf(index, "random %x \n", file);
    (void)fprintf(index, "marked %zx \n", (size_t)harness->marked);
    print_cpu(index);
    (void)fprintf(index, "calls %zx %zx %zx %zx\n", opened->setup_calls ? (size_t)opened->setup : 0,
                  (size_t)call, (size_t)opened->result, (size_t)harness->declassify);
    (void)fprintf(index, "process %zx %lx %zx\n", program_break, getauxval(AT_PAGESZ), threads());
    return fclose(index) != 0;
}

static void take_and_exit(void)
{
    _exit(take(harness->resume) == 0 ? CT_EXIT_DONE : CT_EXIT_FAILED);
}

/* On another stack, as the program's own is part of the snapshot. */
static void at_first_mark(void)
{
    static uint8_t stack[1 << 18];
    static ucontext_t context;
    (void)getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    makecontext(&context, take_and_exit, 0);
    (void)setcontext(&context);
    _exit(CT_EXIT_FAILED);
}

int ct_driver(const ct_harness *given, int argc, char **argv)
{
    if (argc < 3)
        return 1;
    const size_t number = strtoul(argv[0], NULL, 10);
    const char *mode = argc > 3 ? argv[3] : "";
    harness = given;
    memory_path = argv[1];
    listing = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (listing < 0 || (strcmp(mode, "drawn") == 0 && ct_find_drawn(harness, number, listing) != 0))
        return 1;
    opened = harness->open(number, CT_ROOMY);
    if (strcmp(mode, "mark") == 0)
        harness->run_to_mark(at_first_mark);
    return take(opened->call);
}
