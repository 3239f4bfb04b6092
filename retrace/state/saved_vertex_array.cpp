#include "retrace/state/saved_vertex_array.h"

#include <algorithm>

namespace framelane {
namespace {

using enum Fn;

/// A buffer that was deleted lives on in the vertex arrays that hold it, but cannot be bound again.
bool isDeleted(const Gl& gl, Word buffer)
{
    return buffer != 0 && !gl.IsBuffer(static_cast<GLuint>(buffer));
}

void saveGenericArray(const Gl& gl, CallList& calls, GLuint index)
{
    const auto get = [&](GLenum name) {
        GLint value = 0;
        gl.GetVertexAttribiv(index, name, &value);
        return toWord(value);
    };
    void* pointer = nullptr;
    gl.GetVertexAttribPointerv(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
    const bool isInteger = get(GL_VERTEX_ATTRIB_ARRAY_INTEGER);
    const bool isLong = get(GL_VERTEX_ATTRIB_ARRAY_LONG);
    Fn pointerSetter = glVertexAttribPointer;
    Fn formatSetter = glVertexAttribFormat;
    if (isLong) {
        pointerSetter = glVertexAttribLPointer;
        formatSetter = glVertexAttribLFormat;
    } else if (isInteger) {
        pointerSetter = glVertexAttribIPointer;
        formatSetter = glVertexAttribIFormat;
    }
    CallList::Words format = {index, get(GL_VERTEX_ATTRIB_ARRAY_SIZE), get(GL_VERTEX_ATTRIB_ARRAY_TYPE)};
    if (!isInteger && !isLong)
        format.push_back(get(GL_VERTEX_ATTRIB_ARRAY_NORMALIZED));
    const auto withFormat = [&](std::initializer_list<Word> rest) {
        CallList::Words words = format;
        words.insert(words.end(), rest);
        return words;
    };
    if (const Word buffer = get(GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING); !isDeleted(gl, buffer)) {
        calls.add(glBindBuffer, {GL_ARRAY_BUFFER, buffer});
        calls.add(pointerSetter, withFormat({get(GL_VERTEX_ATTRIB_ARRAY_STRIDE), toWord(pointer)}));
    }
    calls.add(glVertexAttribDivisor, {index, get(GL_VERTEX_ATTRIB_ARRAY_DIVISOR)});
    calls.add(get(GL_VERTEX_ATTRIB_ARRAY_ENABLED) ? glEnableVertexAttribArray : glDisableVertexAttribArray, {index});
    if (gl.name(GL_VERTEX_ARRAY_BINDING) == 0)
        return;
    calls.add(formatSetter, withFormat({get(GL_VERTEX_ATTRIB_RELATIVE_OFFSET)}));
    calls.add(glVertexAttribBinding, {index, get(GL_VERTEX_ATTRIB_BINDING)});
}

void saveFixedFunctionArrays(const Gl& gl, CallList& calls)
{
    /// One fixed-function array: the function that sets it, and the names under which its state is read.
    struct Array {
        Fn setter;
        GLenum capability, buffer, pointer;
        std::vector<GLenum> format;
    };
    const auto save = [&](const Array& array) {
        void* pointer = nullptr;
        gl.GetPointerv(array.pointer, &pointer);
        CallList::Words words;
        std::ranges::transform(array.format, std::back_inserter(words), [&](GLenum name) { return gl.name(name); });
        words.push_back(toWord(pointer));
        if (!isDeleted(gl, gl.name(array.buffer))) {
            calls.add(glBindBuffer, {GL_ARRAY_BUFFER, gl.name(array.buffer)});
            calls.add(array.setter, words);
        }
        calls.saveSwitch(array.capability, glEnableClientState, glDisableClientState);
    };
#define FRAMELANE_ARRAY(name) GL_##name##_ARRAY, GL_##name##_ARRAY_BUFFER_BINDING, GL_##name##_ARRAY_POINTER
#define FRAMELANE_LAYOUT(name) GL_##name##_ARRAY_TYPE, GL_##name##_ARRAY_STRIDE
    save({glVertexPointer, FRAMELANE_ARRAY(VERTEX), {GL_VERTEX_ARRAY_SIZE, FRAMELANE_LAYOUT(VERTEX)}});
    save({glNormalPointer, FRAMELANE_ARRAY(NORMAL), {FRAMELANE_LAYOUT(NORMAL)}});
    save({glColorPointer, FRAMELANE_ARRAY(COLOR), {GL_COLOR_ARRAY_SIZE, FRAMELANE_LAYOUT(COLOR)}});
    save({glSecondaryColorPointer,
          FRAMELANE_ARRAY(SECONDARY_COLOR),
          {GL_SECONDARY_COLOR_ARRAY_SIZE, FRAMELANE_LAYOUT(SECONDARY_COLOR)}});
    save({glFogCoordPointer, FRAMELANE_ARRAY(FOG_COORD), {FRAMELANE_LAYOUT(FOG_COORD)}});
    save({glEdgeFlagPointer, FRAMELANE_ARRAY(EDGE_FLAG), {GL_EDGE_FLAG_ARRAY_STRIDE}});
    for (GLuint unit = 0; unit < gl.coordinateUnits(); ++unit) {
        calls.select(glClientActiveTexture, {GL_TEXTURE0 + unit});
        save({glTexCoordPointer,
              FRAMELANE_ARRAY(TEXTURE_COORD),
              {GL_TEXTURE_COORD_ARRAY_SIZE, FRAMELANE_LAYOUT(TEXTURE_COORD)}});
    }
#undef FRAMELANE_ARRAY
#undef FRAMELANE_LAYOUT
}

} // namespace

void saveVertexArray(const Gl& gl, CallList& calls, GLuint name)
{
    calls.select(glBindVertexArray, {name});
    if (!isDeleted(gl, gl.name(GL_ELEMENT_ARRAY_BUFFER_BINDING)))
        calls.save(glBindBuffer, {GL_ELEMENT_ARRAY_BUFFER}, {GL_ELEMENT_ARRAY_BUFFER_BINDING});
    if (gl.hasFixedFunction)
        saveFixedFunctionArrays(gl, calls);
    for (GLuint index = 0; index < gl.name(GL_MAX_VERTEX_ATTRIBS); ++index)
        saveGenericArray(gl, calls, index);
    for (GLuint index = 0; name != 0 && index < gl.name(GL_MAX_VERTEX_ATTRIB_BINDINGS); ++index) {
        const CallList::Getter getter{glGetInteger64i_v, {index}, true};
        if (const auto buffer = calls.get(getter, GL_VERTEX_BINDING_BUFFER);
            !buffer.empty() && !isDeleted(gl, static_cast<Word>(buffer[0])))
            calls.save(glBindVertexBuffer, {index},
                       {GL_VERTEX_BINDING_BUFFER, GL_VERTEX_BINDING_OFFSET, GL_VERTEX_BINDING_STRIDE}, getter);
        calls.save(glVertexBindingDivisor, {index}, {GL_VERTEX_BINDING_DIVISOR}, getter);
    }
}

} // namespace framelane
