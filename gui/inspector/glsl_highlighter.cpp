#include "gui/inspector/glsl_highlighter.h"

#include "gui/common/theme.h"

#include <QRegularExpression>

namespace framelane {
namespace {

/// Each value is the number of the group that captures this kind of token in tokens().
enum class Token { LineComment = 1, BlockComment = 2, Directive = 3, Keyword = 4, Type = 5, BuiltIn = 6, Number = 7 };

/// The block state of a line that ends inside a /* comment. Other lines have the state 0.
constexpr int inComment = 1;

QColor colourOfToken(Token token, bool dark)
{
    switch (token) {
    case Token::Directive: return dark ? 0xffa657 : 0x9a4d00;
    case Token::Keyword: return dark ? 0xe39ccb : 0xa0287a;
    case Token::Type: return dark ? 0x79c0ff : 0x0b5cad;
    case Token::BuiltIn: return dark ? 0x5fd3b3 : 0x00695c;
    case Token::Number: return dark ? 0xddcc77 : 0x8a5a00;
    case Token::LineComment:
    case Token::BlockComment: break;
    }
    return dark ? 0x8b949e : 0x6a737d;
}

const QRegularExpression& tokens()
{
    static const QRegularExpression expression(
        R"((//.*)|(/\*)|(^\s*#\s*\w+|^!!ARB\S+))"
        R"(|\b(attribute|const|uniform|varying|buffer|shared|coherent|volatile|restrict|readonly)"
        R"(|writeonly|layout|centroid|flat|smooth|noperspective|patch|sample|invariant|precise)"
        R"(|break|continue|do|for|while|switch|case|default|if|else|subroutine|in|out|inout|true|false)"
        R"(|discard|return|lowp|mediump|highp|precision|struct|ATTRIB|PARAM|TEMP|OUTPUT|OPTION|END)\b)"
        R"(|\b(void|bool|u?int|float|double|atomic_uint|[biud]?vec[234]|d?mat[234](?:x[234])?)"
        R"(|[iu]?(?:sampler|image)(?:[123]D|Cube|Buffer|External)\w*)\b)"
        R"(|\b(gl_\w+|[A-Za-z_]\w*(?=\s*\()))"
        R"(|(?<![\w.])(0[xX][0-9a-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)[uUfF]?)");
    return expression;
}

} // namespace

void GlslHighlighter::highlightBlock(const QString& text)
{
    const bool dark = Theme().dark;
    const auto paint = [&](qsizetype start, qsizetype end, Token token) {
        setFormat(static_cast<int>(start), static_cast<int>(end - start), colourOfToken(token, dark));
        return end;
    };
    const auto paintComment = [&](qsizetype start, qsizetype searchFrom) {
        const qsizetype end = text.indexOf("*/", searchFrom);
        setCurrentBlockState(end < 0 ? inComment : 0);
        return paint(start, end < 0 ? text.size() : end + 2, Token::BlockComment);
    };

    // A longer line is not coloured. Matching and laying out both take time in proportion to the square of a line's
    // length, and a minified shader is one line.
    constexpr qsizetype longestLine = 4000;
    if (text.size() > longestLine) {
        const qsizetype opened = text.lastIndexOf("/*");
        const qsizetype closed = text.lastIndexOf("*/");
        const bool endsInComment = opened > closed || (closed < 0 && previousBlockState() == inComment);
        setCurrentBlockState(endsInComment ? inComment : 0);
        return;
    }
    setCurrentBlockState(0);
    for (qsizetype at = previousBlockState() == inComment ? paintComment(0, 0) : 0; at < text.size();) {
        const QRegularExpressionMatch match = tokens().match(text, at);
        if (!match.hasMatch())
            return;
        const auto token = static_cast<Token>(match.lastCapturedIndex());
        at = token == Token::BlockComment ? paintComment(match.capturedStart(), match.capturedEnd())
                                          : paint(match.capturedStart(), match.capturedEnd(), token);
    }
}

} // namespace framelane
