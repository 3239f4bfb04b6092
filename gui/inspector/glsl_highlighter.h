#pragma once

#include <QSyntaxHighlighter>

namespace framelane {

/// Colours the source of GLSL shaders and ARB assembly programs. Used only on the window's thread.
class GlslHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace framelane
