/* baseline_run for Bench.java. */
#include <jni.h>

#include "baseline.h"

JNIEXPORT jint JNICALL Java_Bench_baseline(JNIEnv *env, jclass unused, jstring operation)
{
    const char *const name = (*env)->GetStringUTFChars(env, operation, NULL);

    (void)unused;
    if (!name)
        return -1;
    const int status = baseline_run(name);
    (*env)->ReleaseStringUTFChars(env, operation, name);
    return status;
}
