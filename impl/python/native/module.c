/* The module, its type of secrets, and the functions that serve both algorithms. */
#include "native.h"

static secret *as_any_secret(PyObject *module, PyObject *object)
{
    if (Py_TYPE(object) == *secret_type(module))
        return (secret *)object;
    PyErr_SetString(PyExc_TypeError, "expected a secret");
    return NULL;
}

FUNCTION(private_bytes, 1)
{
    const secret *const held = as_any_secret(module, args[0]);
    uint8_t seed[32];

    if (!held)
        return NULL;
    if (held->algorithm == X25519)
        return bytes_of(held->key.x25519, 32);
    ct25519_ed25519_seed(seed, &held->key.ed25519);
    return take_secret_bytes(seed);
}

FUNCTION(public_bytes, 1)
{
    secret *const held = as_any_secret(module, args[0]);
    uint8_t pub[32];

    if (!held)
        return NULL;
    if (!held->has_pub) {
        WITHOUT_GIL(ct25519_x25519_public(pub, held->key.x25519));
        memcpy(held->pub, pub, 32);
        held->has_pub = true;
    }
    return bytes_of(held->pub, 32);
}

FUNCTION(backend, 0)
{
    return PyUnicode_FromString(ct25519_backend());
}

FUNCTION(backend_name, 1)
{
    const size_t index = PyLong_AsSize_t(args[0]);
    if (PyErr_Occurred())
        return NULL;
    return Py_BuildValue("z", ct25519_backend_name(index));
}

FUNCTION(backend_use, 1)
{
    const char *const name = PyUnicode_AsUTF8AndSize(args[0], NULL);
    if (PyErr_Occurred())
        return NULL;
    return PyBool_FromLong(ct25519_backend_use(name) == 0);
}

static void free_secret(PyObject *object)
{
    PyObject *const type = (PyObject *)Py_TYPE(object);
    secret *const held = (secret *)object;

    ct25519_wipe(&held->key, sizeof held->key);
    PyObject_Free(object);
    Py_DECREF(type);
}

static int fill_module(PyObject *module)
{
    static PyType_Slot slots[] = {{Py_tp_dealloc, free_secret}, {0, NULL}};
    static PyType_Spec spec = {
        .name = "ct25519._native.Secret",
        .basicsize = sizeof(secret),
        .flags = Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
        .slots = slots,
    };

    if (PyModule_AddFunctions(module, x25519_functions) ||
        PyModule_AddFunctions(module, ed25519_functions))
        return -1;
    *secret_type(module) = (PyTypeObject *)PyType_FromSpec(&spec);
    return *secret_type(module) ? PyModule_AddType(module, *secret_type(module)) : -1;
}

static void free_module(void *module)
{
    Py_XDECREF((PyObject *)*secret_type(module));
}

static PyMethodDef functions[] = {
    ENTRY(private_bytes), ENTRY(public_bytes), ENTRY(backend),
    ENTRY(backend_name),  ENTRY(backend_use),  {NULL, NULL, 0, NULL},
};

PyMODINIT_FUNC PyInit__native(void)
{
    static PyModuleDef_Slot slots[] = {{Py_mod_exec, fill_module}, {0, NULL}};
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT,
        .m_name = "ct25519._native",
        .m_size = sizeof(PyTypeObject *),
        .m_methods = functions,
        .m_slots = slots,
        .m_free = free_module,
    };

    return PyModuleDef_Init(&definition);
}
