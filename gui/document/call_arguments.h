#pragma once

#include "core/trace/index.h"
#include "gui/document/background_job.h"

#include <QList>

#include <map>
#include <set>

namespace framelane {

/// The arguments of calls, which stay in the trace and are decoded on demand through its index.
class CallArguments : public QObject {
    Q_OBJECT

public:
    /// Names and values; a result comes last, with no name.
    using List = QList<std::pair<QString, QString>>;

    CallArguments();

    /// Starts indexing. A null file closes the trace.
    void open(const InputFile& trace);
    bool isOpen() const { return !m_trace.isNull(); }

    /// Null until it has been read, which loaded() tells.
    const List* of(CallNumber call);

    /// The same for one other thread, which it keeps waiting instead. An answer lasts until the next.
    std::function<const List*(CallNumber)> reader() const;

Q_SIGNALS:
    void loaded();
    void failed(const QString& message);

private:
    void readWanted();

    InputFile m_trace; ///< Null while none is open
    std::shared_ptr<const TraceIndex> m_index;
    std::map<CallNumber, List> m_known;
    std::vector<CallNumber> m_wanted; ///< Pages, the latest last
    std::set<CallNumber> m_asked;
    BackgroundJob m_job;
};

} // namespace framelane
