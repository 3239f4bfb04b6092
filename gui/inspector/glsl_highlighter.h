#pragma once

#include <QSyntaxHighlighter>

namespace framelane {

class GlslHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace framelane
