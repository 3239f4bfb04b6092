#include "retrace/platform/display.h"
#include "retrace/state/context_state.h"
#include "retrace/state/state_access.h"
#include "tests/support/harness.h"

#include "core/gl/naming.h"

using namespace framelane;
using namespace framelane::testing;

namespace {

constexpr StateSection singleSections[] = {StateSection::FixedFunction, StateSection::Context, StateSection::Bindings};

/// `visit(row, variable)` for all state that a context has once.
void forEachVariable(const std::function<void(const StateRow&, const StateVariable&)>& visit)
{
    for (const StateSection section : singleSections) {
        for (const StateRow& row : stateRows(section)) {
            for (const StateVariable& variable : row.variables)
                visit(row, variable);
        }
    }
}

/// How many values glGetDoublev writes; 0 if the driver has no such state.
std::size_t valuesWritten(const Gl& gl, GLenum name)
{
    constexpr double untouched = -12345;
    std::vector<double> values(32, untouched);
    gl.GetDoublev(name, values.data());
    return values.size() - std::ranges::count(values, untouched);
}

std::vector<std::vector<double>> allValues(const Gl& gl)
{
    std::vector<std::vector<double>> values;
    forEachVariable(
        [&](const StateRow& row, const StateVariable& variable) { values.push_back(readState(gl, row, variable)); });
    return values;
}

void switchEveryCapability(const Gl& gl, const std::function<bool(const StateRow&)>& isChosen)
{
    forEachVariable([&](const StateRow& row, const StateVariable& variable) {
        if (row.isCapability() && isChosen(row))
            gl.setEnabled(variable.name, !gl.IsEnabled(variable.name));
    });
}

} // namespace

/// Checks the table of state against what the driver does.
class TestStateTable : public QObject {
    Q_OBJECT

    std::unique_ptr<Display> m_display = openDisplay("");

private Q_SLOTS:
    void eachVariableHasAsManyValuesAsTheDriverWrites()
    {
        const TemporaryContext context(*m_display, false);
        std::string wrong;
        int compared = 0;
        forEachVariable([&](const StateRow& row, const StateVariable& variable) {
            const std::size_t written = row.getter ? 0 : valuesWritten(context.gl(), variable.name);
            compared += written > 0 ? 1 : 0;
            if (written > 0 && written != variable.count)
                wrong += nameOfEnum(variable.name) + ' ';
        });
        QCOMPARE(wrong.c_str(), "");
        QVERIFY(compared > 200);
    }

    void glPopAttribRestoresACapabilityByTheGroupsThatTheTableGives()
    {
        const TemporaryContext context(*m_display, false);
        const Gl& gl = context.gl();
        // The tracker relies on the groups of these capabilities. The lights are left out, because Mesa does not
        // restore them for GL_ENABLE_BIT, although the specification and the table say so.
        for (const GLenum name : {GL_LIGHTING, GL_COLOR_MATERIAL, GL_FOG, GL_ALPHA_TEST, GL_BLEND, GL_DEPTH_TEST,
                                  GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_VERTEX_PROGRAM_ARB}) {
            GLbitfield restoring = 0;
            for (GLbitfield group = GL_CURRENT_BIT; group <= GL_SCISSOR_BIT; group <<= 1) {
                gl.Disable(name);
                gl.PushAttrib(group);
                gl.Enable(name);
                gl.PopAttrib();
                restoring |= gl.IsEnabled(name) ? 0 : group;
            }
            QVERIFY2(restoring == findState(name).first.attributeGroups, nameOfEnum(name).c_str());
        }
    }

    void aSavedContextGetsEveryCapabilityBack()
    {
        const TemporaryContext context(*m_display, false);
        const Gl& gl = context.gl();
        int count = 0;
        switchEveryCapability(gl, [&](const StateRow&) { return ++count % 2 == 0; });
        const auto before = allValues(gl);
        const ContextState saved(gl);
        switchEveryCapability(gl, [](const StateRow&) { return true; });
        QVERIFY(allValues(gl) != before);
        saved.restore();
        QVERIFY(allValues(gl) == before);
    }
};

QTEST_GUILESS_MAIN(TestStateTable)
#include "test_state_table.moc"
