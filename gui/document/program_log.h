#pragma once

#include "core/session/messages.h"

#include <QTextDocument>

#include <QStringDecoder>
#include <mutex>

class QPlainTextEdit;

namespace framelane {

/// The last lines that a recorded program printed. Any thread may call add(); the rest is for the window's thread.
class ProgramLog : public QObject {
    Q_OBJECT

public:
    ProgramLog();

    void add(const ProgramOutput& output);
    void clear();
    bool isEmpty() const { return m_text.isEmpty(); }

    /// Makes a widget that shows the log as it grows. It must not outlive this object.
    QPlainTextEdit* makeView();

private:
    void showPending();

    QTextDocument m_text;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    std::mutex m_mutex; ///< Guards `m_pending`
    std::string m_pending;
};

} // namespace framelane
