"""Rewrites idioms of mypyc's C to use `shortcuts/`, where a macro cannot do it.

Code that no pattern matches stays as it is, and works as well.
"""

import re

UNBOXING = (
    r"if \(likely\(PyLong_Check\((\w+)\)\)\)\n +(\w+) = CPyTagged_FromObject\(\1\);\n"
    r' +else {\n +CPy_TypeError\("int", \1\); \2 = CPY_INT_TAG;\n +}'
)
LOOPING_OVER_INTS = r"CPy_INCREF\((\w+)\);\n +(\w+ = unbox\(\1\);)\n +CPy_DECREF\(\1\);"
READING_AN_INT = (
    r"    (\w+) = CPyList_GetItem(?:Short)?(\(.*\n +if \(unlikely\(\1 == NULL\)\) {\n.*\n.*\n +}\n"
    r" +\w+ = unbox\(\1\);)\n +CPy_DECREF\(\1\);"
)
APPENDING_AN_INT = (
    r"    (\w+) = CPyTagged_StealAsObject\((\w+)\);\n +(\w+) = PyList_Append\((\w+), \1\);\n"
    r"((?: +CPy_DECREF(?:_NO_IMM)?\(\4\);\n)?) +CPy_DECREF\(\1\);\n"
)

DEALLOCATOR = r"\nstatic void\n\w+_dealloc\((\w+) \*self\)"
FREEING = (
    r"\n(\w+)_dealloc\((\w+) \*self\)\n{\n(?: +PyObject_\w+\(.*\n)*"
    r"(?= +(?:CPy_TRASHCAN_BEGIN.*)?\n +(\w+_clear)\()"
)
ALLOCATING = r"\((\w+) \*\)type->tp_alloc\(type, 0\)"
VISITING_AN_OBJECT = r"_traverse\((\w+) \*self.*\n(?:[ {].*\n)*? +Py_VISIT\((?!CPyTagged|\*)"

# Half of the code is one of these. Leaving it unoptimised pays for more care over the rest.
IMPORTING = (
    r"\n((?:char CPyDef_\w+___top_level__|(?:static )?int CPyExec_\w+|PyObject \*CPyInit\w+)"
    r"\(.*\s{\n(?:(?!}).*\n)*})"
)
CALLED_BY_PYTHON = (
    r"\n(PyObject \*CPyPy_\w+\(.*{"
    r"|static .*\n\w+\(.*(?:void \*closure|PyObject \*kwds|PyObject \*kwnames)\)\n{)"
)


def rewritten(code: str, is_interface: bool) -> str:
    """One generated file, with every rewrite. Python calls an interface's functions in loops."""
    code = _with_plain_imports(_with_spares(_with_quick_ints(code)))
    return code if is_interface else re.sub(CALLED_BY_PYTHON, r"\nUNOPTIMISED \1", code)


def _with_quick_ints(code: str) -> str:
    """An item of a list needs no reference of its own while it is only unboxed."""
    code = re.sub(UNBOXING, r"\2 = unbox(\1);", code)
    code = re.sub(LOOPING_OVER_INTS, r"\2", code)
    code = re.sub(READING_AN_INT, r"    \1 = borrow_item\2", code)
    return re.sub(APPENDING_AN_INT, r"    \3 = quick_append_int(\4, \2);\n\5", code)


def _with_spares(code: str) -> str:
    """Each class keeps its freed objects, and takes new ones from among them."""
    tracked = set(re.findall(VISITING_AN_OBJECT, code))

    def reusing(found: re.Match[str]) -> str:
        name = found[1]
        return f"({name} *)reuse(type, &{name}_spares, sizeof({name}), {int(name in tracked)})"

    code = re.sub(DEALLOCATOR, r"\nstatic Spares \1_spares;\g<0>", code)
    recycling = r"    if (recycle((PyObject *)self, CPyType_\1, &\2_spares, \3)) return;\n"
    code = re.sub(FREEING, rf"\g<0>{recycling}", code)
    return re.sub(ALLOCATING, reusing, code)


def _with_plain_imports(code: str) -> str:
    def plain(found: re.Match[str]) -> str:
        return f"\nUNOPTIMISED {found[1].replace('CPy_DECREF(', 'CPy_DecRef(')}"

    return re.sub(IMPORTING, plain, code)
