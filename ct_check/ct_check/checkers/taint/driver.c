/* Runs trials under memcheck.
 *
 *     MODE TRIALS
 *
 * MODE is a sum of the flags below. TRIALS holds, for each trial, a header, a secret and a public
 * input. What the driver has to say goes into memcheck's XML, in order with the errors. */
#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

#include "ct_harness.h"
#include "drawn.h"

enum { LARGEST_INPUT = 1 << 20 };

/* As Mode in trials.py. */
enum {
    MARK_DECLARED = 1,
    MARK_DRAWN = 2,
    KEEP_STATE = 4,   /* without input to set up, a trial finds the kept buffers as they are */
    EARLY_SET_UP = 8, /* opening a case runs code under test */
    GO = 16,          /* the code runs on goroutines' stacks */
};

typedef struct {
    uint64_t index; /* of the case */
    uint64_t size;  /* of the secret and the public input together */
} header;

static volatile int checking;

/* Valgrind logs a block when it translates it. These two so bracket the checked code in its log. */
__attribute__((noinline)) static void ct_taint_enter(void)
{
    checking = 1;
}

__attribute__((noinline)) static void ct_taint_leave(void)
{
    checking = 0;
}

static void log_marker(void (*marker)(void))
{
    VALGRIND_DISCARD_TRANSLATIONS(marker, 1);
    marker();
}

static void declassify(const void *data, size_t size, const char *note)
{
    (void)note;
    (void)VALGRIND_MAKE_MEM_DEFINED(data, size);
}

static size_t undefined_bytes(const void *data, size_t size)
{
    static uint8_t bits[LARGEST_INPUT];
    size_t count = 0;
    if (VALGRIND_GET_VBITS(data, bits, size) == 1)
        for (size_t i = 0; i < size; i++)
            count += bits[i] != 0;
    return count;
}

static size_t undefined_in(ct_spans spans)
{
    size_t count = 0;
    for (size_t i = 0; i < spans.count; i++)
        count += undefined_bytes(spans.items[i].data, spans.items[i].size);
    return count;
}

static const ct_case *open_fenced(const ct_harness *harness, size_t index, unsigned mode)
{
    /* Set-up that sees no input is not under test. */
    VALGRIND_DISABLE_ERROR_REPORTING;
    ct_taint_draws_secrets = (mode & MARK_DRAWN) != 0;
    const ct_case *opened = harness->open(index, CT_ROOMY);
    ct_taint_draws_secrets = 0;
    VALGRIND_ENABLE_ERROR_REPORTING;
    for (size_t i = 0; i < opened->buffers.count; i++) {
        const ct_span *buffer = &opened->buffers.items[i];
        (void)VALGRIND_MAKE_MEM_NOACCESS(buffer->data - CT_REDZONE, CT_REDZONE);
        (void)VALGRIND_MAKE_MEM_NOACCESS(buffer->data + buffer->size, CT_REDZONE);
    }
    return opened;
}

static int run_trial(const ct_harness *harness, unsigned mode, size_t index, const uint8_t *input)
{
    static const ct_case *it;
    static size_t open_index;
    int forget_blocks = 0;
    if (it == NULL || index != open_index) {
        forget_blocks = it == NULL || (mode & EARLY_SET_UP);
        it = open_fenced(harness, open_index = index, mode);
        harness->load(input, input + it->secrets.size);
    } else if ((mode & KEEP_STATE) && it->setup_calls == 0) {
        harness->reload(input, input + it->secrets.size);
    } else {
        harness->load(input, input + it->secrets.size);
    }
    if (mode & MARK_DECLARED) {
        for (size_t i = 0; i < it->secrets.count; i++)
            (void)VALGRIND_MAKE_MEM_UNDEFINED(it->secrets.items[i].data, it->secrets.items[i].size);
        if (undefined_in(it->secrets) != it->secrets.size)
            return 1;
    }
    if (forget_blocks) /* so that those which ran before are logged again */
        VALGRIND_DISCARD_TRANSLATIONS(1, SIZE_MAX - 1);

    log_marker(ct_taint_enter);
    it->setup();
    it->call();
    log_marker(ct_taint_leave);

    const size_t result_size = it->result_size < 0 ? 0 : (size_t)it->result_size;
    const size_t reached = undefined_in(it->buffers) - undefined_in(it->secrets) +
                           undefined_bytes(it->result, result_size);
    (void)VALGRIND_PRINTF("ct-check reached %lu bytes\n", (unsigned long)reached);
    return 0;
}

int ct_driver(const ct_harness *harness, int argc, char **argv)
{
    static uint8_t input[LARGEST_INPUT];
    if (argc != 2 || !RUNNING_ON_VALGRIND)
        return 1;
    (void)VALGRIND_PRINTF("ct-check drives this process\n");
    *harness->on_declassify = declassify;
    const unsigned mode = (unsigned)strtoul(argv[0], NULL, 10);
    /* They lie in Go's heap, above all that Valgrind places. It unwinds only stacks that it knows.
     */
    if (mode & GO)
        (void)VALGRIND_STACK_REGISTER(UINT64_C(1) << 37, UINT64_C(1) << 47);
    FILE *trials = fopen(argv[1], "rb");
    if (trials == NULL)
        return 1;
    int failed = 0;
    for (header next; !failed && fread(&next, sizeof next, 1, trials) == 1;)
        failed = next.size > LARGEST_INPUT || fread(input, 1, next.size, trials) != next.size ||
                 run_trial(harness, mode, next.index, input);
    (void)fclose(trials);
    return failed;
}
