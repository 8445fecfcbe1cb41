/* Quicker forms of the calls that compiled rules make most: much of their time went to calling
   into Python for a list, its items or a small number. Each does the usual case itself, and leaves
   any other, and every error, to the function whose name it takes. */

#ifndef STARHALL_SHORTCUTS
#define STARHALL_SHORTCUTS

#define SHORTCUT static inline __attribute__((always_inline, unused))
#define RARE __attribute__((cold, noinline))
#define UNOPTIMISED __attribute__((optimize("O0")))
#define ITEMS(list) (((PyListObject *)(list))->ob_item)
#define ROOM(list) (((PyListObject *)(list))->allocated)

/* gcc keeps the paths to these out of the way. */
RARE void CPy_AddTraceback(const char *, const char *, int, PyObject *);
RARE void CPy_TypeError(const char *, PyObject *);
RARE void CPy_TypeErrorTraceback(const char *, const char *, int, PyObject *, const char *,
                                 PyObject *);
RARE void CPy_AttributeError(const char *, const char *, const char *, const char *, int,
                             PyObject *);
RARE void CPyTagged_IncRef(CPyTagged);
RARE void CPyTagged_DecRef(CPyTagged);
RARE bool CPyTagged_IsEq_(CPyTagged, CPyTagged);
RARE bool CPyTagged_IsLt_(CPyTagged, CPyTagged);
RARE CPyTagged CPyTagged_Add_(CPyTagged, CPyTagged);
RARE CPyTagged CPyTagged_Subtract_(CPyTagged, CPyTagged);

/* Memory: recycling.c */

/* Freed objects of one kind, each of which points to the next from its first field. */
typedef struct {
    PyObject *first;
    int count;
} Spares;

#define NEXT_SPARE(object) (*(PyObject **)((object) + 1))

void release(PyObject *object);
bool recycle(PyObject *object, PyTypeObject *own, Spares *spares, inquiry clear);
PyObject *empty_list(Py_ssize_t room);
PyObject *blank_list(void);
bool grow(PyObject *list, Py_ssize_t room);

SHORTCUT PyObject *take_spare(Spares *spares) {
    PyObject *object = spares->first;
    spares->first = NEXT_SPARE(object);
    spares->count--;
    return object;
}

SHORTCUT void drop(PyObject *object) {
#if CPY_3_12_FEATURES
    if (_Py_IsImmortal(object)) return;
#endif
    if (--object->ob_refcnt == 0) release(object);
}

SHORTCUT void drop_any(PyObject *object) {
    if (object != NULL) drop(object);
}

/* The collector need not track an object whose fields are all numbers. */
SHORTCUT PyObject *reuse(PyTypeObject *type, Spares *spares, size_t size, bool is_tracked) {
    if (unlikely(spares->count == 0 || Py_TYPE(spares->first) != type)) {
        return type->tp_alloc(type, 0);
    }
    PyObject *object = take_spare(spares);
    memset(object + 1, 0, size - sizeof *object);
    object->ob_refcnt = 1;
    if (is_tracked) PyObject_GC_Track(object);
    return object;
}

SHORTCUT void clear_weak_references(PyObject *object) {
    PyObject **first = (PyObject **)((char *)object + Py_TYPE(object)->tp_weaklistoffset);
    if (unlikely(*first != NULL)) PyObject_ClearWeakRefs(object);
}

SHORTCUT bool is_instance(PyObject *object, PyTypeObject *base) {
    for (PyTypeObject *type = Py_TYPE(object); likely(type != NULL); type = type->tp_base) {
        if (type == base) return true;
    }
    return PyType_IsSubtype(Py_TYPE(object), base);
}

/* Numbers: numbers.c. mypyc keeps a small int as twice its value, and a large one as an odd
   address. */

RARE CPyTagged unbox_any(PyObject *number);
PyObject *box(CPyTagged number);
PyObject *box_i64(long long number);
PyObject *add_in_place(PyObject *left, PyObject *right);
PyObject *subtract_in_place(PyObject *left, PyObject *right);

/* Python's int of one digit. Its value takes no test of the sign, which is hard to predict. */
#if CPY_3_12_FEATURES
#define HAS_ONE_DIGIT(number) PyUnstable_Long_IsCompact((PyLongObject *)(number))
#define DIGIT(number) PyUnstable_Long_CompactValue((PyLongObject *)(number))
#else
#define HAS_ONE_DIGIT(number) ((size_t)Py_SIZE(number) + 1 < 3)
#define DIGIT(number) (Py_SIZE(number) * (Py_ssize_t)((PyLongObject *)(number))->ob_digit[0])
#endif

/* Its value, or a huge number if it is negative or large, so that one test checks a range. */
SHORTCUT size_t untagged(CPyTagged number) {
    return number >> 1 | number << (8 * sizeof number - 1);
}

SHORTCUT bool is_small(PyObject *number) {
    return likely(PyLong_CheckExact(number)) && likely(HAS_ONE_DIGIT(number));
}

SHORTCUT CPyTagged unbox(PyObject *number) {
    return is_small(number) ? (CPyTagged)DIGIT(number) << 1 : unbox_any(number);
}

SHORTCUT CPyTagged add(CPyTagged left, CPyTagged right) {
    Py_ssize_t sum;
    bool is_large = unlikely(CPyTagged_CheckLong(left | right)) ||
                    __builtin_add_overflow((Py_ssize_t)left, (Py_ssize_t)right, &sum);
    return unlikely(is_large) ? CPyTagged_Add_(left, right) : (CPyTagged)sum;
}

SHORTCUT CPyTagged subtract(CPyTagged left, CPyTagged right) {
    Py_ssize_t rest;
    bool is_large = unlikely(CPyTagged_CheckLong(left | right)) ||
                    __builtin_sub_overflow((Py_ssize_t)left, (Py_ssize_t)right, &rest);
    return unlikely(is_large) ? CPyTagged_Subtract_(left, right) : (CPyTagged)rest;
}

/* mypyc leaves any negative or 31-bit factor to Python, and aborts if Ctrl-C comes meanwhile. */
SHORTCUT CPyTagged multiply(CPyTagged left, CPyTagged right) {
    Py_ssize_t product;
    bool is_large = CPyTagged_CheckLong(left | right) ||
                    __builtin_mul_overflow((Py_ssize_t)left, (Py_ssize_t)right >> 1, &product);
    return unlikely(is_large) ? CPyTagged_Multiply_(left, right) : (CPyTagged)product;
}

SHORTCUT double unbox_float(PyObject *number) {
    if (likely(PyFloat_CheckExact(number))) return PyFloat_AS_DOUBLE(number);
    return PyFloat_AsDouble(number);
}

/* Lists: lists.c */

#define SHORT_LIST 128

RARE PyObject *borrow_any_item(PyObject *list, CPyTagged index);
PyObject *quick_new(Py_ssize_t size);
PyObject *quick_copy(PyObject *list);
PyObject *quick_of(PyObject *items);
PyObject *quick_slice(PyObject *list, CPyTagged start, CPyTagged end);
PyObject *quick_join(PyObject *left, PyObject *right);
PyObject *quick_repeat(PyObject *list, CPyTagged times);
PyObject *quick_sorted(PyObject *items);
int quick_sort(PyObject *list);
int quick_append(PyObject *list, PyObject *item);
int quick_append_int(PyObject *list, CPyTagged number);
PyObject *quick_extend(PyObject *list, PyObject *more);
int quick_insert(PyObject *list, CPyTagged index, PyObject *item);
PyObject *quick_pop(PyObject *list, CPyTagged index);
int quick_remove(PyObject *list, PyObject *wanted);
int quick_contains(PyObject *list, PyObject *wanted);
CPyTagged quick_index(PyObject *list, PyObject *wanted);
CPyTagged quick_count(PyObject *list, PyObject *wanted);

SHORTCUT bool is_within(PyObject *list, CPyTagged index) {
    return likely(untagged(index) < (size_t)Py_SIZE(list));
}

SHORTCUT PyObject *borrow_item(PyObject *list, CPyTagged index) {
    bool is_last = __builtin_constant_p(index) && index == (CPyTagged)-2;
    CPyTagged at = is_last ? (CPyTagged)(Py_SIZE(list) - 1) << 1 : index;
    if (!is_within(list, at)) return borrow_any_item(list, index);
    PyObject *item = ITEMS(list)[at >> 1];
    if (item == NULL) __builtin_unreachable();
    return item;
}

SHORTCUT PyObject *get_item(PyObject *list, CPyTagged index) {
    return Py_XNewRef(borrow_item(list, index));
}

SHORTCUT bool set_item(PyObject *list, CPyTagged index, PyObject *item) {
    if (!is_within(list, index)) return CPyList_SetItem(list, index, item);
    PyObject *old = ITEMS(list)[index >> 1];
    ITEMS(list)[index >> 1] = item;
    drop(old);
    return true;
}

SHORTCUT PyObject *pop_last(PyObject *list) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size == 0 || size > SHORT_LIST)) return CPyList_PopLast(list);
    Py_SET_SIZE(list, size - 1);
    return ITEMS(list)[size - 1];
}

SHORTCUT CPyTagged length_of(PyObject *items) {
    bool is_plain = PyList_CheckExact(items) || PyTuple_CheckExact(items);
    return is_plain ? (CPyTagged)Py_SIZE(items) << 1 : CPyObject_Size(items);
}

/* Bytes, in which observations are written. mypyc declares its functions only if they are used. */

#ifdef MYPYC_BYTEARRAY_EXTRA_OPS_H
SHORTCUT bool has_byte(PyObject *bytes, CPyTagged index) {
    return likely(PyByteArray_CheckExact(bytes)) && is_within(bytes, index);
}

SHORTCUT CPyTagged get_byte(PyObject *bytes, CPyTagged index) {
    if (!has_byte(bytes, index)) return CPyByteArray_GetItem(bytes, index);
    return (CPyTagged)(unsigned char)((PyByteArrayObject *)bytes)->ob_start[index >> 1] << 1;
}

SHORTCUT bool set_byte(PyObject *bytes, CPyTagged index, CPyTagged value) {
    if (!has_byte(bytes, index) || unlikely(untagged(value) > 255)) {
        return CPyByteArray_SetItem(bytes, index, value);
    }
    ((PyByteArrayObject *)bytes)->ob_start[index >> 1] = (char)(value >> 1);
    return true;
}
#endif

/* The generated code takes the shortcuts. The files that define them need the originals. */
#ifndef DEFINES_SHORTCUTS
#undef Py_DECREF
#undef Py_XDECREF
#undef CPy_DECREF_NO_IMM
#undef PyObject_TypeCheck
#define Py_DECREF(object) drop((PyObject *)(object))
#define Py_XDECREF(object) drop_any((PyObject *)(object))
#define CPy_DECREF_NO_IMM(object) drop((PyObject *)(object))
#define PyObject_ClearWeakRefs clear_weak_references
#define PyObject_TypeCheck(object, base) is_instance((PyObject *)(object), base)
#define CPy_TypeCheck(object, base) is_instance(object, (PyTypeObject *)(base))

#define CPyTagged_StealAsObject box
#define PyLong_FromLongLong box_i64
#define PyNumber_InPlaceAdd add_in_place
#define PyNumber_InPlaceSubtract subtract_in_place
#define CPyTagged_Add add
#define CPyTagged_Subtract subtract
#define CPyTagged_Multiply multiply
#define PyFloat_AsDouble unbox_float

#define PyList_New(size) \
    (__builtin_constant_p(size) && (size) == 0 ? blank_list() : quick_new(size))
#define CPyList_Copy quick_copy
#define PySequence_List quick_of
#define CPyList_GetSlice quick_slice
#define CPySequence_Concat quick_join
#define CPySequence_Multiply quick_repeat
#define CPySequence_Sort quick_sorted
#define PyList_Sort quick_sort
#define PyList_Append quick_append
#define CPyList_Extend quick_extend
#define CPyList_Insert quick_insert
#define CPyList_Pop quick_pop
#define CPyList_Remove quick_remove
#define PySequence_Contains quick_contains
#define CPyList_Index quick_index
#define CPyList_Count quick_count
#define CPyList_GetItem get_item
#define CPyList_GetItemShort get_item
#define CPyList_GetItemBorrow borrow_item
#define CPyList_GetItemShortBorrow borrow_item
#define CPyList_SetItem set_item
#define CPyList_PopLast pop_last
#define CPyObject_Size length_of

#define CPyByteArray_GetItem get_byte
#define CPyByteArray_SetItem set_byte
#endif

#endif
