#include "retrace/capture/connection.h"

#include <cstring>
#include <mutex>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace framelane::capture {
namespace {

sockaddr_un receiverAddress;
std::mutex connecting;
bool hasTried = false;
Connection* connection = nullptr;

/// The variable is read at once, because some programs clear their environment before they draw.
[[gnu::constructor]] void readReceiverAddress()
{
    if (const char* name = std::getenv(socketVariable)) {
        receiverAddress.sun_family = AF_UNIX;
        std::string_view(name).copy(receiverAddress.sun_path + 1, sizeof receiverAddress.sun_path - 1);
    }
}

/// -1 if the other end sent no descriptor.
int receiveDescriptor(int socket)
{
    char byte = 0;
    iovec part{&byte, 1};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
    msghdr message{.msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
    int descriptor = -1;
    if (TEMP_FAILURE_RETRY(recvmsg(socket, &message, MSG_CMSG_CLOEXEC)) > 0 && CMSG_FIRSTHDR(&message))
        std::memcpy(&descriptor, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof descriptor);
    return descriptor;
}

} // namespace

Connection* Connection::get()
{
    const std::lock_guard lock(connecting);
    if (!std::exchange(hasTried, true)) {
        readReceiverAddress(); // Another library's constructor can make a GL call before this library's has run.
        connection = connect();
    }
    return connection;
}

void Connection::forget()
{
    if (connection)
        close(connection->m_socket);
    connection = nullptr;
    hasTried = false;
    new (&connecting) std::mutex; // Its holder may not exist in this process.
}

Connection* Connection::connect()
{
    const int socket = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const auto* address = reinterpret_cast<const sockaddr*>(&receiverAddress);
    const int file =
        TEMP_FAILURE_RETRY(::connect(socket, address, sizeof receiverAddress)) == 0 ? receiveDescriptor(socket) : -1;
    void* memory = mmap(nullptr, SharedMemory::wholeSize, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    if (memory == MAP_FAILED) {
        close(socket);
        return nullptr;
    }
    madvise(memory, SharedMemory::wholeSize, MADV_DONTFORK);
    madvise(memory, SharedMemory::wholeSize, MADV_DONTDUMP);
    auto* made = new Connection(socket, static_cast<SharedMemory*>(memory));
    // The first ring's pages are touched now, or their page faults would fall into the program's first frames.
    madvise(made->m_memory->wordsOfRing(0), ringWords * sizeof(Word), MADV_POPULATE_WRITE);
    return made;
}

void Connection::wakeReceiver() const
{
    if (!hasStopped() && send(m_socket, "", 1, MSG_DONTWAIT | MSG_NOSIGNAL) < 0 && errno != EAGAIN && errno != EINTR)
        m_memory->hasStopped = true;
}

} // namespace framelane::capture
