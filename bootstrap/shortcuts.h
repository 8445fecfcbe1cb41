/* Inline forms of the calls that compiled rules make most: a third of their time went to calling
   into Python for a list's item or a small number. Each does the usual case itself, and leaves any
   other, and every error, to the function whose name it takes. */

#if !defined(STARHALL_SHORTCUTS) && !defined(Py_GIL_DISABLED)
#define STARHALL_SHORTCUTS

#define SHORTCUT static inline __attribute__((always_inline, unused))
#define DETOUR static __attribute__((noinline, unused))

/* mypyc keeps a small int as twice its value, and a large one as an odd address. */
SHORTCUT bool is_within(PyObject *list, CPyTagged index) {
    return likely((index >> 1 | index << (8 * sizeof index - 1)) < (size_t)PyList_GET_SIZE(list));
}

/* Odd for anything but a small int. */
SHORTCUT CPyTagged small(PyObject *number) {
    return PyLong_CheckExact(number) ? CPyTagged_BorrowFromObject(number) : CPY_INT_TAG;
}

SHORTCUT PyObject *borrow_item(PyObject *list, CPyTagged index) {
    return is_within(list, index) ? PyList_GET_ITEM(list, index >> 1)
                                  : CPyList_GetItemBorrow(list, index);
}

SHORTCUT PyObject *get_item(PyObject *list, CPyTagged index) {
    return is_within(list, index) ? Py_NewRef(PyList_GET_ITEM(list, index >> 1))
                                  : CPyList_GetItem(list, index);
}

SHORTCUT bool set_item(PyObject *list, CPyTagged index, PyObject *item) {
    if (!is_within(list, index)) return CPyList_SetItem(list, index, item);
    PyObject *old = PyList_GET_ITEM(list, index >> 1);
    PyList_SET_ITEM(list, index >> 1, item);
    Py_DECREF(old);
    return true;
}

/* Short lists double, where Python would move a list of legal actions five times as it grows. */
#define SHORT_LIST 64

DETOUR bool grow(PyListObject *list, Py_ssize_t size) {
    if (size > SHORT_LIST || list->allocated < 0) return false; /* It is negative during a sort. */
    Py_ssize_t room = 8;
    while (room < size) room *= 2;
    PyObject **items = PyMem_Realloc(list->ob_item, room * sizeof(PyObject *));
    if (items == NULL) return false;
    list->ob_item = items;
    list->allocated = room;
    return true;
}

SHORTCUT bool has_room(PyObject *list, Py_ssize_t size) {
    return likely(size <= ((PyListObject *)list)->allocated) || grow((PyListObject *)list, size);
}

DETOUR int append(PyObject *list, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (!has_room(list, size + 1)) return PyList_Append(list, item);
    ((PyListObject *)list)->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

DETOUR PyObject *extend(PyObject *list, PyObject *more) {
    if (!PyList_CheckExact(more)) return CPyList_Extend(list, more);
    Py_ssize_t size = PyList_GET_SIZE(list), count = PyList_GET_SIZE(more);
    if (!has_room(list, size + count)) return CPyList_Extend(list, more);
    for (Py_ssize_t at = 0; at < count; at++) {
        ((PyListObject *)list)->ob_item[size + at] = Py_NewRef(PyList_GET_ITEM(more, at));
    }
    Py_SET_SIZE(list, size + count);
    Py_RETURN_NONE;
}

SHORTCUT PyObject *pop(PyObject *list) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (size == 0 || size > SHORT_LIST) return CPyList_PopLast(list);
    PyObject *item = PyList_GET_ITEM(list, size - 1);
    Py_SET_SIZE(list, size - 1);
    return item;
}

/* Python shares its ints only up to 256, and most action ids are larger. */
#define LEAST_SHARED (-8)
#define SHARED 8192
__attribute__((weak)) PyObject *starhall_shared_ints[SHARED];

DETOUR PyObject *box(CPyTagged number) {
    size_t at = (size_t)(CPyTagged_ShortAsSsize_t(number) - LEAST_SHARED);
    if (CPyTagged_CheckLong(number) || at >= SHARED) return CPyTagged_StealAsObject(number);
    if (unlikely(starhall_shared_ints[at] == NULL)) {
        starhall_shared_ints[at] = CPyTagged_StealAsObject(number);
    }
    return Py_NewRef(starhall_shared_ints[at]);
}

/* `counts[at] += 1` and `number in numbers` take no notice of a list's declared type. */
DETOUR PyObject *add_in_place(PyObject *left, PyObject *right) {
    CPyTagged a = small(left), b = small(right);
    return CPyTagged_CheckLong(a | b) ? PyNumber_InPlaceAdd(left, right) : box(CPyTagged_Add(a, b));
}

DETOUR PyObject *subtract_in_place(PyObject *left, PyObject *right) {
    CPyTagged a = small(left), b = small(right);
    return CPyTagged_CheckLong(a | b) ? PyNumber_InPlaceSubtract(left, right)
                                      : box(CPyTagged_Subtract(a, b));
}

DETOUR int contains(PyObject *items, PyObject *wanted) {
    CPyTagged number = small(wanted);
    if (!PyList_CheckExact(items) || CPyTagged_CheckLong(number)) {
        return PySequence_Contains(items, wanted);
    }
    for (Py_ssize_t at = 0; at < PyList_GET_SIZE(items); at++) {
        CPyTagged item = small(PyList_GET_ITEM(items, at));
        if (item == number) return 1;
        if (CPyTagged_CheckLong(item)) return PySequence_Contains(items, wanted);
    }
    return 0;
}

/* mypyc leaves any negative or 31-bit factor to Python, and aborts if Ctrl-C comes meanwhile. */
SHORTCUT CPyTagged multiply(CPyTagged left, CPyTagged right) {
    Py_ssize_t product;
    bool is_large = CPyTagged_CheckLong(left | right) ||
                    __builtin_mul_overflow((Py_ssize_t)left, (Py_ssize_t)right >> 1, &product);
    return unlikely(is_large) ? CPyTagged_Multiply_(left, right) : (CPyTagged)product;
}

SHORTCUT double unbox_float(PyObject *number) {
    return likely(PyFloat_CheckExact(number)) ? PyFloat_AS_DOUBLE(number) : PyFloat_AsDouble(number);
}

#define CPyList_GetItem get_item
#define CPyList_GetItemShort get_item
#define CPyList_GetItemBorrow borrow_item
#define CPyList_GetItemShortBorrow borrow_item
#define CPyList_SetItem set_item
#define PyList_Append append
#define CPyList_Extend extend
#define CPyList_PopLast pop
#define CPyTagged_StealAsObject box
#define PyNumber_InPlaceAdd add_in_place
#define PyNumber_InPlaceSubtract subtract_in_place
#define PySequence_Contains contains
#define CPyTagged_Multiply multiply
#define PyFloat_AsDouble unbox_float

#endif
