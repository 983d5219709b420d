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

FUNCTION(ed25519_generate, 0)
{
    secret *const made = new_secret(module, ED25519);
    int status;

    if (!made)
        return NULL;
    WITHOUT_GIL(status = ct25519_ed25519_key_generate(&made->key.ed25519));
    if (status)
        return no_randomness(made);
    ct25519_ed25519_public(made->pub, &made->key.ed25519);
    return with_pub(made);
}

FUNCTION(ed25519_load, 1)
{
    secret *const made = load_secret(module, args[0], ED25519);

    if (!made)
        return NULL;
    WITHOUT_GIL(ct25519_ed25519_key_from_seed(&made->key.ed25519, made->key.ed25519.opaque));
    ct25519_ed25519_public(made->pub, &made->key.ed25519);
    return with_pub(made);
}

/* Takes the secret, the message, the context and whether it is prehashed. */
FUNCTION(ed25519_sign, 4)
{
    int status;
    message m;
    uint8_t sig[64];

    const secret *const held = as_secret(module, args[0], ED25519);
    if (!held || !as_message(&m, args[1], args[2], args[3] == Py_True))
        return NULL;
    WITHOUT_GIL(status = sign(sig, &held->key.ed25519, &m));
    if (status)
        return PyErr_Format(PyExc_ValueError, "the context cannot be %zu bytes", m.context_len);
    return bytes_of(sig, 64);
}

/* Takes the rules, the signature, the key, the message, the context and whether it is prehashed. */
FUNCTION(ed25519_verify, 6)
{
    int status;
    message m;

    const ct25519_rules rules = (ct25519_rules)PyLong_AsLong(args[0]);
    if (PyErr_Occurred())
        return NULL;
    const uint8_t *const sig = as_sized(args[1], 64);
    const uint8_t *const pub = sig ? as_sized(args[2], 32) : NULL;
    if (!pub || !as_message(&m, args[3], args[4], args[5] == Py_True))
        return NULL;
    WITHOUT_GIL(status = verify(rules, sig, pub, &m));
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

/* Takes the rules, and a tuple of the items' fields. */
FUNCTION(ed25519_verify_batch, 2)
{
    PyObject *result = NULL;
    int status;
    Py_ssize_t filled = 0;

    const ct25519_rules rules = (ct25519_rules)PyLong_AsLong(args[0]);
    const Py_ssize_t count = PyTuple_Size(args[1]) / 3;
    if (PyErr_Occurred())
        return NULL;
    /* The items, then a byte for each verdict. */
    ct25519_ed25519_batch_item *const items = PyMem_Calloc((size_t)count, sizeof *items + 1);
    if (!items)
        return PyErr_NoMemory();
    uint8_t *const valid = (uint8_t *)(items + count);

    while (filled < count && as_batch_item(&items[filled], args[1], 3 * filled))
        filled++;
    if (filled == count) {
        WITHOUT_GIL(status = ct25519_ed25519_verify_batch(rules, valid, items, (size_t)count));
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

/* Takes the rules and the key. */
FUNCTION(ed25519_prepare, 2)
{
    int status;

    const ct25519_rules rules = (ct25519_rules)PyLong_AsLong(args[0]);
    if (PyErr_Occurred())
        return NULL;
    const uint8_t *const pub = as_sized(args[1], 32);
    if (!pub)
        return NULL;
    ct25519_ed25519_prepared *const prepared = PyMem_Malloc(sizeof *prepared);
    if (!prepared)
        return PyErr_NoMemory();

    WITHOUT_GIL(status = ct25519_ed25519_prepare(prepared, rules, pub));
    PyObject *const capsule = status ? NULL : PyCapsule_New(prepared, PREPARED, free_prepared);
    if (!capsule)
        PyMem_Free(prepared);
    return status ? Py_NewRef(Py_None) : capsule;
}

/* Takes the signature, the prepared key and the message. */
FUNCTION(ed25519_verify_prepared, 3)
{
    size_t len;
    int status;

    const ct25519_ed25519_prepared *const prepared = PyCapsule_GetPointer(args[1], PREPARED);
    const uint8_t *const sig = prepared ? as_sized(args[0], 64) : NULL;
    const uint8_t *const msg = sig ? as_bytes(args[2], &len) : NULL;
    if (!msg)
        return NULL;
    WITHOUT_GIL(status = ct25519_ed25519_verify_prepared(sig, prepared, msg, len));
    return PyBool_FromLong(status == 0);
}

FUNCTION(ed25519_to_x25519, 1)
{
    const secret *const held = as_secret(module, args[0], ED25519);
    secret *const made = held ? new_secret(module, X25519) : NULL;
    if (made)
        ct25519_ed25519_key_to_x25519(made->key.x25519, &held->key.ed25519);
    return (PyObject *)made;
}

FUNCTION(ed25519_public_to_x25519, 1)
{
    uint8_t converted[32];
    int status;

    const uint8_t *const pub = as_sized(args[0], 32);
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
