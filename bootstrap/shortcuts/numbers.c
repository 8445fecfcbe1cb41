/* Small ints, to and from Python's objects. */

#define DEFINES_SHORTCUTS
#include "CPy.h"
#include "shortcuts.h"

/* Python shares its ints only up to 256, and most action ids are larger. */
#define LEAST_SHARED (-8)
#define SHARED 8192
static PyObject *shared_ints[SHARED];

CPyTagged unbox_any(PyObject *number) {
    if (PyLong_Check(number)) return CPyTagged_FromObject(number);
    CPy_TypeError("int", number);
    return CPY_INT_TAG;
}

static __attribute__((noinline)) PyObject *box_anew(CPyTagged number, size_t at) {
    PyObject *boxed = CPyTagged_StealAsObject(number);
    if (at < SHARED) shared_ints[at] = Py_NewRef(boxed);
    return boxed;
}

PyObject *box(CPyTagged number) {
    size_t at = untagged(number - 2 * LEAST_SHARED);
    if (unlikely(at >= SHARED || shared_ints[at] == NULL)) return box_anew(number, at);
    return Py_NewRef(shared_ints[at]);
}

PyObject *box_i64(long long number) {
    bool is_shared = number >= LEAST_SHARED && number < LEAST_SHARED + SHARED;
    return is_shared ? box((CPyTagged)number << 1) : PyLong_FromLongLong(number);
}

/* `counts[at] += 1` takes no notice of a list's declared type. */
PyObject *add_in_place(PyObject *left, PyObject *right) {
    if (!is_small(left) || !is_small(right)) return PyNumber_InPlaceAdd(left, right);
    return box_i64((long long)DIGIT(left) + DIGIT(right));
}

PyObject *subtract_in_place(PyObject *left, PyObject *right) {
    if (!is_small(left) || !is_small(right)) return PyNumber_InPlaceSubtract(left, right);
    return box_i64((long long)DIGIT(left) - DIGIT(right));
}
