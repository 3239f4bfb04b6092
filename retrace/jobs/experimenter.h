#pragma once

#include "core/analysis/loop_results.h"
#include "core/run/profile.h"
#include "retrace/jobs/looped_draw.h"
#include "retrace/replay/pictures.h"
#include "retrace/state/programs.h"

namespace framelane {

/// Carries out an Experiment: observes turns, changes the state just before each chosen draw, and puts it back just
/// after. The workers call the Observer's methods, several at once in a parallel replay; the main thread sets the
/// public flags between turns.
class Experimenter : public Observer {
public:
    /// `names` is where shader programs are looked up, and must outlive the Experimenter.
    Experimenter(Experiment experiment, const LoopedDraws& drawOf, const Profile& names);

    /// False for a control turn, which makes the same extra calls as a changed turn but with the original values, so
    /// that the cost of those calls cancels out.
    bool changes = false;

    /// Leaves the draws of a shader program as they are if its variant cannot be built. Otherwise that is an Error.
    bool skipsFailures = false;
    /// The shader programs that were left so. Read it between turns.
    const std::set<ProgramId>& failures() const { return m_failures; }

    /// How many calls the experiment applies to. A glBegin and its glEnd count as two.
    std::size_t drawCount() const { return m_chosen.size(); }

    bool before(const Step& step) override;
    void after(const Step& step) override;
    void ending(ReplayContext& context) override;

    /// Once set, the next ending() of each context deletes the shader programs and textures that were built there.
    bool isOver = false;

private:
    /// A shader program that replaces a draw's. Its models are the shader programs that were current for that draw.
    struct Variant {
        GLuint program = 0;

        /// For each uniform to copy: the index of its model, the uniform there, and its location in `program`.
        std::vector<std::tuple<std::size_t, Uniform, GLint>> uniforms;
    };

    /// What the experiment has built in one context.
    struct Built {
        std::weak_ptr<ShareGroup> group;                        ///< The share group that the objects belong to
        std::map<std::pair<ProgramId, bool>, Variant> variants; ///< By the original, and by `changes`
        std::map<GLenum, GLuint> textures;                      ///< The tiny texture for each target
        std::optional<TemporaryState> state;                    ///< Undoes the changes for the draw in progress
    };

    /// The entry of `m_built` for a context. Only that context's worker uses the entry, so only the look-up takes the
    /// lock.
    Built& builtIn(const ReplayContext& context);

    void useVariant(const Gl& gl, Built& built, ProgramId id);
    Variant build(const Gl& gl, const ProgramInfo& program, const std::vector<GLuint>& models) const;
    void useTinyTextures(const Gl& gl, Built& built);

    Experiment m_experiment;
    const Profile& m_names;
    std::map<CallNumber, ProgramId> m_chosen; ///< The calls that the experiment applies to, and their shader programs
    std::mutex m_mutex;
    std::map<ContextId, Built> m_built;
    std::set<ProgramId> m_failures; ///< Used only with `skipsFailures`, which a parallel replay must not set
};

} // namespace framelane
