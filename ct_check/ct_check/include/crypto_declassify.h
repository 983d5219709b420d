/* SUPERCOP's interface, for code that does not bring its own copy. */
#ifndef CT_CHECK_CRYPTO_DECLASSIFY_H
#define CT_CHECK_CRYPTO_DECLASSIFY_H

#ifdef __cplusplus
extern "C"
#endif
    void
    crypto_declassify(void *data, unsigned long long size);

#endif
