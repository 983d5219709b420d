#include "calls.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BATCH = 9, BATCH_BYTES = 32 * BATCH, MESSAGE_BYTES = 317, CONTEXT_BYTES = 7 };

const size_t sample_bytes[SAMPLES] = {
    [SECRET] = 32,
    [PEER] = 32,
    [SECRETS] = BATCH_BYTES,
    [PEERS] = BATCH_BYTES,
    [KEY] = sizeof(ct25519_ed25519_key),
    [PUBLIC] = 32,
    [MESSAGE] = MESSAGE_BYTES,
    [CONTEXT] = CONTEXT_BYTES,
    [DIGEST] = 64,
    [SIGNATURE] = 64,
    [CTX_SIGNATURE] = 64,
    [PH_SIGNATURE] = 64,
};

known_values *known;

#define AS_KEY(bytes) ((ct25519_ed25519_key *)(bytes))
#define FALLIBLE(name, expression)                                                                 \
    static int name(uint8_t *out, inputs in)                                                       \
    {                                                                                              \
        (void)out, (void)in;                                                                       \
        return expression;                                                                         \
    }
#define INFALLIBLE(name, expression) FALLIBLE(name, ((expression), 0))

/* clang-format off */
FALLIBLE(x25519_generate, ct25519_x25519_generate(out, (uint8_t[32]){0}))
INFALLIBLE(x25519_public, ct25519_x25519_public(out, in[0]))
FALLIBLE(x25519, ct25519_x25519(out, in[0], in[1]))
FALLIBLE(x25519_batch, ct25519_x25519_batch(out, in[0], in[1], BATCH))
FALLIBLE(key_generate, ct25519_ed25519_key_generate(AS_KEY(out)))
INFALLIBLE(key_from_seed, ct25519_ed25519_key_from_seed(AS_KEY(out), in[0]))
INFALLIBLE(public_of_key, ct25519_ed25519_public(out, AS_KEY(in[0])))
INFALLIBLE(seed_of_key, ct25519_ed25519_seed(out, AS_KEY(in[0])))
INFALLIBLE(key_wipe, ct25519_ed25519_key_wipe(AS_KEY(out)))
INFALLIBLE(key_to_x25519, ct25519_ed25519_key_to_x25519(out, AS_KEY(in[0])))
FALLIBLE(public_to_x25519, ct25519_ed25519_public_to_x25519(out, in[0]))
FALLIBLE(check_public, ct25519_ed25519_check_public(CT25519_RULES_LIBSODIUM, in[0]))
INFALLIBLE(sign, ct25519_ed25519_sign(out, AS_KEY(in[0]), in[1], MESSAGE_BYTES))
FALLIBLE(ctx_sign, ct25519_ed25519ctx_sign(out, AS_KEY(in[0]), in[1], MESSAGE_BYTES, in[2],
                                           CONTEXT_BYTES))
FALLIBLE(ph_sign, ct25519_ed25519ph_sign(out, AS_KEY(in[0]), in[1], in[2], CONTEXT_BYTES))
FALLIBLE(verify, ct25519_ed25519_verify(in[0], in[1], in[2], MESSAGE_BYTES))
FALLIBLE(verify_as, ct25519_ed25519_verify_as(CT25519_RULES_LIBSODIUM, in[0], in[1], in[2],
                                              MESSAGE_BYTES))
FALLIBLE(ctx_verify, ct25519_ed25519ctx_verify(CT25519_RULES_ZIP215, in[0], in[1], in[2],
                                               MESSAGE_BYTES, in[3], CONTEXT_BYTES))
FALLIBLE(ph_verify, ct25519_ed25519ph_verify(CT25519_RULES_OPENSSL, in[0], in[1], in[2], in[3],
                                             CONTEXT_BYTES))
INFALLIBLE(sha512, ct25519_sha512(out, in[0], MESSAGE_BYTES))
INFALLIBLE(wipe, ct25519_wipe(out, MESSAGE_BYTES))
/* clang-format on */

static int verify_prepared(uint8_t *out, inputs in)
{
    (void)out;
    ct25519_ed25519_prepared prepared;
    return ct25519_ed25519_prepare(&prepared, CT25519_RULES_DEFAULT, in[1]) ||
           ct25519_ed25519_verify_prepared(in[0], &prepared, in[2], MESSAGE_BYTES);
}

/* One signature is for another message, so that the search for it runs too. */
static int verify_batch(uint8_t *out, inputs in)
{
    ct25519_ed25519_batch_item items[BATCH];
    for (size_t i = 0; i < BATCH; i++)
        items[i] =
            (ct25519_ed25519_batch_item){in[0], in[1], in[2], MESSAGE_BYTES - (i == BATCH - 1)};
    return ct25519_ed25519_verify_batch(CT25519_RULES_DEFAULT, NULL, items, BATCH - 1) != 0 ||
           ct25519_ed25519_verify_batch(CT25519_RULES_DEFAULT, out, items, BATCH) != -1;
}

static int sha512_streamed(uint8_t *out, inputs in)
{
    ct25519_sha512_state state;
    ct25519_sha512_init(&state);
    ct25519_sha512_update(&state, in[0], 3);
    ct25519_sha512_update(&state, in[0] + 3, MESSAGE_BYTES - 3);
    ct25519_sha512_final(out, &state);
    return 0;
}

#define CALL(name, ...) {#name, name, __VA_ARGS__}

const call calls[MOST_CALLS] = {
    CALL(x25519_generate, 32, {NONE}, CURVE_ON_SECRETS | RANDOM_OUTPUT),
    CALL(x25519_public, 32, {SECRET}, CURVE_ON_SECRETS),
    CALL(x25519, 32, {SECRET, PEER}, CURVE_ON_SECRETS),
    CALL(x25519_batch, BATCH_BYTES, {SECRETS, PEERS}, CURVE_ON_SECRETS | OVERLAPS_ONLY_EXACTLY),
    CALL(key_generate, sizeof(ct25519_ed25519_key), {NONE}, CURVE_ON_SECRETS | RANDOM_OUTPUT),
    CALL(key_from_seed, sizeof(ct25519_ed25519_key), {SECRET}, CURVE_ON_SECRETS),
    CALL(public_of_key, 32, {KEY}, 0),
    CALL(seed_of_key, 32, {KEY}, COMPUTES_ON_SECRETS),
    CALL(key_wipe, sizeof(ct25519_ed25519_key), {NONE}, 0),
    CALL(key_to_x25519, 32, {KEY}, COMPUTES_ON_SECRETS),
    CALL(public_to_x25519, 32, {PUBLIC}, 0),
    CALL(check_public, 0, {PUBLIC}, 0),
    CALL(sign, 64, {KEY, MESSAGE}, CURVE_ON_SECRETS),
    CALL(ctx_sign, 64, {KEY, MESSAGE, CONTEXT}, CURVE_ON_SECRETS),
    CALL(ph_sign, 64, {KEY, DIGEST, CONTEXT}, CURVE_ON_SECRETS),
    CALL(verify, 0, {SIGNATURE, PUBLIC, MESSAGE}, 0),
    CALL(verify_as, 0, {SIGNATURE, PUBLIC, MESSAGE}, 0),
    CALL(ctx_verify, 0, {CTX_SIGNATURE, PUBLIC, MESSAGE, CONTEXT}, 0),
    CALL(ph_verify, 0, {PH_SIGNATURE, PUBLIC, DIGEST, CONTEXT}, 0),
    CALL(verify_prepared, 0, {SIGNATURE, PUBLIC, MESSAGE}, 0),
    CALL(verify_batch, BATCH, {SIGNATURE, PUBLIC, MESSAGE}, NEVER_OVERLAPS),
    CALL(sha512, 64, {MESSAGE}, COMPUTES_ON_SECRETS),
    CALL(sha512_streamed, 64, {MESSAGE}, COMPUTES_ON_SECRETS),
    CALL(wipe, MESSAGE_BYTES, {NONE}, 0),
};

#define SAMPLES_OF(subject)                                                                        \
    ((inputs){known->samples[(subject)->in[0]], known->samples[(subject)->in[1]],                  \
              known->samples[(subject)->in[2]], known->samples[(subject)->in[3]]})

static void compute_known_values(void)
{
    uint8_t(*const s)[MOST_BYTES] = known->samples;

    REQUIRE(ct25519_backend_use("portable") == 0, "set-up");
    for (size_t i = 0; i < SAMPLES; i++)
        for (size_t j = 0; j < MOST_BYTES; j++)
            s[i][j] = (uint8_t)(31 * i + j * j / 3);
    key_from_seed(s[KEY], (inputs){s[SECRET]});
    public_of_key(s[PUBLIC], (inputs){s[KEY]});
    sign(s[SIGNATURE], (inputs){s[KEY], s[MESSAGE]});
    ctx_sign(s[CTX_SIGNATURE], (inputs){s[KEY], s[MESSAGE], s[CONTEXT]});
    ph_sign(s[PH_SIGNATURE], (inputs){s[KEY], s[DIGEST], s[CONTEXT]});
    for (const call *subject = calls; subject->name; subject++)
        REQUIRE(subject->run(known->outputs[subject - calls], SAMPLES_OF(subject)) == 0,
                subject->name);
}

void in_child(void (*work)(void))
{
    int status;
    const pid_t child = fork();
    if (child == 0) {
        work();
        exit(0);
    }
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
        errx(1, "a child process failed");
}

void learn_known_values(void)
{
    known = mmap(NULL, sizeof *known, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (known == MAP_FAILED)
        err(1, "mmap");
    in_child(compute_known_values);
}

void check_call(const call *subject, uint8_t *out, inputs in)
{
    REQUIRE(subject->run(out, in) == 0, subject->name);
    const bool same = memcmp(out, known->outputs[subject - calls], subject->out_bytes) == 0;
    REQUIRE(same == !(subject->traits & RANDOM_OUTPUT), subject->name);
}

void check_call_on_samples(const call *subject)
{
    uint8_t out[MOST_BYTES];
    memset(out, 0xa5, sizeof out);
    check_call(subject, out, SAMPLES_OF(subject));
}
