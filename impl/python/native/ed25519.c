/* Ed25519 for Python. */
#include "native.h"

/* What is signed. A context, or a digest in place of the message, selects a variant. */
typedef struct {
    const uint8_t *bytes, *context;
    size_t len, context_len;
    bool prehashed;
} message;

static bool as_message(message *m, PyObject *bytes, PyObject *context, bool prehashed)
{
    *m = (message){.len = 64, .prehashed = prehashed};
    m->bytes = prehashed ? as_sized(bytes, 64) : as_bytes(bytes, &m->len);
    if (!m->bytes || context == Py_None)
        return m->bytes;
    m->context = as_bytes(context, &m->context_len);
    return m->context;
}

static int sign(uint8_t sig[64], const ct25519_ed25519_key *key, const message *m)
{
    if (m->prehashed)
        return ct25519_ed25519ph_sign(sig, key, m->bytes, m->context, m->context_len);
    if (m->context)
        return ct25519_ed25519ctx_sign(sig, key, m->bytes, m->len, m->context, m->context_len);
    ct25519_ed25519_sign(sig, key, m->bytes, m->len);
    return 0;
}

static int verify(ct25519_rules rules, const uint8_t sig[64], const uint8_t pub[32],
                  const message *m)
{
    if (m->prehashed)
        return ct25519_ed25519ph_verify(rules, sig, pub, m->bytes, m->context, m->context_len);
    if (m->context)
        return ct25519_ed25519ctx_verify(rules, sig, pub, m->bytes, m->len, m->context,
                                         m->context_len);
    return ct25519_ed25519_verify_as(rules, sig, pub, m->bytes, m->len);
}

FUNCTION(ed25519_generate)
{
    secret *const made = new_secret(module, ED25519);
    uint8_t pub[32];
    int status;

    (void)args;
    if (!made)
        return NULL;
    WITHOUT_GIL(status = ct25519_ed25519_key_generate(&made->key.ed25519));
    if (status)
        return no_randomness(made);
    ct25519_ed25519_public(pub, &made->key.ed25519);
    return key_pair(made, pub);
}

FUNCTION(ed25519_load)
{
    secret *const made = load_secret(module, args, ED25519);
    uint8_t pub[32];

    if (!made)
        return NULL;
    WITHOUT_GIL(ct25519_ed25519_key_from_seed(&made->key.ed25519, made->key.ed25519.opaque));
    ct25519_ed25519_public(pub, &made->key.ed25519);
    return key_pair(made, pub);
}

FUNCTION(ed25519_sign)
{
    PyObject *object, *bytes, *context;
    int prehashed, status;
    message m;
    uint8_t sig[64];

    if (!PyArg_ParseTuple(args, "OOOp", &object, &bytes, &context, &prehashed))
        return NULL;
    const secret *const held = as_secret(module, object, ED25519);
    if (!held || !as_message(&m, bytes, context, prehashed))
        return NULL;
    WITHOUT_GIL(status = sign(sig, &held->key.ed25519, &m));
    if (status)
        return PyErr_Format(PyExc_ValueError, "the context cannot be %zu bytes", m.context_len);
    return bytes_of(sig, 64);
}

FUNCTION(ed25519_verify)
{
    PyObject *sig_object, *pub_object, *bytes, *context;
    int rules, prehashed, status;
    message m;

    (void)module;
    if (!PyArg_ParseTuple(args, "iOOOOp", &rules, &sig_object, &pub_object, &bytes, &context,
                          &prehashed))
        return NULL;
    const uint8_t *const sig = as_sized(sig_object, 64);
    const uint8_t *const pub = sig ? as_sized(pub_object, 32) : NULL;
    if (!pub || !as_message(&m, bytes, context, prehashed))
        return NULL;
    WITHOUT_GIL(status = verify((ct25519_rules)rules, sig, pub, &m));
    return PyBool_FromLong(status == 0);
}

/* From three objects in a row of a tuple: signature, public key, message. */
static bool as_batch_item(ct25519_ed25519_batch_item *item, PyObject *fields, Py_ssize_t first)
{
    item->sig = as_sized(PyTuple_GetItem(fields, first), 64);
    item->pub = item->sig ? as_sized(PyTuple_GetItem(fields, first + 1), 32) : NULL;
    item->msg = item->pub ? as_bytes(PyTuple_GetItem(fields, first + 2), &item->len) : NULL;
    return item->msg;
}

FUNCTION(ed25519_verify_batch)
{
    PyObject *fields, *result = NULL;
    int rules, status;
    Py_ssize_t filled = 0;

    (void)module;
    if (!PyArg_ParseTuple(args, "iO!", &rules, &PyTuple_Type, &fields))
        return NULL;
    const Py_ssize_t count = PyTuple_Size(fields) / 3;
    /* The items, then a byte for each verdict. */
    ct25519_ed25519_batch_item *const items = PyMem_Calloc((size_t)count, sizeof *items + 1);
    if (!items)
        return PyErr_NoMemory();
    uint8_t *const valid = (uint8_t *)(items + count);

    while (filled < count && as_batch_item(&items[filled], fields, 3 * filled))
        filled++;
    if (filled == count) {
        WITHOUT_GIL(status = ct25519_ed25519_verify_batch((ct25519_rules)rules, valid, items,
                                                          (size_t)count));
        result = Py_BuildValue("(NN)", bytes_of(valid, count), PyBool_FromLong(status));
    }
    PyMem_Free(items);
    return result;
}

static const char PREPARED[] = "ct25519.prepared";

static void free_prepared(PyObject *capsule)
{
    PyMem_Free(PyCapsule_GetPointer(capsule, PREPARED));
}

FUNCTION(ed25519_prepare)
{
    PyObject *pub_object;
    int rules, status;

    (void)module;
    if (!PyArg_ParseTuple(args, "iO", &rules, &pub_object))
        return NULL;
    const uint8_t *const pub = as_sized(pub_object, 32);
    if (!pub)
        return NULL;
    ct25519_ed25519_prepared *const prepared = PyMem_Malloc(sizeof *prepared);
    if (!prepared)
        return PyErr_NoMemory();

    WITHOUT_GIL(status = ct25519_ed25519_prepare(prepared, (ct25519_rules)rules, pub));
    PyObject *const capsule = status ? NULL : PyCapsule_New(prepared, PREPARED, free_prepared);
    if (!capsule)
        PyMem_Free(prepared);
    return status ? Py_NewRef(Py_None) : capsule;
}

FUNCTION(ed25519_verify_prepared)
{
    PyObject *sig_object, *capsule, *bytes;
    size_t len;
    int status;

    (void)module;
    if (!PyArg_ParseTuple(args, "OOO", &sig_object, &capsule, &bytes))
        return NULL;
    const ct25519_ed25519_prepared *const prepared = PyCapsule_GetPointer(capsule, PREPARED);
    const uint8_t *const sig = prepared ? as_sized(sig_object, 64) : NULL;
    const uint8_t *const msg = sig ? as_bytes(bytes, &len) : NULL;
    if (!msg)
        return NULL;
    WITHOUT_GIL(status = ct25519_ed25519_verify_prepared(sig, prepared, msg, len));
    return PyBool_FromLong(status == 0);
}

FUNCTION(ed25519_to_x25519)
{
    PyObject *object;

    if (!PyArg_ParseTuple(args, "O", &object))
        return NULL;
    const secret *const held = as_secret(module, object, ED25519);
    secret *const made = held ? new_secret(module, X25519) : NULL;
    if (made)
        ct25519_ed25519_key_to_x25519(made->key.x25519, &held->key.ed25519);
    return (PyObject *)made;
}

FUNCTION(ed25519_public_to_x25519)
{
    PyObject *pub_object;
    uint8_t converted[32];
    int status;

    (void)module;
    if (!PyArg_ParseTuple(args, "O", &pub_object))
        return NULL;
    const uint8_t *const pub = as_sized(pub_object, 32);
    if (!pub)
        return NULL;
    WITHOUT_GIL(status = ct25519_ed25519_public_to_x25519(converted, pub));
    return status ? Py_NewRef(Py_None) : bytes_of(converted, 32);
}

PyMethodDef ed25519_functions[] = {
    ENTRY(ed25519_generate),        ENTRY(ed25519_load),         ENTRY(ed25519_sign),
    ENTRY(ed25519_verify),          ENTRY(ed25519_verify_batch), ENTRY(ed25519_prepare),
    ENTRY(ed25519_verify_prepared), ENTRY(ed25519_to_x25519),    ENTRY(ed25519_public_to_x25519),
    {NULL, NULL, 0, NULL},
};
