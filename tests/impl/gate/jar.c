/* Calls the jar's native methods as a JVM would, for the targets of jar.toml. Here a Java array is
 * a plain pointer to its bytes. */
#include <jni.h>
#include <stdint.h>
#include <string.h>

#define NATIVE(name) Java_ct25519_Native_##name

jlong NATIVE(allocate)(JNIEnv *, jclass);
void NATIVE(free)(JNIEnv *, jclass, jlong);
void NATIVE(write)(JNIEnv *, jclass, jlong, jbyteArray);
void NATIVE(read)(JNIEnv *, jclass, jlong, jbyteArray);
void NATIVE(x25519Public)(JNIEnv *, jclass, jlong, jbyteArray);
jboolean NATIVE(x25519)(JNIEnv *, jclass, jlong, jbyteArray, jbyteArray);
void NATIVE(ed25519Expand)(JNIEnv *, jclass, jlong, jbyteArray);
jboolean NATIVE(ed25519Sign)(JNIEnv *, jclass, jlong, jbyteArray, jint, jbyteArray, jboolean,
                             jbyteArray);

static void get_region(JNIEnv *env, jbyteArray array, jsize start, jsize len, jbyte *to)
{
    (void)env;
    memcpy(to, (jbyte *)array + start, (size_t)len);
}

static void set_region(JNIEnv *env, jbyteArray array, jsize start, jsize len, const jbyte *from)
{
    (void)env;
    memcpy((jbyte *)array + start, from, (size_t)len);
}

/* Only a context is asked for its length. */
static jsize context_length(JNIEnv *env, jarray array)
{
    (void)env, (void)array;
    return 8;
}

static jboolean has_exception(JNIEnv *env)
{
    (void)env;
    return JNI_FALSE;
}

static const struct JNINativeInterface_ functions = {
    .GetByteArrayRegion = get_region,
    .SetByteArrayRegion = set_region,
    .GetArrayLength = context_length,
    .ExceptionCheck = has_exception,
};
static JNIEnv jvm = &functions;

static jlong load(jbyteArray secret)
{
    const jlong key = NATIVE(allocate)(&jvm, NULL);
    NATIVE(write)(&jvm, NULL, key, secret);
    return key;
}

jboolean java_x25519(jbyteArray pub, jbyteArray shared, jbyteArray copy, jbyteArray secret,
                     jbyteArray peer)
{
    const jlong key = load(secret);
    NATIVE(read)(&jvm, NULL, key, copy);
    NATIVE(x25519Public)(&jvm, NULL, key, pub);
    const jboolean contributory = NATIVE(x25519)(&jvm, NULL, key, peer, shared);
    NATIVE(free)(&jvm, NULL, key);
    return contributory;
}

/* Signs in all three variants. */
void java_sign(jbyteArray pub, uint8_t sigs[3][64], jbyteArray seed, jbyteArray msg, jint len,
               jbyteArray context)
{
    const jlong key = load(seed);
    NATIVE(ed25519Expand)(&jvm, NULL, key, pub);
    NATIVE(ed25519Sign)(&jvm, NULL, key, msg, len, NULL, JNI_FALSE, (jbyteArray)sigs[0]);
    NATIVE(ed25519Sign)(&jvm, NULL, key, msg, 64, context, JNI_FALSE, (jbyteArray)sigs[1]);
    NATIVE(ed25519Sign)(&jvm, NULL, key, msg, 64, context, JNI_TRUE, (jbyteArray)sigs[2]);
    NATIVE(free)(&jvm, NULL, key);
}
