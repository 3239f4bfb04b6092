#include "gui/common/engine_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace framelane {
namespace {

#include "generated/engine_messages.h"

/// The text between a format's fields. A format that begins or ends in mid-sentence is joined to other text there.
QStringList piecesOf(QString format)
{
    static const QRegularExpression field(R"(\{[^}]*\})");
    if (format.startsWith(';'))
        format.prepend("{}");
    if (format.endsWith(' '))
        format.append("{}");
    return format.split(field);
}

/// The values that turn a format into the message; nothing if none do.
std::optional<QStringList> valuesIn(QStringView message, const QStringList& pieces)
{
    if (pieces.size() == 1)
        return message == pieces.front() ? std::optional(QStringList()) : std::nullopt;
    if (!message.startsWith(pieces.front()) || !message.sliced(pieces.front().size()).endsWith(pieces.back()))
        return std::nullopt;
    message = message.sliced(pieces.front().size()).chopped(pieces.back().size());
    QStringList values;
    for (const QString& piece : pieces.sliced(1, pieces.size() - 2)) {
        const qsizetype at = message.indexOf(piece);
        if (at < 0)
            return std::nullopt;
        values << message.first(at).toString();
        message = message.sliced(at + piece.size());
    }
    return values << message.toString();
}

} // namespace

QString translatedMessage(const QString& message)
{
    // Of several formats that fit, the one with the most text of its own is the outermost.
    qsizetype longest = 0;
    QStringList values;
    QString translation;
    for (const char* format : engineMessages) {
        const QString translated = QCoreApplication::translate("Engine", format);
        const QStringList pieces = translated == format ? QStringList() : piecesOf(format);
        const qsizetype length = pieces.join("").size();
        if (const auto found = length > longest ? valuesIn(message, pieces) : std::nullopt)
            std::tie(longest, values, translation) = std::tuple(length, *found, translated);
    }
    if (longest == 0)
        return message;
    // A translation has the fields in the format's order.
    const QStringList pieces = piecesOf(translation);
    QString text = pieces.front();
    for (qsizetype index = 1; index < pieces.size(); ++index)
        text += translatedMessage(values.value(index - 1)) + pieces[index];
    return text;
}

} // namespace framelane
