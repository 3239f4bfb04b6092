#include "retrace/decode/decode_thread.h"

#include "core/base/process.h"

namespace framelane {

DecodeThread::DecodeThread(Batcher& batcher)
{
    for (Batch& batch : m_batches)
        m_empty.push(&batch);
    m_thread = std::thread([this, &batcher] {
        yieldToReplay();
        try {
            for (auto batch = m_empty.pop(); batch && !m_stopping && batcher.fill(**batch); batch = m_empty.pop())
                m_full.push(*batch);
        } catch (...) {
            m_failure = std::current_exception();
        }
        m_full.close();
    });
}

DecodeThread::~DecodeThread()
{
    m_stopping = true;
    m_empty.close();
    m_thread.join();
}

Batch* DecodeThread::next()
{
    if (m_current)
        m_empty.push(m_current);
    m_current = m_full.pop().value_or(nullptr);
    if (!m_current && m_failure)
        std::rethrow_exception(m_failure);
    return m_current;
}

} // namespace framelane
