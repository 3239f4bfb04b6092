"""Writes the function table and the dispatch thunks from Khronos's gl.xml and functions.toml.

Usage: generate.py GL_XML FUNCTIONS_TOML OUTPUT_FOLDER

To add or correct a function, edit functions.toml, whose head says how. The files written are:

function_ids.h      the enums Fn, Arg and Trait
function_table.cpp  a Function (functions.h) for each function
thunks.cpp          a Thunk (words.h) for each distinct C signature
entry_points.h      the signatures of the GL functions that Framelane calls for itself
enum_names.cpp      nameOfEnum() (enum_names.h)
"""

import functools
import re
import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

VENDOR = re.compile(r"(ARB|EXT|KHR|OES|NVX?|AMD|ATI|APPLE|MESA|IBM|INTEL|INGR|SGI[SX]?|SUN|ANGLE|IMG|QCOM|GREMEDY)$")

# The C types that each enumerator of Scalar (functions.h) stands for. `void` is here as the element of a `void*`.
SCALARS = {
    "Int8": "GLbyte GLchar GLcharARB",
    "Uint8": "GLubyte GLboolean void",
    "Int16": "GLshort",
    "Uint16": "GLushort GLhalfNV",
    "Int32": "GLint GLsizei GLfixed GLclampx",
    "Uint32": "GLuint GLenum GLbitfield GLhandleARB",
    "Int64": "GLint64 GLint64EXT",
    "Uint64": "GLuint64 GLuint64EXT",
    "Float": "GLfloat GLclampf",
    "Double": "GLdouble GLclampd",
    "Size": "GLintptr GLsizeiptr GLintptrARB GLsizeiptrARB GLvdpauSurfaceNV",
}
SCALAR_OF = {name: scalar for scalar, names in SCALARS.items() for name in names.split()}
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
CALLED_BY_THE_ENGINE = re.compile(r"GL_(ES_)?VERSION_.*|GL_ARB_vertex_program|GL_EXT_stencil_two_side")

# The names of parameters that carry the new value of a piece of state. Any other integer parameter is taken to select
# which piece is set, as `pname` or `index` does. See Parameter::selects in functions.h.
VALUE_PARAMETERS = re.compile(
    r"v[0-3]?|[xyzwstrqcuf]|n[xyz]|red|green|blue|alpha|params?|values?|flag|ref|mask|width|height|"
    r"(mode|src|dst|[sd]factor)(RGB|Alpha)?|func|(s|z|dp)?(fail|pass)|opcode")

# As maxParameters in functions.h.
MAX_PARAMETERS = 24
# The bits of Function::traits in functions.h.
MAX_TRAITS = 32

# nameOfEnum() names only values in this range, besides 0 and 1. Outside it, many unrelated names share each value.
NAMED_ENUMS = range(0x101, 0x10000)


@dataclass
class Parameter:
    """A parameter or a result, as gl.xml declares it."""

    name: str
    base: str  # The C type, without const and stars
    stars: int
    constant: bool
    length: str  # gl.xml's `len`
    gl_class: str  # gl.xml's `class`: the kind of object that the parameter names
    declaration: str = "void "  # The whole C type

    @property
    def passed_as(self) -> str:
        """The Scalar that the C function is passed. For a pointer that is Address, whatever it points to."""
        if self.stars:
            return "Address"
        return "Void" if self.base == "void" else SCALAR_OF.get(self.base, "Address")


@dataclass
class Function:
    """A function from gl.xml, or one that functions.toml adds."""

    name: str
    result: Parameter = field(default_factory=lambda: Parameter("result", "void", 0, False, "", ""))
    parameters: list[Parameter] = field(default_factory=list)
    alias: str = ""
    role: str = ""  # Set only for functions outside gl.xml
    providers: list[str] = field(default_factory=list)  # The GL versions and extensions that have the function

    @property
    def shape(self) -> tuple[str, ...]:
        """The Scalars of the result and the parameters. Functions of one shape share a thunk."""
        return tuple(parameter.passed_as for parameter in [self.result, *self.parameters])

    def index_of(self, names: list[str]) -> int:
        return next((i for i, parameter in enumerate(self.parameters) if parameter.name in names), -1)


@functools.cache
def compiled(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


def matches(patterns: str, function: Function, tail: str = "") -> bool:
    """Whether a pattern matches the function's name, with or without its vendor suffix, followed by `tail`."""
    name = function.name if function.role else function.name.removeprefix("gl")
    return any(compiled(patterns).fullmatch(form + tail) for form in (name, VENDOR.sub("", name)))


def first_match(rules: dict[str, str], function: Function, tail: str = "") -> str:
    return next((key for key, patterns in rules.items() if matches(patterns, function, tail)), "")


def read_parameter(element: ElementTree.Element) -> Parameter:
    name = element.findtext("name", "")
    declaration = "".join(element.itertext()).removesuffix(name)
    base = re.sub(r"const|\*", "", declaration).strip()
    return Parameter(name, base, declaration.count("*"), declaration.startswith("const"), element.get("len", ""),
                     element.get("class", ""), declaration)


def read_functions(registry: ElementTree.Element) -> dict[str, Function]:
    functions = {}
    for command in registry.iterfind("commands/command"):
        result, *parameters = (read_parameter(part) for part in command if part.tag in ("proto", "param"))
        alias = next((part.get("name", "") for part in command.iterfind("alias")), "")
        functions[result.name] = Function(result.name, result, parameters, alias)
        result.name = "result"
    for provider in [*registry.iterfind("feature"), *registry.iterfind("extensions/extension")]:
        for name in sorted({command.get("name", "") for command in provider.iterfind("require/command")}):
            functions[name].providers.append(provider.get("name", ""))
    return functions


def functions_outside_gl(rules: dict[str, Any]) -> dict[str, Function]:
    """The rows that functions.toml adds. They have no parameters, since replay never hands them to the driver."""
    functions = [Function(name, role=row["role"]) for name, row in rules["unlisted"].items()]
    functions += [Function(name, role=role) for role, names in rules["extra"].items() for name in names.split()]
    for group in map(str.split, rules["window_system"]):
        functions += [Function(name, role="WindowSystem", alias=group[0]) for name in group]
    return {function.name: function for function in functions}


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
    is_text = parameter.base.startswith("GLchar") and parameter.constant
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
    return (f"{{T::{element}, E::{extent}, K::{kind}, {str(output).lower()}, {str(selects).lower()}, "
            f"{counter}, {factor}}}")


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


def thunks_source(shapes: list[tuple[str, ...]]) -> str:
    rows = [f"&callWithWords<{', '.join(C_TYPES.get(scalar, f'std::{scalar.lower()}_t') for scalar in shape)}>,"
            for shape in shapes]
    return "\n".join(['#include "core/gl/words.h"', "namespace framelane {", "const Thunk thunks[] = {", *rows,
                      "};", "}", ""])


def entry_points_source(functions: dict[str, Function]) -> str:
    """An X macro of the functions that Framelane calls for itself. retrace/gpu/gl.h makes a typed member of each."""
    rows = [f"X({function.name[2:]}, {function.result.declaration}, "
            f"({', '.join(parameter.declaration for parameter in function.parameters)})) \\"
            for function in functions.values() if any(map(CALLED_BY_THE_ENGINE.fullmatch, function.providers))]
    return "\n".join(["#pragma once", "#define FRAMELANE_ENTRY_POINTS(X) \\", *rows, "", ""])


def enum_names_source(registry: ElementTree.Element) -> str:
    """nameOfEnum(), which knows the enums of core GL and the compressed formats of extensions."""
    core = {enum.get("name") for enum in registry.iterfind("feature/require/enum")}
    names = {0: "GL_ZERO", 1: "GL_ONE"}
    for enum in registry.iterfind("enums/enum"):
        value = int(enum.get("value", "0"), 0)
        if value in NAMED_ENUMS and not enum.get("name", "").endswith(("_BIT", "_BITS")):
            if value not in names or (enum.get("name") in core and names[value] not in core):
                names[value] = enum.get("name", "")
    cases = [f'case {value}: return "{name}";' for value, name in names.items() if name in core or "COMPRESSED" in name]
    return "\n".join(['#include "core/gl/enum_names.h"', "#include <fmt/core.h>",
                      "static const char* knownName(std::uint32_t value) { switch (value) {", *cases,
                      "default: return nullptr; } }", "std::string framelane::nameOfEnum(std::uint32_t value) {",
                      'return knownName(value) ? knownName(value) : fmt::format("{:#x}", value); }', ""])


def main(registry: Path, exceptions: Path, output: Path) -> None:
    rules = tomllib.loads(exceptions.read_text())
    functions = functions_outside_gl(rules)
    root = ElementTree.parse(registry).getroot()
    functions |= read_functions(root)
    shapes = sorted({function.shape for function in functions.values()})
    assert max(len(shape) for shape in shapes) <= MAX_PARAMETERS, "raise maxParameters"
    assert len(rules["traits"]) <= MAX_TRAITS, "widen Function::traits"
    output.mkdir(parents=True, exist_ok=True)
    (output / "function_ids.h").write_text(header_source(functions, list(rules["arguments"]), list(rules["traits"])))
    (output / "function_table.cpp").write_text(table_source(functions, shapes, rules))
    (output / "entry_points.h").write_text(entry_points_source(functions))
    (output / "enum_names.cpp").write_text(enum_names_source(root))
    (output / "thunks.cpp").write_text(thunks_source(shapes))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
