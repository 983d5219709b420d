/* Answers Valgrind's client requests where Valgrind does not run, so that the marks which a project
 * already has count in every checker. On a CPU a request is five instructions that do nothing.
 * Each is replaced, in memory, by a call. */
#define _GNU_SOURCE
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cases.h"

enum { MOST_REQUESTS = 4096, OWN_STACK = 16384 };
enum {
    RUNNING = 0x1001,
    MONITOR_COMMAND = 0x1202,
    UNDEFINED = 0x4d430001,
    DEFINED = 0x4d430002,
    IF_ADDRESSABLE = 0x4d43000b
};

/* The answer is worked out on a stack of its own, so that no register is left on the code's. */
__thread _Alignas(16) uint8_t ct_harness_request_stack[OWN_STACK];
void ct_harness_request_entry(void);

#if defined(__x86_64__)

/* Inverted, or a search would find this copy. */
static const volatile uint8_t INVERTED[] = {0xb7, 0x3e, 0x38, 0xfc, 0xb7, 0x3e, 0x38,
                                            0xf2, 0xb7, 0x3e, 0x38, 0xc2, 0xb7, 0x3e,
                                            0x38, 0xcc, 0xb7, 0x78, 0x24};
/* nop; lea -128(%rsp), %rsp; push %rdx; movabs $entry, %rdx; call *%rdx */
static const uint8_t CALL[] = {0x90, 0x48, 0x8d, 0x64, 0x24, 0x80, 0x52, 0x48, 0xba, 0,
                               0,    0,    0,    0,    0,    0,    0,    0xff, 0xd2};
enum { ENTRY_AT = 9, RETURNS_TO = sizeof CALL };

/* rax points to the request, and rdx takes the answer. No other register may change. */
__asm__(".text\n"
        ".type ct_harness_request_entry, @function\n"
        "ct_harness_request_entry:\n"
        "    mov %rsp, %rdx\n"
        "    mov %fs:0, %rsp\n"
        "    lea ct_harness_request_stack@tpoff + 16384 - 336(%rsp), %rsp\n"
        "    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    movups %xmm\\n, 16 * \\n(%rsp)\n"
        "    .endr\n"
        "    .irp r, rdx, rax, rcx, rsi, rdi, r8, r9, r10, r11, rdx\n"
        "    push %\\r\n"
        "    .endr\n"
        "    mov %rax, %rdi\n"
        "    mov 8(%rdx), %rsi\n"
        "    mov (%rdx), %rdx\n"
        "    call ct_harness_answer\n"
        "    mov %rax, %rdx\n"
        "    .irp r, r11, r11, r10, r9, r8, rdi, rsi, rcx, rax\n"
        "    pop %\\r\n"
        "    .endr\n"
        "    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    movups 8 + 16 * \\n(%rsp), %xmm\\n\n"
        "    .endr\n"
        "    mov (%rsp), %rsp\n"
        "    ret $136\n"
        ".size ct_harness_request_entry, . - ct_harness_request_entry\n");

#elif defined(__aarch64__)

static const volatile uint8_t INVERTED[] = {0x73, 0xf2, 0x33, 0x6c, 0x73, 0xca, 0x33,
                                            0x6c, 0x73, 0x32, 0x33, 0x6c, 0x73, 0x0a,
                                            0x33, 0x6c, 0xb5, 0xfe, 0xf5, 0x55};
/* stp x3, x30, [sp, #-16]!; ldr x30, entry; blr x30; .quad entry */
static const uint8_t CALL[] = {0xe3, 0x7b, 0xbf, 0xa9, 0x5e, 0x00, 0x00, 0x58, 0xc0, 0x03,
                               0x3f, 0xd6, 0,    0,    0,    0,    0,    0,    0,    0};
enum { ENTRY_AT = 12, RETURNS_TO = ENTRY_AT };

/* x4 points to the request, and x3 takes the answer. No other register may change. */
__asm__(".text\n"
        ".type ct_harness_request_entry, %function\n"
        "ct_harness_request_entry:\n"
        "    mrs x3, tpidr_el0\n"
        "    add x3, x3, #:tprel_hi12:ct_harness_request_stack, lsl #12\n"
        "    add x3, x3, #:tprel_lo12_nc:ct_harness_request_stack\n"
        "    add x3, x3, #12288\n"
        "    .irp n, 0, 1, 2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 30\n"
        "    str x\\n, [x3, #512 + 8 * \\n]\n"
        "    .endr\n"
        "    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, "
        "22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
        "    str q\\n, [x3, #16 * \\n]\n"
        "    .endr\n"
        "    mov x0, sp\n"
        "    str x0, [x3, #512 + 8 * 31]\n"
        "    ldr x1, [sp]\n"
        "    mov sp, x3\n"
        "    mov x0, x4\n"
        "    mov x2, x30\n"
        "    bl ct_harness_answer\n"
        "    mov x3, x0\n"
        "    .irp n, 0, 1, 2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 30\n"
        "    ldr x\\n, [sp, #512 + 8 * \\n]\n"
        "    .endr\n"
        "    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, "
        "22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
        "    ldr q\\n, [sp, #16 * \\n]\n"
        "    .endr\n"
        "    ldr x4, [sp, #512 + 8 * 31]\n"
        "    mov sp, x4\n"
        "    add x4, x30, #8\n"
        "    ldr x30, [sp, #8]\n"
        "    add sp, sp, #16\n"
        "    ret x4\n"
        ".size ct_harness_request_entry, . - ct_harness_request_entry\n");

#else

/* Requests are left as they are, which only Valgrind answers. */
#define REQUESTS_UNKNOWN
static const volatile uint8_t INVERTED[sizeof(uintptr_t)];
static const uint8_t CALL[sizeof(uintptr_t)];
enum { ENTRY_AT, RETURNS_TO = 0 };
void ct_harness_request_entry(void) {}

#endif

static uint8_t request[sizeof CALL];
static uint8_t *places[MOST_REQUESTS];
static size_t place_count;
uintptr_t ct_harness_marks[MOST_REQUESTS + 1];
ct_mark_fn *ct_harness_on_mark;
size_t ct_harness_marked;

static void ct_harness_note_mark(uintptr_t place)
{
    size_t i = 0;
    while (ct_harness_marks[i] != 0 && ct_harness_marks[i] != place)
        i++;
    ct_harness_marks[i] = place;
}

/* These read a monitor command by hand: libc's functions would change vector registers. */
static int ct_harness_takes(const char **text, const char *start)
{
    const char *at = *text;
    while (*at == ' ')
        at++;
    for (; *start != '\0'; start++)
        if (*at++ != *start)
            return 0;
    *text = at;
    return 1;
}

static uint64_t ct_harness_number(const char **text, uint64_t otherwise)
{
    const unsigned base = ct_harness_takes(text, "0x") ? 16 : 10;
    (void)ct_harness_takes(text, "");
    const char *first = *text;
    for (uint64_t number = 0;; ++*text) {
        const unsigned letter = (unsigned char)**text | 0x20U; /* in lower case */
        const unsigned digit = letter <= '9' ? letter - '0' : letter - 'a' + 10;
        if (digit >= base)
            return *text == first ? otherwise : number;
        number = number * base + digit;
    }
}

/* The request that `make_memory STATE ADDRESS [LENGTH]` stands for, if that is the command. */
static int ct_harness_read_command(const char *text, uint64_t words[3])
{
    if (!ct_harness_takes(&text, "make_memory "))
        return 0;
    if (ct_harness_takes(&text, "undefined "))
        words[0] = UNDEFINED;
    else if (ct_harness_takes(&text, "defined ") ||
             ct_harness_takes(&text, "Definedifaddressable "))
        words[0] = DEFINED;
    else
        return 0;
    words[1] = ct_harness_number(&text, 0);
    words[2] = ct_harness_number(&text, 1);
    return words[1] != 0 && (ct_harness_takes(&text, "\n") || *text == '\0');
}

uint64_t ct_harness_answer(const uint64_t *words, uint64_t otherwise, uintptr_t returns_to)
{
    uint64_t meant[3];
    const int is_command = words[0] == MONITOR_COMMAND;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    if (is_command && ct_harness_read_command((const char *)words[1], meant))
        words = meant;
    if (words[0] == RUNNING)
        return 1;
    if (words[0] == UNDEFINED && ct_harness_on_mark != NULL)
        ct_harness_on_mark((void *)words[1], words[2]); /* NOLINT(performance-no-int-to-ptr) */
    const int declassifies = words[0] == DEFINED || words[0] == IF_ADDRESSABLE;
    if (declassifies && words[2] != 0) {
        ct_harness_note_mark(returns_to - RETURNS_TO);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        ct_check_declassify((const void *)words[1], words[2], "");
    }
    return !is_command && (declassifies || words[0] == UNDEFINED) ? UINT64_MAX : otherwise;
}

static int search_module(struct dl_phdr_info *module, size_t size, void *unused)
{
    (void)size;
    (void)unused;
    for (size_t i = 0; i < module->dlpi_phnum && !strstr(module->dlpi_name, "/libc.so"); i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X))
            continue;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        uint8_t *at = (uint8_t *)(module->dlpi_addr + segment->p_vaddr);
        const uint8_t *end = at + segment->p_filesz;
        while ((at = memmem(at, (size_t)(end - at), request, sizeof request)) != NULL) {
            if (place_count == MOST_REQUESTS)
                ct_harness_fail("the code has more than 4,096 Valgrind requests", "");
            places[place_count++] = at;
            at += sizeof request;
        }
    }
    return 0;
}

static int runs_on_valgrind(struct dl_phdr_info *module, size_t size, void *unused)
{
    (void)size;
    (void)unused;
    return strstr(module->dlpi_name, "/vgpreload_") != NULL;
}

void ct_harness_find_requests(void)
{
#ifdef REQUESTS_UNKNOWN
    return;
#endif
    for (size_t i = 0; i < sizeof request; i++)
        request[i] = (uint8_t)~INVERTED[i];
    if (!dl_iterate_phdr(runs_on_valgrind, NULL))
        (void)dl_iterate_phdr(search_module, NULL);
}

void ct_harness_answer_requests(int answering)
{
    const uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    const uintptr_t entry = (uintptr_t)ct_harness_request_entry;
    for (size_t i = 0; i < place_count; i++) {
        uint8_t *place = places[i], *first_page = place - (uintptr_t)place % page;
        const size_t size = (size_t)(place - first_page) + sizeof CALL;
        if (mprotect(first_page, size, PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
            ct_harness_fail("cannot change the code to answer its Valgrind requests", "");
        memcpy(place, answering ? CALL : request, sizeof CALL);
        if (answering)
            memcpy(place + ENTRY_AT, &entry, sizeof entry);
        __builtin___clear_cache((char *)place, (char *)place + sizeof CALL);
        (void)mprotect(first_page, size, PROT_READ | PROT_EXEC);
    }
}
