#include <stdint.h>
#include <stdlib.h>
static const volatile uint8_t table[256] = {1};
int mix(int a, int b) { return a ^ b; }
void compare(uint8_t *out, const uint8_t *secret, const uint8_t *pub)
{
    for (int i = 0; i < 32; i++)
        if (secret[i] != pub[i]) {
            out[0] = 0;
            return;
        }
    out[0] = 1;
}
void lookup(uint8_t *out, const uint8_t *secret, const uint8_t *pub)
{
    out[0] = table[secret[0]] ^ pub[0];
}
void steady(uint8_t *out, const uint8_t *secret, const uint8_t *pub)
{
    out[0] = mix(secret[0], pub[0]);
    if (getenv("DEBUG"))
        out[1] = table[secret[1]];
}
void forgotten(uint8_t *out, const uint8_t *secret)
{
    out[0] = table[secret[3]];
}
