/* X25519 for Python. */
#include "native.h"

FUNCTION(x25519_load)
{
    return (PyObject *)load_secret(module, args, X25519);
}

FUNCTION(x25519_generate)
{
    secret *const made = new_secret(module, X25519);
    uint8_t pub[32];
    int status;

    (void)args;
    if (!made)
        return NULL;
    WITHOUT_GIL(status = ct25519_x25519_generate(pub, made->key.x25519));
    return status ? no_randomness(made) : key_pair(made, pub);
}

FUNCTION(x25519_public)
{
    PyObject *object;
    uint8_t pub[32];

    if (!PyArg_ParseTuple(args, "O", &object))
        return NULL;
    const secret *const held = as_secret(module, object, X25519);
    if (!held)
        return NULL;
    WITHOUT_GIL(ct25519_x25519_public(pub, held->key.x25519));
    return bytes_of(pub, 32);
}

FUNCTION(x25519)
{
    PyObject *object, *peer_object;
    uint8_t shared[32];
    int status;

    if (!PyArg_ParseTuple(args, "OO", &object, &peer_object))
        return NULL;
    const secret *const held = as_secret(module, object, X25519);
    const uint8_t *const peer = held ? as_sized(peer_object, 32) : NULL;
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

FUNCTION(x25519_batch)
{
    PyObject *objects, *peers_object, *result = NULL;
    Py_ssize_t copied = 0;

    if (!PyArg_ParseTuple(args, "O!O", &PyTuple_Type, &objects, &peers_object))
        return NULL;
    const Py_ssize_t count = PyTuple_Size(objects);
    const uint8_t *const peers = as_sized(peers_object, 32 * (size_t)count);
    if (!peers)
        return NULL;
    uint8_t *const slots = PyMem_Calloc((size_t)count, 32);
    if (!slots)
        return PyErr_NoMemory();

    for (; copied < count; copied++) {
        const secret *const held = as_secret(module, PyTuple_GetItem(objects, copied), X25519);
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
    ENTRY(x25519_generate), ENTRY(x25519_load),  ENTRY(x25519_public),
    ENTRY(x25519),          ENTRY(x25519_batch), {NULL, NULL, 0, NULL},
};
