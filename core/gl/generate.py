"""Writes the function table and the dispatch thunks from Khronos's registries and functions.toml.

Usage: generate.py GL_XML EGL_HEADER FUNCTIONS_TOML OUTPUT_FOLDER

glx.xml must lie beside gl.xml, and eglext.h beside egl.h.

To add or correct a function, edit functions.toml, whose head says how. The files written are:

function_ids.h      the enums Fn, Arg and Trait
function_table.cpp  a Function (functions.h) for each function
thunks.cpp          a Thunk (words.h) for each distinct C signature
entry_points.h      the signatures of the GL functions that Framelane calls for itself
names.cpp           the names of enums and parameters (naming.h)
wrappers.inc        for the capture library, a line for each function that a program can call
"""

import functools
import re
import sys
import tomllib
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from naming import gl_groups, naming_source, window_system_groups
from registry import SCALAR_OF, Function, Parameter, declared_in_c, read_egl_functions, read_functions

VENDOR = re.compile(r"(ARB|EXT|KHR|OES|NVX?|AMD|ATI|APPLE|MESA|IBM|INTEL|INGR|SGI[SX]?|SUN|ANGLE|IMG|QCOM|GREMEDY)$")

# The C++ type that a thunk uses for each Scalar that is not a fixed-width integer.
C_TYPES = {"Float": "float", "Double": "double", "Size": "std::intptr_t", "Address": "void*", "Void": "void"}
# The ObjectKind for each value of gl.xml's `class` attribute.
CLASSES = {"program": "Program", "shader": "Program", "texture": "Texture", "buffer": "Buffer", "query": "Query",
           "framebuffer": "Framebuffer", "renderbuffer": "Renderbuffer", "vertex array": "VertexArray",
           "sampler": "Sampler", "transform feedback": "TransformFeedback", "program pipeline": "Pipeline"}
SUBJECT_OF_ROLE = {"FramebufferState": "Framebuffer", "VertexArrayState": "VertexArray"}
# The roles whose functions are never compiled into a display list.
ALWAYS_IMMEDIATE = set("""Swap Ignored Readback Wait Flush QueryResult LookUp Get ArrayPointer Generate Delete List
    BufferUpload Map Unmap VertexArrayState MemoryWrite MemoryAllocate WindowSystem Marker""".split())

# The versions and extensions whose functions go into entry_points.h.
CALLED_BY_THE_ENGINE = re.compile(r"GL_(ES_)?VERSION_.*|GL_ARB_vertex_program|GL_EXT_stencil_two_side"
                                  r"|GL_AMD_performance_monitor|GL_INTEL_performance_query")

# The names of parameters that carry the new value of a piece of state. Any other integer parameter is taken to select
# which piece is set, as `pname` or `index` does. See Parameter::selects in functions.h.
VALUE_PARAMETERS = re.compile(
    r"v[0-3]?|[xyzwstrqcuf]|n[xyz]|red|green|blue|alpha|params?|values?|flag|ref|mask|width|height|"
    r"(mode|src|dst|[sd]factor)(RGB|Alpha)?|func|(s|z|dp)?(fail|pass)|opcode")

# See Parameter::tellsLength in functions.h.
LENGTH_OUTPUTS = ("length", "count", "num_config", "num_devices", "nelements")

# How the names of the types begin that GLX and EGL only pass pointers to.
OPAQUE_TYPES = ("void", "struct", "Display", "DMparams", "GLXHyperpipe")

# As maxParameters in functions.h.
MAX_PARAMETERS = 24
# The bits of Function::traits in functions.h.
MAX_TRAITS = 32


@functools.cache
def compiled(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


def matches(patterns: str, function: Function, tail: str = "") -> bool:
    """Whether a pattern matches the function's name, with or without its vendor suffix, followed by `tail`."""
    name = function.name if function.role else function.name.removeprefix("gl")
    return any(compiled(patterns).fullmatch(form + tail) for form in (name, VENDOR.sub("", name)))


def first_match(rules: dict[str, str], function: Function, tail: str = "") -> str:
    return next((key for key, patterns in rules.items() if matches(patterns, function, tail)), "")


def functions_outside_gl(rules: dict[str, Any], declared: dict[str, Function]) -> dict[str, Function]:
    """The rows that functions.toml adds, and the `declared` functions of GLX and EGL. Only those have parameters."""
    functions = [Function(name, role=row["role"]) for name, row in rules["unlisted"].items()]
    functions += [Function(name, role=role) for role, names in rules["extra"].items() for name in names.split()]
    for group in map(str.split, rules["window_system"]):
        functions += [Function(name, role="WindowSystem", alias=group[0]) for name in group]
    by_name = {function.name: function for function in functions}
    for name, function in declared.items():
        row = by_name.setdefault(name, Function(name, role="WindowSystem"))
        row.result, row.parameters, row.is_callable = function.result, function.parameters, True
    by_name["memcpy"].parameters = list(map(declared_in_c, ["void *dest", "const void *src", "GLsizeiptr n"]))
    return by_name


def signless(function: Function) -> list[str]:
    """The function's shape, with signed and unsigned integers taken as alike."""
    return [scalar.replace("Uint", "Int") for scalar in function.shape]


def canonical_of(function: Function, functions: dict[str, Function], distinct: str) -> str:
    """The name that `function` shares with all its aliases: that of the core function, if there is one."""
    if function.role:
        return function.alias or function.name
    for name in function.alias, VENDOR.sub("", function.name):
        other = functions.get(name)
        if not other or other is function or matches(distinct, function):
            continue
        if signless(other) == signless(function):
            return canonical_of(other, functions, distinct)
    return function.name


def extent_of(function: Function, parameter: Parameter, rules: dict[str, str]) -> tuple[str, int, int]:
    """The fields `extent`, `counter` and `factor` of a Parameter in functions.h."""
    if not parameter.stars:
        return "Scalar", -1, 0
    length = first_match(rules, function, ":" + parameter.name) or parameter.length
    if length in rules and length[0].isupper():
        return length, -1, 0
    is_text = parameter.base in ("GLchar", "GLcharARB", "char") and parameter.constant
    is_opaque = parameter.stars == 1 and parameter.base.startswith(OPAQUE_TYPES)
    if function.role and not length and not is_text and is_opaque:
        return "Opaque", -1, 0
    counter, _, factor = length.partition("*")
    index = function.index_of([counter])
    if is_text and parameter.stars == 1:
        return "String", function.index_of(["length", "namelen"] if parameter.name != "string" else ["stringlen"]), 1
    if index >= 0 and not function.parameters[index].stars:
        return "Strings" if is_text else "Counted", index, int(factor or 1)
    if length.isdigit():
        return "Counted", -1, int(length)
    return "Opaque" if parameter.stars > 1 and parameter.constant else "Small", -1, 0


def parameter_row(function: Function, parameter: Parameter, rules: dict[str, Any]) -> str:
    """The C++ initialiser of a Parameter in functions.h."""
    kind = first_match(rules["objects"], function, ":" + parameter.name) or CLASSES.get(parameter.gl_class, "None")
    extent, counter, factor = extent_of(function, parameter, rules["extents"])
    if kind == "ByEnum":
        counter = function.index_of([parameter.name[:3] + "Target", "identifier", "type"])
    element = parameter.passed_as if parameter.stars != 1 else SCALAR_OF.get(parameter.base, "Address")
    output = parameter.stars > 0 and not parameter.constant
    is_integer = extent == "Scalar" and element not in ("Float", "Double")
    selects = is_integer and not VALUE_PARAMETERS.fullmatch(parameter.name)
    tells_length = output and element == "Int32" and parameter.name in LENGTH_OUTPUTS
    return (f"{{T::{element}, E::{extent}, K::{kind}, {str(output).lower()}, {str(selects).lower()}, "
            f"{str(tells_length).lower()}, {counter}, {factor}}}")


def table_source(functions: dict[str, Function], shapes: list[tuple[str, ...]], rules: dict[str, Any]) -> str:
    parameters: list[str] = []
    rows = []
    shape_index = {shape: index for index, shape in enumerate(shapes)}
    for function in functions.values():
        role = function.role or first_match(rules["roles"], function) or "State"
        subject = SUBJECT_OF_ROLE.get(role) or first_match(rules["subjects"], function) or "None"
        immediate = role in ALWAYS_IMMEDIATE or matches(rules["immediate"]["names"], function)
        traits = sum(matches(patterns, function) << bit for bit, patterns in enumerate(rules["traits"].values()))
        arguments = ",".join(str(function.index_of(names.split())) for names in rules["arguments"].values())
        rows.append(f'{{"{function.name}", "{" ".join(function.providers)}", '
                    f"{{parameters + {len(parameters)}, {len(function.parameters)}}}, "
                    f"{parameter_row(function, function.result, rules)}, Fn::{function.name}, "
                    f"Fn::{canonical_of(function, functions, rules['distinct'])}, {shape_index[function.shape]}, "
                    f"Role::{role}, K::{subject}, "
                    f"{str(immediate).lower()}, {traits}, {{{arguments}}}}},")
        parameters += [parameter_row(function, parameter, rules) + "," for parameter in function.parameters]
    unlisted = [f'{{"{pattern}", Fn::{name}}},' for name, row in rules["unlisted"].items()
                for pattern in row["patterns"].split()]
    return "\n".join(['#include "core/gl/functions.h"', "namespace framelane {",
                      "using T = Scalar; using E = Extent; using K = ObjectKind;",
                      "static constexpr Parameter parameters[] = {", *parameters, "};",
                      "constinit const Function functionTable[functionCount] = {", *rows, "};",
                      "static constexpr UnlistedNames unlisted[] = {", *unlisted, "};",
                      "constinit const std::span<const UnlistedNames> unlistedNames = unlisted;", "}", ""])


def header_source(functions: dict[str, Function], arguments: list[str], traits: list[str]) -> str:
    return "\n".join(["#pragma once", "#include <cstddef>", "#include <cstdint>", "namespace framelane {",
                      "enum class Fn : std::uint16_t {", *(name + "," for name in functions), "};",
                      f"enum class Arg {{{', '.join(arguments)}}};",
                      f"enum class Trait {{{', '.join(traits)}}};",
                      f"constexpr std::size_t functionCount = {len(functions)};",
                      f"constexpr std::size_t argCount = {len(arguments)};", "}", ""])


def c_types(shape: tuple[str, ...]) -> list[str]:
    return [C_TYPES.get(scalar, f"std::{scalar.lower()}_t") for scalar in shape]


def wrappers_source(functions: dict[str, Function]) -> str:
    """Calls of a macro that retrace/capture/wrappers.cpp defines: the name, the result, parameters and arguments."""
    lines = []
    for function in functions.values():
        result, *types = c_types(function.shape)
        parameters = ", ".join(f"{c_type} a{index}" for index, c_type in enumerate(types))
        arguments = ", ".join(f"a{index}" for index in range(len(types)))
        if function.is_callable:
            lines.append(f"FRAMELANE_WRAP({function.name}, {result}, ({parameters}), ({arguments}))\n")
    return "".join(lines)


def thunks_source(shapes: list[tuple[str, ...]]) -> str:
    rows = [f"&callWithWords<{', '.join(c_types(shape))}>," for shape in shapes]
    return "\n".join(['#include "core/gl/words.h"', "namespace framelane {", "const Thunk thunks[] = {", *rows,
                      "};", "}", ""])


def entry_points_source(functions: dict[str, Function]) -> str:
    """An X macro of the functions that Framelane calls for itself. retrace/gpu/gl.h makes a typed member of each."""
    rows = [f"X({function.name[2:]}, {function.result.declaration}, "
            f"({', '.join(parameter.declaration for parameter in function.parameters)})) \\"
            for function in functions.values() if any(map(CALLED_BY_THE_ENGINE.fullmatch, function.providers))]
    return "\n".join(["#pragma once", "#define FRAMELANE_ENTRY_POINTS(X) \\", *rows, "", ""])


def main(registry: Path, egl_header: Path, exceptions: Path, output: Path) -> None:
    rules = tomllib.loads(exceptions.read_text())
    root, glx = (ElementTree.parse(path).getroot() for path in (registry, registry.with_name("glx.xml")))
    egl = egl_header.read_text() + egl_header.with_name("eglext.h").read_text()
    functions = functions_outside_gl(rules, read_functions(glx) | read_egl_functions(egl))
    functions |= read_functions(root)
    shapes = sorted({function.shape for function in functions.values()})
    assert max(len(shape) for shape in shapes) <= MAX_PARAMETERS, "raise maxParameters"
    assert len(rules["traits"]) <= MAX_TRAITS, "widen Function::traits"
    output.mkdir(parents=True, exist_ok=True)
    (output / "function_ids.h").write_text(header_source(functions, list(rules["arguments"]), list(rules["traits"])))
    (output / "function_table.cpp").write_text(table_source(functions, shapes, rules))
    (output / "entry_points.h").write_text(entry_points_source(functions))
    (output / "names.cpp").write_text(naming_source(
        functions.values(), gl_groups(root) | window_system_groups(glx, egl),
        lambda function, parameter: matches(rules["text"], function, ":" + parameter.name)))
    (output / "wrappers.inc").write_text(wrappers_source(functions))
    (output / "thunks.cpp").write_text(thunks_source(shapes))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:5]))
