/*
 * Runs machine code from a given state of every register, and prints the state that it ends in.
 *
 * The kernel loads and saves the registers: one signal handler rewrites its context to enter the
 * code, and the undefined instruction that follows the code raises another signal. Requests come
 * on standard input; cpu.py describes them.
 */
#define _GNU_SOURCE /* NOLINT: the C library's own switch */
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

static const uintptr_t ARENA = 0x3b90000000;
enum { ARENA_BYTES = 1 << 24 };
enum { WRITE, READ, EXECUTE, LINK };

typedef struct {
    uint64_t pc, flags, signal, registers[32], masks[8], vectors[32][8];
} cpu_state;

static cpu_state state;
static sigjmp_buf finished;

static void exchange(void *ours, void *theirs, size_t bytes, bool entering)
{
    memcpy(entering ? theirs : ours, entering ? ours : theirs, bytes);
}

#if defined(__x86_64__)

#include <cpuid.h>

/* The parts of the XSAVE area that hold vectors, by their bits in XCR0. */
enum { XMM = 1, YMM_UPPER = 2, MASKS = 5, ZMM_UPPER = 6, ZMM_16_TO_31 = 7 };

/* Asked once, since CPUID is slow in a virtual machine. Its answer differs between makers. */
static size_t offset_of(unsigned part)
{
    static unsigned offsets[8] = {[XMM] = 160};
    unsigned size, ecx, edx;
    if (!offsets[part])
        __cpuid_count(0xd, part, size, offsets[part], ecx, edx);
    return offsets[part];
}

/* The bytes of a part, made ready for use: one whose bit is clear in the header holds zeros. */
static uint8_t *open_part(uint8_t *area, unsigned part, size_t bytes)
{
    enum { IN_USE = 512 };
    if (!(area[IN_USE] >> part & 1))
        memset(area + offset_of(part), 0, bytes);
    area[IN_USE] |= 1 << part;
    return area + offset_of(part);
}

/* A part holds `lanes` lanes, from `first_lane` on, of each of 16 registers. */
static void transfer_lanes(uint8_t *area, unsigned part, size_t first_lane, size_t lanes,
                           bool entering)
{
    uint8_t *saved = open_part(area, part, lanes * 8 * 16);
    uint64_t(*vectors)[8] = &state.vectors[part == ZMM_16_TO_31 ? 16 : 0];
    for (size_t i = 0; i < 16; i++)
        exchange(&vectors[i][first_lane], saved + 8 * lanes * i, 8 * lanes, entering);
}

static void transfer(mcontext_t *context, bool entering)
{
    static const int order[] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP,
                                REG_RSI, REG_RDI, REG_R8,  REG_R9,  REG_R10, REG_R11,
                                REG_R12, REG_R13, REG_R14, REG_R15};
    uint8_t *area = (uint8_t *)context->fpregs;
    for (size_t i = 0; i < 16; i++)
        exchange(&state.registers[i], &context->gregs[order[i]], 8, entering);
    transfer_lanes(area, XMM, 0, 2, entering);
    transfer_lanes(area, YMM_UPPER, 2, 2, entering);
    if (__builtin_cpu_supports("avx512f")) {
        transfer_lanes(area, ZMM_UPPER, 4, 4, entering);
        transfer_lanes(area, ZMM_16_TO_31, 0, 8, entering);
        exchange(state.masks, open_part(area, MASKS, sizeof state.masks), sizeof state.masks,
                 entering);
    }
    exchange(&state.pc, &context->gregs[REG_RIP], 8, entering);
    exchange(&state.flags, &context->gregs[REG_EFL], 8, entering);
}

#else

static void transfer(mcontext_t *context, bool entering)
{
    struct fpsimd_context *vectors = (struct fpsimd_context *)context->__reserved;
    exchange(state.registers, context->regs, sizeof context->regs, entering);
    exchange(&state.registers[31], &context->sp, 8, entering);
    for (size_t i = 0; i < 32; i++)
        exchange(state.vectors[i], &vectors->vregs[i], 16, entering);
    exchange(&state.pc, &context->pc, 8, entering);
    exchange(&state.flags, &context->pstate, 8, entering);
}

#endif

static void handle(int signal, siginfo_t *info, void *context)
{
    (void)info;
    transfer(&((ucontext_t *)context)->uc_mcontext, signal == SIGUSR1);
    state.signal = (uint64_t)signal;
    if (signal != SIGUSR1)
        siglongjmp(finished, 1);
}

static void require(bool condition, const char *what)
{
    if (!condition) {
        perror(what);
        exit(1);
    }
}

static void install_handlers(void)
{
    static uint8_t stack[1 << 18];
    static const int signals[] = {SIGUSR1, SIGILL, SIGSEGV, SIGBUS, SIGTRAP, SIGFPE};
    stack_t alternate = {.ss_sp = stack, .ss_size = sizeof stack};
    struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    require(sigaltstack(&alternate, NULL) == 0, "sigaltstack");
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        require(sigaction(signals[i], &action, NULL) == 0, "sigaction");
}

static void execute(void)
{
    require(fread(&state, sizeof state, 1, stdin) == 1, "state");
    if (!sigsetjmp(finished, 1))
        require(raise(SIGUSR1) == 0, "raise");
    require(fwrite(&state, sizeof state, 1, stdout) == 1, "state");
}

/* Stores the address of a function that compilers call on their own, in cpu.py's order. */
static void link_function(char *slot, uint64_t index)
{
    void (*const functions[])(void) = {(void (*)(void))memcpy, (void (*)(void))memmove,
                                       (void (*)(void))memset, (void (*)(void))memcmp};
    require(index < sizeof functions / sizeof *functions, "link");
    memcpy(slot, (const void *)&functions[index], sizeof *functions);
}

int main(void)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the requests hold absolute addresses. */
    char *arena = mmap((void *)ARENA, ARENA_BYTES, PROT_READ | PROT_WRITE | PROT_EXEC,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require((uintptr_t)arena == ARENA, "mmap");
    install_handlers();

    uint64_t request[3];
    while (fread(request, sizeof request, 1, stdin) == 1) {
        uint64_t kind = request[0], offset = request[1], bytes = request[2];
        require(offset <= ARENA_BYTES && bytes <= ARENA_BYTES - offset, "request");
        if (kind == WRITE) {
            require(fread(arena + offset, 1, bytes, stdin) == bytes, "write");
            __builtin___clear_cache(arena + offset, arena + offset + bytes);
        } else if (kind == READ) {
            require(fwrite(arena + offset, 1, bytes, stdout) == bytes, "read");
        } else if (kind == LINK) {
            link_function(arena + offset, bytes);
        } else {
            execute();
        }
    }
    return 0;
}
