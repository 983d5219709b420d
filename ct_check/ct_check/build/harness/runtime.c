/* The fixed part of a harness: buffers, backends, and loading the driver. See ct_harness.h. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cases.h"

uint8_t *ct_harness_buffers[CT_MAX_BUFFERS];
uint64_t ct_harness_result;

static const ct_case_plan *plan;
static ct_case opened;
static uint8_t *as_opened[CT_MAX_BUFFERS];
static int inputs_loaded;
static size_t drawn;
static ct_declassify_fn *on_declassify;
static ct_forks *forks;

_Noreturn void ct_harness_fail(const char *problem, const char *subject)
{
    (void)fprintf(stderr, "%s%s\n", problem, subject);
    _exit(CT_EXIT_FAILED);
}

static void *allocate(size_t size)
{
    void *memory = calloc(1, size + 1);
    if (memory == NULL)
        ct_harness_fail("out of memory", "");
    return memory;
}

static ct_spans spans_of(const ct_stretch *stretches)
{
    size_t count = 0, size = 0;
    while (stretches[count].size != 0)
        count++;
    ct_span *items = allocate(count * sizeof *items);
    for (size_t i = 0; i < count; i++) {
        const ct_stretch *it = &stretches[i];
        items[i] = (ct_span){it->text, ct_harness_buffers[it->buffer] + it->offset, it->size};
        size += it->size;
    }
    return (ct_spans){items, count, size};
}

static const ct_case *open_case(size_t index, ct_placement placement)
{
    static ct_span buffers[CT_MAX_BUFFERS];
    if (index >= ct_harness_case_count)
        ct_harness_fail("the harness has no such case", "");
    plan = &ct_harness_cases[index];
    inputs_loaded = 0;

    size_t size = 0;
    memcpy(buffers, plan->buffers, plan->buffer_count * sizeof *buffers);
    const ct_span arena = ct_harness_place(buffers, plan->buffer_count, placement);
    for (size_t i = 0; i < plan->buffer_count; i++) {
        ct_harness_buffers[i] = buffers[i].data;
        size += buffers[i].size;
    }
    for (const ct_stretch *it = plan->constants; it->size != 0; it++) {
        const char *value = it->text ? it->text : (const char *)&ct_harness_buffers[it->points_to];
        memcpy(ct_harness_buffers[it->buffer] + it->offset, value, it->size);
    }
    free((void *)opened.secrets.items);
    free((void *)opened.publics.items);
    free((void *)opened.fixed.items);
    opened = (ct_case){
        .secrets = spans_of(plan->secrets),
        .publics = spans_of(plan->publics),
        .buffers = {buffers, plan->buffer_count, size},
        .setup = plan->setup,
        .call = plan->call,
        .result = &ct_harness_result,
        .result_size = plan->result_size,
        .setup_calls = plan->setup_calls,
        .kept = plan->kept,
        .fixed = spans_of(plan->constants),
        .arena = arena,
        .pointers = ct_harness_buffers,
    };

    plan->init();
    for (size_t i = 0; i < plan->buffer_count; i++) {
        free(as_opened[i]);
        as_opened[i] = memcpy(allocate(buffers[i].size), buffers[i].data, buffers[i].size);
    }
    return &opened;
}

static void scatter(const ct_stretch *stretches, const uint8_t *input, int with_kept)
{
    for (const ct_stretch *it = stretches; it->size != 0; input += it++->size)
        if (with_kept || !plan->kept[it->buffer])
            memcpy(ct_harness_buffers[it->buffer] + it->offset, input, it->size);
}

/* Where buffers overlap, a public input wins over a secret, as in the symbolic engine. */
static void fill(const uint8_t *secret, const uint8_t *public_input, int with_kept)
{
    for (size_t i = 0; i < opened.buffers.count; i++)
        if (with_kept || !plan->kept[i])
            memcpy(opened.buffers.items[i].data, as_opened[i], opened.buffers.items[i].size);
    scatter(plan->secrets, secret, with_kept);
    scatter(plan->publics, public_input, with_kept);
}

static void load(const uint8_t *secret, const uint8_t *public_input)
{
    fill(secret, public_input, 1);
    inputs_loaded = 1;
    drawn = 0;
}

static void reload(const uint8_t *secret, const uint8_t *public_input)
{
    fill(secret, public_input, 0);
}

/* Starts over at the end of the buffer. Volatile, so that no secret passes through libc. */
int ct_harness_draw(void *data, size_t size)
{
    if (!inputs_loaded || plan->random_buffer < 0)
        return 0;
    for (size_t i = 0; i < size; i++) {
        if (drawn == plan->buffers[plan->random_buffer].size)
            drawn = 0;
        ((volatile uint8_t *)data)[i] = ct_harness_buffers[plan->random_buffer][drawn++];
    }
    return 1;
}

__attribute__((noinline)) void ct_check_declassify(const void *data, size_t size, const char *note)
{
    if (on_declassify != NULL)
        on_declassify(data, size, note);
}

static void assert_backend(const char *wanted)
{
    const char *current = ct_harness_backends.current();
    if (current == NULL || strcmp(current, wanted) != 0)
        ct_harness_fail("another backend ran than the one that was forced: ",
                        current ? current : "none");
}

static long milliseconds(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void ct_harness_fork_if_asked(int argc, char **argv, char **environment)
{
    /* One random bit is the same in all of them once in 2^15 runs. Slow code gets fewer: 2^-24 for
     * a byte. */
    enum { MOST_FORKS = 16, FEWEST_FORKS = 4, MILLISECONDS = 500 };
    (void)argc, (void)argv;
    while (*environment != NULL && strcmp(*environment, "CT_CHECK_FORKS=1") != 0)
        environment++;
    if (*environment == NULL)
        return;
    forks = mmap(NULL, sizeof *forks, PROT_READ | PROT_WRITE,
                 MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (forks == MAP_FAILED)
        ct_harness_fail("out of memory", "");
    /* The first malloc draws a guard of its own, which is no secret. */
    void *volatile first = malloc(1);
    free(first);

    const long end = milliseconds() + MILLISECONDS;
    for (int i = 1; i <= MOST_FORKS && (i <= FEWEST_FORKS || milliseconds() < end); i++) {
        forks->running = i;
        const pid_t child = fork();
        if (child == 0)
            return;
        int status = 0;
        forks->failed |= child < 0 || waitpid(child, &status, 0) != child || status != 0;
    }
    forks->running = 0;
}

static void (*const before_constructors)(int, char **, char **)
    __attribute__((section(".preinit_array"), used)) = ct_harness_fork_if_asked;

/* Linked with --wrap=main, so that the code under test may have a main of its own. */
int __wrap_main(int argc, char **argv)
{
    if (argc == 1 && ct_harness_run_alone != NULL)
        ct_harness_run_alone(&on_declassify);
    if (argc < 3)
        ct_harness_fail("usage: harness DRIVER.so BACKEND [arguments]", "");
    (void)prctl(PR_SET_PDEATHSIG, SIGKILL);
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    ct_harness_find_requests();
    ct_harness_answer_requests(1);

    void *driver = dlopen(argv[1], RTLD_NOW);
    __typeof__(ct_driver) *drive = driver ? (__typeof__(drive))dlsym(driver, "ct_driver") : NULL;
    if (drive == NULL)
        ct_harness_fail("cannot load the driver: ", dlerror());

    const char *backend = argv[2];
    if (backend[0] != '\0') {
        if (ct_harness_backends.force == NULL || ct_harness_backends.force(backend) != 0)
            ct_harness_fail("cannot force the backend ", backend);
        assert_backend(backend);
    }
    const ct_harness harness = {
        .open = open_case,
        .load = load,
        .reload = reload,
        .answer_requests = ct_harness_answer_requests,
        .marks = ct_harness_marks,
        .declassify = ct_check_declassify,
        .on_declassify = &on_declassify,
        .on_mark = &ct_harness_on_mark,
        .marked = &ct_harness_marked,
        .run_to_mark = ct_harness_run_to_mark,
        .resume = ct_harness_resume,
        .forks = forks,
        .backend_name = ct_harness_backends.name,
        .backend_use = ct_harness_backends.use,
    };
    if (drive(&harness, argc - 3, argv + 3) != 0)
        return CT_EXIT_FAILED;
    if (backend[0] != '\0')
        assert_backend(backend);
    return CT_EXIT_DONE;
}
