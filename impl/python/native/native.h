/* What the files of the extension ct25519._native share. _native.pyi lists its functions.
 *
 * The package's Python checks arguments and words the errors. Types and sizes are checked again
 * here only to keep memory safe. Inputs are bytes or Secrets, which never change, so they can be
 * read while the GIL is released. */
#ifndef CT25519_PYTHON_NATIVE_H
#define CT25519_PYTHON_NATIVE_H

#define Py_LIMITED_API 0x030b0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <errno.h>
#include <stdbool.h>
#include <string.h>

#include "ct25519.h"

#define WITHOUT_GIL(statement)                                                                     \
    do {                                                                                           \
        PyThreadState *const saved = PyEval_SaveThread();                                          \
        statement;                                                                                 \
        PyEval_RestoreThread(saved);                                                               \
    } while (0)

/* Starts a function of `module` that takes exactly `count` arguments, as `args`. Python's own
 * parser of arguments would double the cost of a call. */
#define FUNCTION(name, count)                                                                      \
    static PyObject *name##_body(PyObject *module, PyObject *const *args);                         \
    static PyObject *name(PyObject *module, PyObject *const *args, Py_ssize_t given)               \
    {                                                                                              \
        return given == (count) ? name##_body(module, args)                                        \
                                : PyErr_Format(PyExc_TypeError, "expected %d arguments", count);   \
    }                                                                                              \
    static PyObject *name##_body(__attribute__((unused)) PyObject *module,                         \
                                 __attribute__((unused)) PyObject *const *args)

#define ENTRY(name) {#name, (PyCFunction)(void (*)(void))(name), METH_FASTCALL, NULL}

extern PyMethodDef x25519_functions[], ed25519_functions[];

/* ---- Secrets ---- */

typedef enum { X25519, ED25519 } algorithm;

typedef struct {
    PyObject base;
    algorithm algorithm;
    bool has_pub; /* a loaded X25519 key computes it only when asked */
    uint8_t pub[32];
    union {
        uint8_t x25519[32];
        ct25519_ed25519_key ed25519;
    } key;
} secret;

/* The module's state is this type. */
static inline PyTypeObject **secret_type(PyObject *module)
{
    return (PyTypeObject **)PyModule_GetState(module);
}

static inline secret *new_secret(PyObject *module, algorithm wanted)
{
    secret *const made = PyObject_New(secret, *secret_type(module));
    if (made) {
        made->algorithm = wanted;
        made->has_pub = false;
    }
    return made;
}

/* ---- Arguments. Each of these returns null once it has raised an error. ---- */

static inline const secret *as_secret(PyObject *module, PyObject *object, algorithm wanted)
{
    if (Py_TYPE(object) == *secret_type(module) && ((secret *)object)->algorithm == wanted)
        return (secret *)object;
    PyErr_SetString(PyExc_TypeError, "expected a secret of this algorithm");
    return NULL;
}

static inline const uint8_t *as_bytes(PyObject *object, size_t *len)
{
    char *bytes;
    Py_ssize_t size;

    if (PyBytes_AsStringAndSize(object, &bytes, &size))
        return NULL;
    *len = (size_t)size;
    return (uint8_t *)bytes;
}

static inline const uint8_t *as_sized(PyObject *object, size_t size)
{
    size_t len;
    const uint8_t *const bytes = as_bytes(object, &len);

    if (!bytes || len == size)
        return bytes;
    PyErr_Format(PyExc_ValueError, "expected %zu bytes, not %zu", size, len);
    return NULL;
}

/* Takes any contiguous buffer, so that a key in a bytearray never has to become bytes. */
static inline secret *load_secret(PyObject *module, PyObject *bytes, algorithm wanted)
{
    Py_buffer view;
    secret *made = NULL;

    if (PyObject_GetBuffer(bytes, &view, PyBUF_SIMPLE))
        return NULL;
    if (view.len == 32)
        made = new_secret(module, wanted);
    else
        PyErr_SetString(PyExc_ValueError, "expected 32 bytes");
    if (made)
        memcpy(&made->key, view.buf, 32);
    PyBuffer_Release(&view);
    return made;
}

/* ---- Results ---- */

static inline PyObject *bytes_of(const uint8_t *bytes, Py_ssize_t size)
{
    return PyBytes_FromStringAndSize((const char *)bytes, size);
}

/* For a secret of 32 bytes on the stack. */
static inline PyObject *take_secret_bytes(uint8_t bytes[32])
{
    PyObject *const copy = bytes_of(bytes, 32);
    ct25519_wipe(bytes, 32);
    return copy;
}

/* For a secret whose `pub` has just been filled in. */
static inline PyObject *with_pub(secret *made)
{
    made->has_pub = true;
    return (PyObject *)made;
}

static inline PyObject *no_randomness(secret *made)
{
    const int cause = errno;
    PyObject *const details = Py_BuildValue(
        "(iN)", cause,
        PyUnicode_FromFormat("the operating system gave no randomness: %s", strerror(cause)));

    Py_DECREF((PyObject *)made);
    if (details)
        PyErr_SetObject(PyExc_OSError, details);
    Py_XDECREF(details);
    return NULL;
}

#endif
