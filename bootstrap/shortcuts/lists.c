/* Making, changing and searching short lists, most of which hold small ints. */

#define DEFINES_SHORTCUTS
#include "CPy.h"
#include "shortcuts.h"

#define MISSING (-1)
#define UNKNOWN (-2)

SHORTCUT bool is_short(PyObject *list) {
    return likely(PyList_CheckExact(list) && Py_SIZE(list) <= SHORT_LIST);
}

SHORTCUT bool has_room(PyObject *list, Py_ssize_t more) {
    Py_ssize_t size = Py_SIZE(list) + more;
    return likely(size <= ROOM(list)) || grow(list, size);
}

/* The list must have room for them. */
SHORTCUT void add_items(PyObject *list, PyObject **items, Py_ssize_t count) {
    PyObject **end = ITEMS(list) + Py_SIZE(list);
    for (Py_ssize_t at = 0; at < count; at++) end[at] = Py_NewRef(items[at]);
    Py_SET_SIZE(list, Py_SIZE(list) + count);
}

/* Making a list can start a collection, in which other code may change the lists to be copied.
   So each function that copies looks at their sizes once it has the new list. */
SHORTCUT PyObject *extended(PyObject *list, PyObject *more) {
    PyObject *none = list == NULL ? NULL : quick_extend(list, more);
    if (unlikely(none == NULL)) {
        Py_XDECREF(list);
        return NULL;
    }
    Py_DECREF(none);
    return list;
}

PyObject *borrow_any_item(PyObject *list, CPyTagged index) {
    return CPyList_GetItemBorrow(list, index);
}

PyObject *quick_new(Py_ssize_t size) {
    PyObject *list = empty_list(size);
    if (unlikely(list == NULL)) return NULL;
    for (Py_ssize_t at = 0; at < size; at++) ITEMS(list)[at] = NULL;
    Py_SET_SIZE(list, size);
    return list;
}

PyObject *quick_copy(PyObject *list) {
    return is_short(list) ? extended(empty_list(Py_SIZE(list)), list) : CPyList_Copy(list);
}

PyObject *quick_of(PyObject *items) {
    return is_short(items) ? quick_copy(items) : PySequence_List(items);
}

PyObject *quick_join(PyObject *left, PyObject *right) {
    if (!is_short(left) || !is_short(right)) return CPySequence_Concat(left, right);
    return extended(extended(empty_list(Py_SIZE(left) + Py_SIZE(right)), left), right);
}

SHORTCUT Py_ssize_t clamped(CPyTagged index, Py_ssize_t size) {
    Py_ssize_t at = CPyTagged_ShortAsSsize_t(index);
    return at < 0 ? Py_MAX(at + size, 0) : Py_MIN(at, size);
}

PyObject *quick_slice(PyObject *list, CPyTagged start, CPyTagged end) {
    if (!is_short(list) || CPyTagged_CheckLong(start | end)) {
        return CPyList_GetSlice(list, start, end);
    }
    Py_ssize_t size = Py_SIZE(list), first = clamped(start, size);
    Py_ssize_t count = Py_MAX(clamped(end, size) - first, 0);
    PyObject *part = empty_list(count);
    count = Py_MIN(count, Py_SIZE(list) - first);
    if (part != NULL && count > 0) add_items(part, ITEMS(list) + first, count);
    return part;
}

PyObject *quick_repeat(PyObject *list, CPyTagged times) {
    size_t count = untagged(times);
    if (!is_short(list) || Py_SIZE(list) != 1 || count > SHORT_LIST) {
        return CPySequence_Multiply(list, times);
    }
    PyObject *item = Py_NewRef(ITEMS(list)[0]), *repeated = empty_list(count);
    if (repeated != NULL) {
        for (size_t at = 0; at < count; at++) ITEMS(repeated)[at] = Py_NewRef(item);
        Py_SET_SIZE(repeated, count);
    }
    drop(item);
    return repeated;
}

/* By insertion, as most lists are sorted or nearly so. */
int quick_sort(PyObject *list) {
    PyObject **items = ITEMS(list);
    Py_ssize_t size = Py_SIZE(list), highest = PY_SSIZE_T_MIN;
    for (Py_ssize_t next = 0; next < size; next++) {
        PyObject *item = items[next];
        if (!is_small(item)) return PyList_Sort(list);
        Py_ssize_t value = DIGIT(item), at = next;
        if (likely(value >= highest)) {
            highest = value;
            continue;
        }
        if (size > SHORT_LIST) return PyList_Sort(list);
        for (; at > 0 && DIGIT(items[at - 1]) > value; at--) items[at] = items[at - 1];
        items[at] = item;
    }
    return 0;
}

PyObject *quick_sorted(PyObject *items) {
    PyObject *list = quick_of(items);
    if (list != NULL && quick_sort(list) < 0) Py_CLEAR(list);
    return list;
}

int quick_append(PyObject *list, PyObject *item) {
    if (!has_room(list, 1)) return PyList_Append(list, item);
    add_items(list, &item, 1);
    return 0;
}

int quick_append_int(PyObject *list, CPyTagged number) {
    PyObject *item = box(number);
    if (!has_room(list, 1)) {
        int status = PyList_Append(list, item);
        Py_DECREF(item);
        return status;
    }
    ITEMS(list)[Py_SIZE(list)] = item;
    Py_SET_SIZE(list, Py_SIZE(list) + 1);
    return 0;
}

PyObject *quick_extend(PyObject *list, PyObject *more) {
    if (!PyList_CheckExact(more) || !has_room(list, Py_SIZE(more))) {
        return CPyList_Extend(list, more);
    }
    add_items(list, ITEMS(more), Py_SIZE(more));
    Py_RETURN_NONE;
}

int quick_insert(PyObject *list, CPyTagged index, PyObject *item) {
    size_t at = untagged(index), size = Py_SIZE(list);
    if (at > size || !has_room(list, 1)) return CPyList_Insert(list, index, item);
    memmove(ITEMS(list) + at + 1, ITEMS(list) + at, (size - at) * sizeof item);
    ITEMS(list)[at] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

PyObject *quick_pop(PyObject *list, CPyTagged index) {
    if (!is_short(list) || !is_within(list, index)) return CPyList_Pop(list, index);
    size_t at = untagged(index), left = Py_SIZE(list) - 1;
    PyObject *item = ITEMS(list)[at];
    memmove(ITEMS(list) + at, ITEMS(list) + at + 1, (left - at) * sizeof item);
    Py_SET_SIZE(list, left);
    return item;
}

/* Where a small int first is from `at` on. UNKNOWN if it takes Python's comparison to tell. */
SHORTCUT Py_ssize_t find(PyObject *list, PyObject *wanted, Py_ssize_t at) {
    if (!PyList_CheckExact(list) || !is_small(wanted)) return UNKNOWN;
    for (Py_ssize_t value = DIGIT(wanted); at < Py_SIZE(list); at++) {
        if (!is_small(ITEMS(list)[at])) return UNKNOWN;
        if (DIGIT(ITEMS(list)[at]) == value) return at;
    }
    return MISSING;
}

int quick_contains(PyObject *list, PyObject *wanted) {
    Py_ssize_t at = find(list, wanted, 0);
    return at == UNKNOWN ? PySequence_Contains(list, wanted) : at != MISSING;
}

CPyTagged quick_index(PyObject *list, PyObject *wanted) {
    Py_ssize_t at = find(list, wanted, 0);
    return at < 0 ? CPyList_Index(list, wanted) : (CPyTagged)at << 1;
}

CPyTagged quick_count(PyObject *list, PyObject *wanted) {
    Py_ssize_t count = 0, at = -1;
    while ((at = find(list, wanted, at + 1)) >= 0) count++;
    return at == UNKNOWN ? CPyList_Count(list, wanted) : (CPyTagged)count << 1;
}

int quick_remove(PyObject *list, PyObject *wanted) {
    Py_ssize_t at = find(list, wanted, 0);
    if (at < 0 || !is_short(list)) return CPyList_Remove(list, wanted);
    drop(quick_pop(list, at << 1));
    return 0;
}
