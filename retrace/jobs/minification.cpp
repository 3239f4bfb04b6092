#include "retrace/jobs/minification.h"

#include "retrace/replay/pictures.h"

namespace framelane {
namespace {

/// Swaps the texture's filter between nearest and linear for each of its draws. The workers call it one at a time.
class FilterSwapper : public Observer {
public:
    FilterSwapper(const LoopedDraws& draws, const WasteSurvey::TextureWithoutMipmaps& texture)
        : m_draws(draws), m_texture(texture)
    {
    }

    bool swaps = false; ///< Otherwise only the bias is set

    bool before(const Step& step) override
    {
        const auto draw = m_draws.find(step.command().number);
        const auto unit =
            draw == m_draws.end() ? m_texture.unitAt.end() : m_texture.unitAt.find(draw->second.command->number);
        if (unit == m_texture.unitAt.end() || !step.opensWork() || step.context->compilingList)
            return true;
        const Gl& gl = step.context->gl();
        const auto set = [&gl, this, unit = unit->second](GLint filter, GLfloat bias) {
            const GLuint active = gl.name(GL_ACTIVE_TEXTURE);
            gl.ActiveTexture(GL_TEXTURE0 + unit);
            std::pair<GLint, GLfloat> old;
            gl.GetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &old.first);
            if (filter == 0)
                filter = swaps ? GL_LINEAR + GL_NEAREST - old.first : old.first;
            gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
            if (!gl.es) {
                gl.GetTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, &old.second);
                gl.TexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, bias);
            }
            gl.ActiveTexture(active);
            return old;
        };
        // With this bias, a texture counts as minified only below half its size. OpenGL ES has no such parameter.
        m_state.emplace(gl).atEnd([set, old = set(0, -1)] { set(old.first, old.second); });
        return true;
    }

    void after(const Step& step) override
    {
        if (step.closesWork())
            m_state.reset();
    }

private:
    const LoopedDraws& m_draws;
    const WasteSurvey::TextureWithoutMipmaps& m_texture;
    std::optional<TemporaryState> m_state;
};

} // namespace

bool isMinified(Loop& loop, const WasteSurvey::TextureWithoutMipmaps& texture)
{
    FilterSwapper swapper(loop.drawOf(), texture);
    std::array<Picture, 2> pictures;
    for (Picture& picture : pictures) {
        loop.replay({&swapper}, &picture);
        swapper.swaps = true;
    }
    return pictures[0] != pictures[1];
}

} // namespace framelane
