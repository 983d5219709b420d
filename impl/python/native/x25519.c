/* X25519 for Python. */
#include "native.h"

FUNCTION(x25519_load, 1)
{
    return (PyObject *)load_secret(module, args[0], X25519);
}

FUNCTION(x25519_generate, 0)
{
    secret *const made = new_secret(module, X25519);
    int status;

    if (!made)
        return NULL;
    WITHOUT_GIL(status = ct25519_x25519_generate(made->pub, made->key.x25519));
    return status ? no_randomness(made) : with_pub(made);
}

/* Takes the secret and the peer's key. */
FUNCTION(x25519, 2)
{
    uint8_t shared[32];
    int status;

    const secret *const held = as_secret(module, args[0], X25519);
    const uint8_t *const peer = held ? as_sized(args[1], 32) : NULL;
    if (!peer)
        return NULL;
    WITHOUT_GIL(status = ct25519_x25519(shared, held->key.x25519, peer));
    return status ? Py_NewRef(Py_None) : take_secret_bytes(shared);
}

/* The list of `count` results of 32 bytes. */
static PyObject *list_of_shared(const uint8_t *shared, Py_ssize_t count)
{
    PyObject *list = PyList_New(count);

    for (Py_ssize_t i = 0; list && i < count; i++) {
        PyObject *const item = bytes_of(shared + 32 * i, 32);
        if (!item || PyList_SetItem(list, i, item))
            Py_CLEAR(list);
    }
    return list;
}

/* Takes a tuple of secrets, and the peers' keys end to end. */
FUNCTION(x25519_batch, 2)
{
    PyObject *result = NULL;
    Py_ssize_t copied = 0;

    const Py_ssize_t count = PyTuple_Size(args[0]);
    if (PyErr_Occurred())
        return NULL;
    const uint8_t *const peers = as_sized(args[1], 32 * (size_t)count);
    if (!peers)
        return NULL;
    uint8_t *const slots = PyMem_Calloc((size_t)count, 32);
    if (!slots)
        return PyErr_NoMemory();

    for (; copied < count; copied++) {
        const secret *const held = as_secret(module, PyTuple_GetItem(args[0], copied), X25519);
        if (!held)
            break;
        memcpy(slots + 32 * copied, held->key.x25519, 32);
    }
    if (copied == count) {
        int status;
        /* The shared secrets replace the private keys. */
        WITHOUT_GIL(status = ct25519_x25519_batch(slots, slots, peers, (size_t)count));
        result = Py_BuildValue("(NN)", list_of_shared(slots, count), PyBool_FromLong(status));
    }
    ct25519_wipe(slots, 32 * (size_t)count);
    PyMem_Free(slots);
    return result;
}

PyMethodDef x25519_functions[] = {
    ENTRY(x25519_generate), ENTRY(x25519_load),    ENTRY(x25519),
    ENTRY(x25519_batch),    {NULL, NULL, 0, NULL},
};
