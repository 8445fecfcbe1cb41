/* Keeps freed objects and short lists for the next use, since play makes and frees several of each
   for every decision. What is kept is hidden from the collector. */

#define DEFINES_SHORTCUTS
#include "CPy.h"
#include "shortcuts.h"

#define MOST_SPARES 64

/* Freeing one thing frees what it holds. Python takes over deep down, where it saves the stack. */
#define MOST_DEPTH 30
static int depth;

/* Spare lists keep their room, which is 8 items or a double of that, up to SHORT_LIST. */
#define LEAST_ROOM 8
#define USUAL_ROOM 32
static Spares spare_lists[SHORT_LIST / LEAST_ROOM + 1];

SHORTCUT Spares *lists_of(size_t room) {
    return &spare_lists[room / LEAST_ROOM];
}

SHORTCUT size_t rounded_up(size_t room) {
    static const unsigned char ROOMS[] = {8,  8,   16,  32,  32,  64,  64,  64, 64,
                                          128, 128, 128, 128, 128, 128, 128, 128};
    return ROOMS[(room + LEAST_ROOM - 1) / LEAST_ROOM];
}

SHORTCUT bool is_standard(size_t room) {
    return room <= SHORT_LIST && room == rounded_up(room);
}

SHORTCUT void keep(PyObject *object, Spares *spares) {
    NEXT_SPARE(object) = spares->first;
    spares->first = object;
    spares->count++;
}

/* Whether it has dealt with an object that is being freed, and which the collector has let go. */
bool recycle(PyObject *object, PyTypeObject *own, Spares *spares, inquiry clear) {
    if (Py_TYPE(object) != own || spares->count >= MOST_SPARES || depth >= MOST_DEPTH) return false;
    depth++;
    clear(object);
    depth--;
    keep(object, spares);
    return true;
}

static __attribute__((noinline)) void release_list(PyObject *list) {
    size_t room = ROOM(list);
    bool is_wanted = is_standard(room) && lists_of(room)->count < MOST_SPARES;
    if (unlikely(!is_wanted || depth >= MOST_DEPTH)) {
        _Py_Dealloc(list);
        return;
    }
    PyObject_GC_UnTrack(list);
    depth++;
    for (PyObject **item = ITEMS(list) + Py_SIZE(list); item != ITEMS(list);) drop_any(*--item);
    depth--;
    keep(list, lists_of(room));
}

/* The last reference to an object has gone. */
__attribute__((noinline)) void release(PyObject *object) {
    destructor free_it = CPY_3_13_FEATURES ? _Py_Dealloc : Py_TYPE(object)->tp_dealloc;
    if (PyList_CheckExact(object)) release_list(object);
    else free_it(object);
}

static __attribute__((noinline)) PyObject *fresh_list(Py_ssize_t room) {
    PyObject *list = PyList_New(room);
    if (list != NULL) Py_SET_SIZE(list, 0);
    return list;
}

SHORTCUT PyObject *spare_list(size_t room) {
    if (unlikely(lists_of(room)->count == 0)) return fresh_list(room);
    PyObject *list = take_spare(lists_of(room));
    list->ob_refcnt = 1;
    Py_SET_SIZE(list, 0);
    PyObject_GC_Track(list);
    return list;
}

/* For `[]`, which is mostly about to take the legal actions. */
__attribute__((noinline)) PyObject *blank_list(void) {
    return spare_list(USUAL_ROOM);
}

/* A list that takes so many items without growing. */
PyObject *empty_list(Py_ssize_t room) {
    return likely((size_t)room <= SHORT_LIST) ? spare_list(rounded_up(room)) : fresh_list(room);
}

/* Make more room in a short list, if possible by trading with a spare. It raises nothing. */
__attribute__((noinline)) bool grow(PyObject *list, Py_ssize_t room) {
    Py_ssize_t before = ROOM(list);
    if (room > SHORT_LIST || before < 0) return false; /* It is negative during a sort. */
    room = rounded_up(room);
    PyObject **items;
    if (is_standard(before) && lists_of(room)->count > 0 && lists_of(before)->count < MOST_SPARES) {
        PyObject *spare = take_spare(lists_of(room));
        items = memcpy(ITEMS(spare), ITEMS(list), before * sizeof *items);
        ITEMS(spare) = ITEMS(list);
        ROOM(spare) = before;
        keep(spare, lists_of(before));
    } else {
        items = PyMem_Realloc(ITEMS(list), room * sizeof *items);
        if (items == NULL) return false;
    }
    ITEMS(list) = items;
    ROOM(list) = room;
    return true;
}
