#include "gui/document/call_arguments.h"

#include "core/base/process.h"
#include "core/trace/call_text.h"
#include "gui/common/text.h"

namespace framelane {
namespace {

/// Calls are decoded and cached in pages of this many, so that one read of the trace serves a screenful of rows.
constexpr CallNumber callsInPage = 128;

/// A reader() is used to copy many rows in sequence, so it takes larger pages to seek less often.
constexpr CallNumber callsInReaderPage = 8 * callsInPage;

/// The cache is emptied when it outgrows this many pages. That bounds its memory, at the price of decoding again.
constexpr std::size_t mostPages = 256;

/// The text of a value is cut after this many bytes, since an array or a string in a trace can be huge.
constexpr std::size_t longestValue = 4000;

CallArguments::List argumentsOf(const Call& call, CallFormatter& formatter)
{
    CallArguments::List list;
    const auto add = [&](std::string_view name, const Value& value) {
        std::string text;
        formatter.appendValue(text, value);
        list.emplace_back(toQt(name), toQt(std::string_view(text).substr(0, longestValue)) +
                                          (text.size() > longestValue ? "…" : ""));
    };
    for (std::size_t i = 0; i < call.arguments.size(); ++i)
        add(call.signature->argumentNames[i], call.arguments[i]);
    if (call.result.kind != ValueKind::Missing)
        add({}, call.result);
    return list;
}

std::map<CallNumber, CallArguments::List> readPage(const TraceIndex& index, CallNumber first, CallNumber count)
{
    std::map<CallNumber, CallArguments::List> page;
    CallFormatter formatter;
    index.read(first, first + count - 1, [&](const Call& call) { page[call.number] = argumentsOf(call, formatter); });
    return page;
}

} // namespace

CallArguments::CallArguments()
{
    connect(&m_job, &BackgroundJob::idle, this, &CallArguments::readWanted);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        open({});
        Q_EMIT failed(message);
    });
}

void CallArguments::open(const InputFile& trace)
{
    m_job.discard();
    m_trace = trace;
    m_index.reset();
    m_known.clear();
    m_wanted.clear();
    m_asked.clear();
    Q_EMIT loaded();
    if (!isOpen())
        return;
    m_job.start([this, trace](const BackgroundJob::Control& control) {
        yieldToReplay();
        control.post([this, index = std::make_shared<TraceIndex>(trace, control.reporter({}))] { m_index = index; });
    });
}

const CallArguments::List* CallArguments::of(CallNumber call)
{
    if (const auto known = m_known.find(call); known != m_known.end())
        return &known->second;
    if (isOpen() && m_asked.insert(call / callsInPage).second) {
        m_wanted.push_back(call / callsInPage);
        readWanted();
    }
    return nullptr;
}

std::function<const CallArguments::List*(CallNumber)> CallArguments::reader() const
{
    return [trace = m_trace, index = m_index, page = std::map<CallNumber, List>()](CallNumber call) mutable {
        if (!index && !trace.isNull())
            index = std::make_shared<TraceIndex>(trace);
        if (index && !page.contains(call))
            page = readPage(*index, call, callsInReaderPage);
        return page.contains(call) ? &page[call] : nullptr;
    };
}

void CallArguments::readWanted()
{
    if (!m_index || m_job.isBusy() || m_wanted.empty())
        return;
    const CallNumber first = m_wanted.back() * callsInPage;
    m_wanted.pop_back();
    m_job.start([this, first, index = m_index](const BackgroundJob::Control& control) {
        const auto page = std::make_shared<std::map<CallNumber, List>>(readPage(*index, first, callsInPage));
        control.post([this, page] {
            if (m_known.size() > mostPages * callsInPage) {
                m_known.clear();
                m_asked.clear();
            }
            m_known.merge(*page);
            Q_EMIT loaded();
        });
    });
}

} // namespace framelane
