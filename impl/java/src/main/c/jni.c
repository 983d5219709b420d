/* The methods of Native.java, which documents them.
 *
 * Arrays are copied in, never used in place: a message that another thread changed while it was
 * being signed could reveal the key. The JVM checks the bounds of each copy. */
#include <jni.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/random.h>

#include "ct25519.h"

#define METHOD(result, name, ...)                                                                  \
    JNIEXPORT result JNICALL Java_ct25519_Native_##name(                                           \
        __attribute__((unused)) JNIEnv *env, __attribute__((unused)) jclass unused, ##__VA_ARGS__)

/* A private key. Java holds its address. */
typedef struct {
    uint8_t bytes[32];            /* the X25519 secret or the Ed25519 seed */
    ct25519_ed25519_key expanded; /* for Ed25519 */
} secret;

static secret *at(jlong address)
{
    return (secret *)(intptr_t)address;
}

static void throw_out_of_memory(JNIEnv *env)
{
    const jclass error = (*env)->FindClass(env, "java/lang/OutOfMemoryError");
    if (error)
        (*env)->ThrowNew(env, error, "ct25519 has no native memory");
}

/* Returns false once the JVM has raised an exception. */
static bool copy_in(JNIEnv *env, uint8_t *to, jbyteArray from, jsize len)
{
    (*env)->GetByteArrayRegion(env, from, 0, len, (jbyte *)to);
    return !(*env)->ExceptionCheck(env);
}

static void copy_out(JNIEnv *env, jbyteArray to, const uint8_t *from, jsize len)
{
    (*env)->SetByteArrayRegion(env, to, 0, len, (const jbyte *)from);
}

/* ---- Private keys ---- */

METHOD(jlong, allocate)
{
    secret *const made = calloc(1, sizeof *made);
    if (!made)
        throw_out_of_memory(env);
    return (jlong)(intptr_t)made;
}

METHOD(void, free, jlong address)
{
    ct25519_wipe(at(address), sizeof(secret));
    free(at(address));
}

METHOD(void, write, jlong address, jbyteArray bytes)
{
    (*env)->GetByteArrayRegion(env, bytes, 0, 32, (jbyte *)at(address)->bytes);
}

METHOD(jboolean, randomize, jlong address)
{
    return getentropy(at(address)->bytes, 32) == 0;
}

METHOD(void, read, jlong address, jbyteArray bytes)
{
    copy_out(env, bytes, at(address)->bytes, 32);
}

/* ---- X25519 ---- */

METHOD(void, x25519Public, jlong address, jbyteArray out)
{
    uint8_t pub[32];

    ct25519_x25519_public(pub, at(address)->bytes);
    copy_out(env, out, pub, 32);
}

METHOD(jboolean, x25519, jlong address, jbyteArray peer_array, jbyteArray out)
{
    uint8_t peer[32], shared[32];

    if (!copy_in(env, peer, peer_array, 32))
        return false;
    const int status = ct25519_x25519(shared, at(address)->bytes, peer);
    copy_out(env, out, shared, 32);
    ct25519_wipe(shared, 32);
    return status == 0;
}

/* ---- Ed25519 ---- */

/* A copy of what is signed. A context, or a digest in place of the message, selects a variant. */
typedef struct {
    uint8_t *bytes; /* `short_bytes`, or on the heap */
    uint8_t short_bytes[1024], context[255];
    size_t len, context_len;
} message;

static void release(message *m)
{
    ct25519_wipe(m->bytes, m->len);
    if (m->bytes != m->short_bytes)
        free(m->bytes);
}

/* After success, the caller releases the message. */
static bool copy_message(JNIEnv *env, message *m, jbyteArray bytes, jsize len, jbyteArray context)
{
    m->context_len = context ? (size_t)(*env)->GetArrayLength(env, context) : 0;
    if (m->context_len > sizeof m->context ||
        (context && !copy_in(env, m->context, context, (jsize)m->context_len)))
        return false;

    m->len = (size_t)len;
    m->bytes = m->len <= sizeof m->short_bytes ? m->short_bytes : malloc(m->len);
    if (!m->bytes) {
        throw_out_of_memory(env);
        return false;
    }
    if (copy_in(env, m->bytes, bytes, len))
        return true;
    release(m);
    return false;
}

METHOD(void, ed25519Expand, jlong address, jbyteArray out)
{
    secret *const key = at(address);
    uint8_t pub[32];

    ct25519_ed25519_key_from_seed(&key->expanded, key->bytes);
    ct25519_ed25519_public(pub, &key->expanded);
    copy_out(env, out, pub, 32);
}

METHOD(jboolean, ed25519Sign, jlong address, jbyteArray bytes, jint len, jbyteArray context,
       jboolean prehashed, jbyteArray out)
{
    const ct25519_ed25519_key *const key = &at(address)->expanded;
    uint8_t sig[64];
    message m;
    int status = 0;

    if (!copy_message(env, &m, bytes, prehashed ? 64 : len, context))
        return false;
    if (prehashed)
        status = ct25519_ed25519ph_sign(sig, key, m.bytes, m.context, m.context_len);
    else if (context)
        status = ct25519_ed25519ctx_sign(sig, key, m.bytes, m.len, m.context, m.context_len);
    else
        ct25519_ed25519_sign(sig, key, m.bytes, m.len);
    release(&m);
    copy_out(env, out, sig, 64);
    return status == 0;
}

METHOD(jboolean, ed25519Verify, jint number, jbyteArray sig_array, jbyteArray pub_array,
       jbyteArray bytes, jint len, jbyteArray context, jboolean prehashed)
{
    const ct25519_rules rules = (ct25519_rules)number;
    uint8_t sig[64], pub[32];
    message m;
    int status;

    if (!copy_in(env, sig, sig_array, 64) || !copy_in(env, pub, pub_array, 32) ||
        !copy_message(env, &m, bytes, prehashed ? 64 : len, context))
        return false;
    if (prehashed)
        status = ct25519_ed25519ph_verify(rules, sig, pub, m.bytes, m.context, m.context_len);
    else if (context)
        status =
            ct25519_ed25519ctx_verify(rules, sig, pub, m.bytes, m.len, m.context, m.context_len);
    else
        status = ct25519_ed25519_verify_as(rules, sig, pub, m.bytes, m.len);
    release(&m);
    return status == 0;
}

METHOD(jboolean, isOnCurve, jbyteArray point_array)
{
    uint8_t point[32];

    return copy_in(env, point, point_array, 32) &&
           ct25519_ed25519_check_public(CT25519_RULES_ZIP215, point) == 0;
}

METHOD(jstring, backend)
{
    return (*env)->NewStringUTF(env, ct25519_backend());
}
