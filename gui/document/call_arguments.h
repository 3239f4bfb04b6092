#pragma once

#include "core/trace/index.h"
#include "gui/document/background_job.h"

#include <QList>

#include <map>
#include <set>

namespace framelane {

/// Provides the arguments of calls as text. A profile does not store them, so they are decoded from the trace on
/// demand, in the background. Used only on the window's thread.
class CallArguments : public QObject {
    Q_OBJECT

public:
    /// The name and value of each argument. The call's return value, if any, comes last and has an empty name.
    using List = QList<std::pair<QString, QString>>;

    CallArguments();

    /// Starts indexing a trace in the background. A null file just closes the current trace.
    void open(const InputFile& trace);

    bool isOpen() const { return !m_trace.isNull(); }

    /// The arguments of a call, or null if they have not been decoded yet. In that case decoding is requested, and
    /// loaded() says when to ask again.
    const List* of(CallNumber call);

    /// Returns a blocking version of of(), for use on one background thread. A pointer that it returns is valid until
    /// it is called again.
    std::function<const List*(CallNumber)> reader() const;

Q_SIGNALS:
    void loaded();
    void failed(const QString& message);

private:
    /// Starts decoding the most recently requested page, if the index is ready and the job is idle.
    void readWanted();

    InputFile m_trace;                         ///< Null while none is open
    std::shared_ptr<const TraceIndex> m_index; ///< Null until the trace has been indexed
    std::map<CallNumber, List> m_known;
    std::vector<CallNumber> m_wanted; ///< Numbers of the pages still to decode, the latest request last
    std::set<CallNumber> m_asked;     ///< Numbers of the pages that are wanted, being decoded or cached
    BackgroundJob m_job;
};

} // namespace framelane
