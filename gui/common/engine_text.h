#pragma once

#include <QString>

namespace framelane {

/// Translates a message of `core` or of an engine. Those are formatted in English, so the format that gave the message
/// is looked for, and its translation is filled with the same values. Any other text is returned as it is. Any thread
/// may call it.
QString translatedMessage(const QString& message);

} // namespace framelane
