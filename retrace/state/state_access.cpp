#include "retrace/state/state_access.h"

#include <algorithm>

namespace framelane {
namespace {

CallList::Getter getterOf(const StateRow& row, GLuint index)
{
    if (!row.getter) {
        const bool hasReals = std::ranges::contains(row.variables, StateVariable::Type::Real, &StateVariable::type);
        return {hasReals ? Fn::glGetFloatv : Fn::glGetIntegerv};
    }
    CallList::Getter getter{*row.getter, {row.getterArguments.begin(), row.getterArguments.end()}};
    if (row.isIndexed)
        getter.arguments.insert(getter.arguments.begin(), index);
    // glGetIntegeri_v and similar functions take the name of the state first, and the index second.
    getter.indexed = functionOf(*row.getter).indexOf(Arg::Index) == 1;
    return getter;
}

std::vector<double> readCapability(const Gl& gl, const StateRow& row, GLenum name, GLuint index)
{
    if (row.isIndexed && !gl.has(Fn::glIsEnabledi))
        return {};
    gl.clearErrors();
    const bool isOn = row.isIndexed ? gl.IsEnabledi(name, index) : gl.IsEnabled(name);
    if (gl.GetError() != GL_NO_ERROR)
        return {};
    return {isOn ? 1.0 : 0.0};
}

} // namespace

std::vector<double> readState(const Gl& gl, const StateRow& row, const StateVariable& variable, GLuint index)
{
    if (row.isCapability())
        return readCapability(gl, row, variable.name, index);
    std::vector<double> values = CallList(gl).get(getterOf(row, index), variable.name);
    if (!values.empty())
        values.resize(variable.count);
    return values;
}

void saveRow(const Gl& gl, CallList& calls, const StateRow& row, GLuint index)
{
    if (!row.setter || row.api == (gl.es ? StateRow::Api::Desktop : StateRow::Api::Es))
        return;
    if (row.isCapability()) {
        const GLenum name = row.variables.front().name;
        const std::vector<double> value = readCapability(gl, row, name, index);
        if (!value.empty() && row.isIndexed)
            calls.add(value[0] != 0 ? Fn::glEnablei : Fn::glDisablei, {name, index});
        else if (!value.empty())
            calls.add(value[0] != 0 ? Fn::glEnable : Fn::glDisable, {name});
        return;
    }
    CallList::Words leading(row.setterArguments.begin(), row.setterArguments.end());
    if (row.isIndexed)
        leading.insert(leading.begin(), index);
    std::vector<GLenum> names(row.variables.size());
    std::ranges::transform(row.variables, names.begin(), &StateVariable::name);
    calls.save(*row.setter, std::move(leading), names, getterOf(row, index));
}

void saveSection(const Gl& gl, CallList& calls, StateSection section, GLuint index)
{
    for (const StateRow& row : stateRows(section))
        saveRow(gl, calls, row, index);
}

GLuint activeQuery(const Gl& gl, GLenum target)
{
    GLint query = 0;
    if (gl.has(Fn::glGetQueryiv))
        gl.GetQueryiv(target, GL_CURRENT_QUERY, &query);
    return query;
}

} // namespace framelane
