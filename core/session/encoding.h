#pragma once

#include "core/session/messages.h"

namespace framelane {

/// Appends a message's bytes, as protocol.proto lays them out.
void encode(const Message& message, std::string& bytes);

/// Throws an Error for bytes that are not a message.
Message decode(std::string_view bytes);

} // namespace framelane
