#include "baseline.h"

#include <stdbool.h>
#include <string.h>

#include "ct25519.h"

static uint8_t secrets[INPUTS][32], peers[INPUTS][32], messages[INPUTS][64];
static uint8_t publics[INPUTS][32], signatures[INPUTS][64];
static ct25519_ed25519_key keys[INPUTS];
static ct25519_ed25519_batch_item items[INPUTS];

static void make_inputs(void)
{
    for (int i = 0; i < INPUTS; i++) {
        memset(secrets[i], i, 32);
        memset(messages[i], i, 64);
        ct25519_x25519_public(peers[(i + INPUTS - 1) % INPUTS], secrets[i]);
        ct25519_ed25519_key_from_seed(&keys[i], secrets[i]);
        ct25519_ed25519_public(publics[i], &keys[i]);
        ct25519_ed25519_sign(signatures[i], &keys[i], messages[i], 64);
        items[i] = (ct25519_ed25519_batch_item){signatures[i], publics[i], messages[i], 64};
    }
}

#define EACH_INPUT(name, ...)                                                                      \
    if (strcmp(operation, name) == 0) {                                                            \
        for (int i = 0; i < INPUTS; i++) {                                                         \
            __VA_ARGS__;                                                                           \
        }                                                                                          \
        return status;                                                                             \
    }

/* A key is made, its public half is read and it is wiped, as in the bindings. */
int baseline_run(const char *operation)
{
    static bool ready;
    static uint8_t shared[INPUTS][32];
    uint8_t out[64];
    ct25519_ed25519_key key;
    int status = 0;

    if (!ready)
        make_inputs();
    ready = true;

    EACH_INPUT("X25519 key", status |= ct25519_x25519_generate(out, out + 32);
               ct25519_wipe(out + 32, 32))
    EACH_INPUT("X25519 shared", status |= ct25519_x25519(out, secrets[i], peers[i]))
    EACH_INPUT("Ed25519 key", status |= ct25519_ed25519_key_generate(&key);
               ct25519_ed25519_public(out, &key); ct25519_ed25519_key_wipe(&key))
    EACH_INPUT("sign", ct25519_ed25519_sign(out, &keys[i], messages[i], 64))
    EACH_INPUT("verify",
               status |= ct25519_ed25519_verify(signatures[i], publics[i], messages[i], 64))
    EACH_INPUT("verify, cofactorless",
               status |= ct25519_ed25519_verify_as(CT25519_RULES_OPENSSL, signatures[i], publics[i],
                                                   messages[i], 64))
    if (strcmp(operation, "X25519 batch") == 0)
        return ct25519_x25519_batch(shared[0], secrets[0], peers[0], INPUTS);
    if (strcmp(operation, "verify batch") == 0)
        return ct25519_ed25519_verify_batch(CT25519_RULES_DEFAULT, NULL, items, INPUTS);
    return -1;
}
