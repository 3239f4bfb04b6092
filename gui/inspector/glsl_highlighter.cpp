#include "gui/inspector/glsl_highlighter.h"

#include "gui/common/theme.h"

#include <QRegularExpression>

namespace framelane {
namespace {

enum Token { LineComment = 1, BlockComment, Directive, Keyword, Type, BuiltIn, Number };
constexpr int inComment = 1;

const QRegularExpression& tokens()
{
    static const QRegularExpression expression(
        R"((//.*)|(/\*)|(^\s*#\s*\w+|^!!ARB\S+))"
        R"(|\b(attribute|const|uniform|varying|buffer|shared|coherent|volatile|restrict|readonly|writeonly|layout|centroid|flat|smooth)"
        R"(|noperspective|patch|sample|invariant|precise|break|continue|do|for|while|switch|case|default|if|else|subroutine|in|out)"
        R"(|inout|true|false|discard|return|lowp|mediump|highp|precision|struct|ATTRIB|PARAM|TEMP|OUTPUT|OPTION|END)\b)"
        R"(|\b(void|bool|u?int|float|double|atomic_uint|[biud]?vec[234]|d?mat[234](?:x[234])?|[iu]?(?:sampler|image)(?:[123]D|Cube|Buffer|External)\w*)\b)"
        R"(|\b(gl_\w+|[A-Za-z_]\w*(?=\s*\()))"
        R"(|(?<![\w.])(0[xX][0-9a-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)[uUfF]?)");
    return expression;
}

} // namespace

void GlslHighlighter::highlightBlock(const QString& text)
{
    constexpr QRgb light[] = {0, 0x6a737d, 0x6a737d, 0x9a4d00, 0xa0287a, 0x0b5cad, 0x00695c, 0x8a5a00};
    constexpr QRgb dark[] = {0, 0x8b949e, 0x8b949e, 0xffa657, 0xe39ccb, 0x79c0ff, 0x5fd3b3, 0xddcc77};
    const QRgb* colours = Theme().dark ? dark : light;
    const auto paint = [&](qsizetype start, qsizetype end, int token) {
        setFormat(static_cast<int>(start), static_cast<int>(end - start), QColor(colours[token]));
        return end;
    };
    const auto paintComment = [&](qsizetype start, qsizetype searchFrom) {
        const qsizetype end = text.indexOf("*/", searchFrom);
        setCurrentBlockState(end < 0 ? inComment : 0);
        return paint(start, end < 0 ? text.size() : end + 2, BlockComment);
    };

    // Both matching and laying out take time by the square of a line's length, and minified shaders are one line.
    constexpr qsizetype longestLine = 4000;
    if (text.size() > longestLine) {
        const qsizetype opened = text.lastIndexOf("/*");
        const qsizetype closed = text.lastIndexOf("*/");
        return setCurrentBlockState(opened > closed || (closed < 0 && previousBlockState() == inComment) ? inComment
                                                                                                         : 0);
    }
    setCurrentBlockState(0);
    for (qsizetype at = previousBlockState() == inComment ? paintComment(0, 0) : 0; at < text.size();) {
        const QRegularExpressionMatch match = tokens().match(text, at);
        if (!match.hasMatch())
            return;
        at = match.lastCapturedIndex() == BlockComment
                 ? paintComment(match.capturedStart(), match.capturedEnd())
                 : paint(match.capturedStart(), match.capturedEnd(), match.lastCapturedIndex());
    }
}

} // namespace framelane
