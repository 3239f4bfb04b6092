"""Reads the declarations of functions from Khronos's gl.xml and glx.xml, and from EGL's headers, for generate.py."""

import re
from dataclasses import dataclass, field
from xml.etree import ElementTree

# The C types that each enumerator of Scalar (functions.h) stands for. `void` is here as the element of a `void*`.
SCALARS = {
    "Int8": "GLbyte GLchar GLcharARB char",
    "Uint8": "GLubyte GLboolean void",
    "Int16": "GLshort",
    "Uint16": "GLushort GLhalfNV",
    "Int32": "GLint GLsizei GLfixed GLclampx int int32_t Bool Status VLPath VLNode EGLint EGLNativeFileDescriptorKHR",
    "Uint32": "GLuint GLenum GLbitfield GLhandleARB unsigned_int GLXVideoDeviceNV EGLenum EGLBoolean",
    "Int64": "GLint64 GLint64EXT int64_t EGLnsecsANDROID",
    "Uint64": "GLuint64 GLuint64EXT EGLTime EGLTimeKHR EGLTimeNV EGLuint64KHR EGLuint64NV",
    "Float": "GLfloat GLclampf float",
    "Double": "GLdouble GLclampd",
    "Size": """GLintptr GLsizeiptr GLintptrARB GLsizeiptrARB GLvdpauSurfaceNV EGLAttrib EGLAttribKHR unsigned_long
        Window Pixmap Font Colormap GLXDrawable GLXWindow GLXPixmap GLXPbuffer GLXPbufferSGIX GLXContextID
        GLXVideoCaptureDeviceNV GLXVideoSourceSGIX""",
}
SCALAR_OF = {name.replace("unsigned_", "unsigned "): scalar
             for scalar, names in SCALARS.items() for name in names.split()}


@dataclass
class Parameter:
    """A parameter or a result, as a registry declares it."""

    name: str
    base: str  # The C type, without const and stars
    stars: int
    constant: bool
    length: str  # gl.xml's `len`
    gl_class: str  # gl.xml's `class`: the kind of object that the parameter names
    declaration: str = "void "  # The whole C type
    group: str = ""  # gl.xml's `group`: the set of enums that the parameter takes

    @property
    def passed_as(self) -> str:
        """The Scalar that the C function is passed. For a pointer that is Address, whatever it points to."""
        if self.stars:
            return "Address"
        return "Void" if self.base == "void" else SCALAR_OF.get(self.base, "Address")


@dataclass
class Function:
    """A function from a registry, or one that functions.toml adds."""

    name: str
    result: Parameter = field(default_factory=lambda: Parameter("result", "void", 0, False, "", ""))
    parameters: list[Parameter] = field(default_factory=list)
    alias: str = ""
    role: str = ""  # Set only for functions outside gl.xml
    providers: list[str] = field(default_factory=list)  # The GL versions and extensions that have the function
    is_callable: bool = False  # A registry declares it, so a program on Linux can call it

    @property
    def shape(self) -> tuple[str, ...]:
        """The Scalars of the result and the parameters. Functions of one shape share a thunk."""
        return tuple(parameter.passed_as for parameter in [self.result, *self.parameters])

    def index_of(self, names: list[str]) -> int:
        return next((i for i, parameter in enumerate(self.parameters) if parameter.name in names), -1)


def declared(name: str, declaration: str, attributes: dict[str, str]) -> Parameter:
    base = re.sub(r"const|\*", "", declaration).strip()
    return Parameter(name, base, declaration.count("*"), declaration.startswith("const"), attributes.get("len", ""),
                     attributes.get("class", ""), declaration, attributes.get("group", ""))


def declared_in_c(text: str) -> Parameter:
    """Takes a C declaration, such as `const EGLint *attrib_list`."""
    name = re.split(r"\W", text)[-1]
    return declared(name, text.removesuffix(name).lstrip(), {})


def read_parameter(element: ElementTree.Element) -> Parameter:
    name = element.findtext("name", "")
    declaration = "".join(element.itertext()).removesuffix(name)
    return declared(name, declaration, element.attrib)


def read_functions(registry: ElementTree.Element) -> dict[str, Function]:
    functions = {}
    for command in registry.iterfind("commands/command"):
        result, *parameters = (read_parameter(part) for part in command if part.tag in ("proto", "param"))
        alias = next((part.get("name", "") for part in command.iterfind("alias")), "")
        functions[result.name] = Function(result.name, result, parameters, alias, is_callable=True)
        result.name = "result"
    for provider in [*registry.iterfind("feature"), *registry.iterfind("extensions/extension")]:
        for name in sorted({command.get("name", "") for command in provider.iterfind("require/command")}):
            functions[name].providers.append(provider.get("name", ""))
    return functions


def read_egl_functions(headers: str) -> dict[str, Function]:
    """Debian has no egl.xml, but EGL's headers are generated from it, and declare one function on each line."""
    functions = {}
    for result, name, listed in re.findall(r"EGLAPI (.*)EGLAPIENTRY (\w+) \((.*)\);", headers):
        parameters = [declared_in_c(text) for text in listed.split(",") if text != "void"]
        functions[name] = Function(name, declared("result", result, {}), parameters, is_callable=True)
    return functions
