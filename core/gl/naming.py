"""Writes the names of enums and of parameters, as naming.h declares them, for generate.py."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from xml.etree import ElementTree

from registry import Function, Parameter

# In this range a value of GL has one meaning. Outside it, many unrelated names share each value, and only the group of
# a parameter tells which is meant.
UNAMBIGUOUS = range(0x101, 0x10000)
# EGL keeps these values for its enums. Its headers also define flags and version numbers.
EGL_ENUMS = range(0x3000, 0x4000)

# For each group, the name of each value.
Groups = dict[str, dict[int, str]]


def gl_groups(registry: ElementTree.Element) -> Groups:
    """The group "" names the unambiguous values, and the other groups the rest. A name from core GL is preferred."""
    core = {enum.get("name") for enum in registry.iterfind("feature/require/enum")}
    groups: Groups = defaultdict(dict, {"": {0: "GL_ZERO", 1: "GL_ONE"}, "Boolean": {0: "GL_FALSE", 1: "GL_TRUE"}})
    for enum in sorted(registry.iterfind("enums/enum"), key=lambda each: each.get("name") not in core):
        name, value = enum.get("name", ""), int(enum.get("value", "0"), 0)
        if value in UNAMBIGUOUS and not re.search(r"_BIT(_|$)|_ALL_.*_BITS", name):
            groups[""].setdefault(value, name)
        elif 0 <= value <= 0xFFFFFFFF:
            for group in filter(None, enum.get("group", "").split(",")):
                groups[group].setdefault(value, name)
    return groups


def window_system_groups(glx: ElementTree.Element, egl_headers: str) -> Groups:
    groups: Groups = {"GLX": {}, "EGL": {}}
    for enum in glx.iterfind("enums/enum"):
        if re.fullmatch(r"\w+", value := enum.get("value", "")) and "_BIT" not in enum.get("name", ""):
            groups["GLX"].setdefault(int(value, 0), enum.get("name", ""))
    # The attributes of a visual share their small values with GLX's errors and strings.
    groups["GLX"] |= {0: "None", 1: "GLX_USE_GL", 2: "GLX_BUFFER_SIZE", 3: "GLX_LEVEL", 4: "GLX_RGBA",
                      5: "GLX_DOUBLEBUFFER", 6: "GLX_STEREO", 7: "GLX_AUX_BUFFERS", 8: "GLX_RED_SIZE",
                      9: "GLX_GREEN_SIZE", 10: "GLX_BLUE_SIZE", 11: "GLX_ALPHA_SIZE", 12: "GLX_DEPTH_SIZE",
                      13: "GLX_STENCIL_SIZE", 14: "GLX_ACCUM_RED_SIZE", 15: "GLX_ACCUM_GREEN_SIZE",
                      16: "GLX_ACCUM_BLUE_SIZE", 17: "GLX_ACCUM_ALPHA_SIZE"}
    for name, value in re.findall(r"#define (EGL_\w+) +(0x[0-9A-F]+)", egl_headers):
        if int(value, 0) in EGL_ENUMS:
            groups["EGL"].setdefault(int(value, 0), name)
    return groups


def notation_of(function: Function, parameter: Parameter, is_text: bool) -> tuple[str, str]:
    """The Notation of a parameter, and the group that names its values."""
    if is_text or parameter.base in ("GLchar", "GLcharARB", "char"):
        return "Text", ""
    # apitrace replays a polygon's stipple only from an array of numbers, and a bitmap only from bytes.
    if parameter.base == "void" or parameter.name == "bitmap" and parameter.base == "GLubyte":
        return "Bytes", ""
    if function.role and (parameter.base == "EGLenum" or re.fullmatch(r"attrib(ute|_?[lL]ist)?", parameter.name)):
        return "Enum", function.name[:3].upper()
    if parameter.base == "GLboolean":
        return "Enum", "Boolean"
    if parameter.base == "GLbitfield":
        return "Bitmask", parameter.group
    if parameter.base == "GLenum" or parameter.group == "InternalFormat":
        return "Enum", parameter.group
    return "Number", ""


def naming_source(functions: Iterable[Function], groups: Groups, is_text: Callable[[Function, Parameter], bool]) -> str:
    index_of = {group: index for index, group in enumerate(groups)}
    enums = [f'{{{index_of[group]}, {value}U, "{name}"}},' for group, names in groups.items()
             for value, name in sorted(names.items())]
    parameters: list[str] = []
    firsts = []
    for function in functions:
        firsts.append(f"{len(parameters)},")
        for parameter in [*function.parameters, function.result]:
            notation, group = notation_of(function, parameter, is_text(function, parameter))
            parameters.append(f'{{"{parameter.name}", Notation::{notation}, {index_of.get(group, 0)}}},')
    return "\n".join(['#include "core/gl/naming.h"', "namespace framelane {",
                      "static constexpr EnumName enums[] = {", *enums, "};",
                      "constinit const std::span<const EnumName> enumNames = enums;",
                      "static constexpr ParameterName parameters[] = {", *parameters, "};",
                      "static constexpr std::uint16_t firsts[] = {", *firsts, "};",
                      "std::span<const ParameterName> parameterNamesOf(const Function& function) {",
                      "return {parameters + firsts[static_cast<int>(function.id)], function.parameters.size() + 1}; }",
                      "}", ""])
