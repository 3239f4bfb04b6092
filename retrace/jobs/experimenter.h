#pragma once

#include "core/analysis/loop_results.h"
#include "core/run/profile.h"
#include "retrace/jobs/looped_draw.h"
#include "retrace/replay/pictures.h"
#include "retrace/state/programs.h"

namespace framelane {

/// Changes some draws of a turn.
class Experimenter : public Observer {
public:
    /// `names` has the programs.
    Experimenter(Experiment experiment, const LoopedDraws& drawOf, const Profile& names);

    /// A control turn goes through the same motions, so that they cancel out.
    bool changes = false;

    /// Of the calls that it applies to.
    std::size_t drawCount() const { return m_chosen.size(); }

    bool before(const Step& step) override;
    void after(const Step& step) override;
    void ending(ReplayContext& context) override;

    /// On the next ending() of each context, what was built there is deleted.
    bool isOver = false;

private:
    struct Variant {
        GLuint program = 0;
        std::vector<std::tuple<std::size_t, Uniform, GLint>> uniforms; ///< Of which model, and to which location
    };
    struct Built {
        std::weak_ptr<ShareGroup> group;
        std::map<std::pair<ProgramId, bool>, Variant> variants;
        std::map<GLenum, GLuint> textures;
        std::optional<TemporaryState> state; ///< Of the draw that is open
    };

    /// Contexts can run in parallel, and each has its own.
    Built& builtIn(const ReplayContext& context);

    void useVariant(const Gl& gl, Built& built, ProgramId id);
    Variant build(const Gl& gl, const ProgramInfo& program, const std::vector<GLuint>& models) const;
    void useTinyTextures(const Gl& gl, Built& built);

    Experiment m_experiment;
    const Profile& m_names;
    std::map<CallNumber, ProgramId> m_chosen;
    std::mutex m_mutex;
    std::map<ContextId, Built> m_built;
};

} // namespace framelane
