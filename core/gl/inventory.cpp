#include "core/gl/inventory.h"

#include "core/gl/image_formats.h"
#include "core/gl/usage.h"

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

/// No driver has larger sides, and three of them multiply without overflow.
constexpr std::int32_t longestTextureSide = 1 << 16;

/// The bytes that a call allocates for a texture's image or images, or for a renderbuffer.
std::int64_t bytesOfImages(const Call& call, const Function& function, GLenum target)
{
    const auto amount = [&](Arg which, std::int32_t most = longestTextureSide) -> std::int64_t {
        return function.has(which) ? std::clamp(call[function.indexOf(which)].toInt32(), 0, most) : 1;
    };
    if (function.has(Arg::ImageSize))
        return amount(Arg::ImageSize, INT32_MAX);
    const int formatAt = function.indexOf(Arg::InternalFormat);
    // glTexStorage* has its number of levels before the format, and makes all faces at once.
    const bool isStorage = !function.has(Arg::Level) && !function.has(Arg::Samples) && target != GL_RENDERBUFFER;
    const std::uint32_t levels = isStorage ? std::min(call[formatAt - 1].toUint32(), ImageIndex::maxLevel) : 1;
    std::int64_t texels = 0;
    for (std::uint32_t level = 0; level < levels; ++level) {
        const auto side = [&](Arg which, bool shrinks) {
            return shrinks ? std::max(amount(which) >> level, std::min<std::int64_t>(amount(which), 1)) : amount(which);
        };
        texels += side(Arg::Width, true) * side(Arg::Height, target != GL_TEXTURE_1D_ARRAY) *
                  side(Arg::Depth, target == GL_TEXTURE_3D);
    }
    constexpr std::int32_t mostSamples = 64;
    const std::int64_t copies = isStorage && target == GL_TEXTURE_CUBE_MAP ? 6 : amount(Arg::Samples, mostSamples);
    return std::llround(static_cast<double>(texels) * imageFormatOf(call[formatAt].toUint32()).bits / 8) *
           std::max<std::int64_t>(copies, 1);
}

/// Gathers an Inventory from the calls that Usage reads. Lives within takeInventory().
class InventoryBuilder {
public:
    explicit InventoryBuilder(const Usage& usage) : m_usage(usage) {}

    void take(const Call& call, const CallFacts& facts);
    Inventory finish(const std::vector<bool>& needed);

private:
    struct Storage {
        Allocation allocation;
        std::map<std::pair<GLenum, std::uint32_t>, std::int64_t> images; ///< Bytes, by target and level
        std::int64_t bytes = 0;
        std::vector<std::size_t> positions; ///< Of the calls that gave it storage
    };

    void allocate(const Call& call, const CallFacts& facts, const Object& object);
    void resize(Storage& storage, std::int64_t bytes);

    const Usage& m_usage;
    Inventory m_inventory;
    FrameCounts m_frame; ///< The memory that is allocated now; the other counts stay 0

    /// For each frame, the last of them unfinished: what each context did in it, and the context that ended it.
    struct FrameWork {
        std::map<ContextId, FrameCounts> byContext;
        std::optional<ContextId> endedBy;
    };
    std::vector<FrameWork> m_work{1};
    std::map<ObjectId, Storage> m_storage;
};

void InventoryBuilder::take(const Call& call, const CallFacts& facts)
{
    const Role role = facts.function->role;
    const ContextId context = facts.context ? facts.context->spec.id : 0;
    FrameCounts& done = m_work.back().byContext[context];
    if (facts.work == GpuWork::Draw) {
        ++done.draws;
        done.vertices += std::max<std::int64_t>(facts.vertices, 0);
    }
    switch (facts.compiledOnly ? Role::Ignored : role) {
    case Role::ObjectState:
        if (const Object* named = facts.objects.subject; named && m_storage.contains(named->id))
            m_storage[named->id].allocation.label = named->label;
        break;
    case Role::State:
    case Role::Bind:
    case Role::Uniform:
    case Role::Matrix:
    case Role::TextureState:
    case Role::FramebufferState:
    case Role::VertexArrayState:
    case Role::ArrayPointer:
        done.stateChanges += call.fake ? 0 : 1;
        // A fake call holds a client array, which the driver copies at the draw.
        done.uploadedBytes += role == Role::ArrayPointer ? static_cast<std::int64_t>(bytesGivenBy(call)) : 0;
        break;
    case Role::MemoryWrite:
    case Role::TextureUpload:
    case Role::BufferUpload:
    case Role::Copy:
        done.uploadedBytes += static_cast<std::int64_t>(bytesGivenBy(call));
        if (facts.objects.subject && role != Role::MemoryWrite)
            allocate(call, facts, *facts.objects.subject);
        break;
    case Role::Delete:
        for (const ObjectPtr& object : facts.objects.named) {
            if (object && m_storage.contains(object->id)) {
                resize(m_storage[object->id], 0);
                m_storage[object->id].allocation.isDeleted = true;
            }
        }
        break;
    default: break;
    }
    if (!facts.endsFrame)
        return;
    m_inventory.frames.push_back(m_frame);
    m_work.back().endedBy = context;
    m_work.emplace_back();
}

void InventoryBuilder::allocate(const Call& call, const CallFacts& facts, const Object& object)
{
    const Function& function = *facts.function;
    const bool isBuffer = object.kind == ObjectKind::Buffer;
    const bool makesMipmaps = function.is(Trait::GeneratesMipmaps) && m_storage.contains(object.id);
    if (isBuffer ? !function.has(Arg::Usage) && !function.has(Arg::StorageFlags)
                 : !makesMipmaps && !(function.has(Arg::InternalFormat) && function.has(Arg::Width)))
        return;
    const auto [entry, isNew] = m_storage.try_emplace(object.id);
    Storage& storage = entry->second;
    if (isNew)
        storage.allocation = {.kind = object.kind, .name = object.name, .label = object.label, .call = call.number};
    storage.allocation.width = std::max(storage.allocation.width, object.width);
    storage.allocation.height = std::max(storage.allocation.height, object.height);
    storage.positions.push_back(m_usage.position());

    if (isBuffer) {
        storage.images[{}] =
            std::clamp<std::int64_t>(call[function.indexOf(Arg::Size)].toSigned(), 0, INT64_C(1) << 40);
    } else if (makesMipmaps) {
        // The smaller levels together take a third as much as level 0, and are filed as level 1. Target 0 marks storage
        // from glTexStorage*, whose size already includes them.
        for (const auto& [image, bytes] : std::map(storage.images)) {
            if (image.first != 0 && image.second == 0 && !storage.images.contains({image.first, 2}))
                storage.images[{image.first, 1}] = bytes / 3;
        }
    } else {
        const GLenum target = object.kind == ObjectKind::Renderbuffer ? GL_RENDERBUFFER : object.type;
        const GLenum face = function.has(Arg::Level) ? call[function.indexOf(Arg::Target)].toUint32() : 0;
        storage.images[{face, call[function.indexOf(Arg::Level)].toUint32()}] = bytesOfImages(call, function, target);
    }
    std::int64_t bytes = 0;
    for (const auto& [image, size] : storage.images)
        bytes += size;
    resize(storage, bytes);
}

void InventoryBuilder::resize(Storage& storage, std::int64_t bytes)
{
    const std::int64_t growth = bytes - std::exchange(storage.bytes, bytes);
    storage.allocation.bytes = std::max(storage.allocation.bytes, bytes);
    switch (storage.allocation.kind) {
    case ObjectKind::Buffer: m_frame.bufferBytes += growth; break;
    case ObjectKind::Renderbuffer: m_frame.renderbufferBytes += growth; break;
    default: m_frame.textureBytes += growth;
    }
}

Inventory InventoryBuilder::finish(const std::vector<bool>& needed)
{
    // A call counts for the next frame that its context ends, and if there is none, for the frame that it is in.
    m_inventory.frames.push_back(m_frame);
    std::map<ContextId, std::size_t> nextEnds;
    for (std::size_t frame = m_work.size(); frame-- > 0;) {
        if (const auto context = m_work[frame].endedBy)
            nextEnds[*context] = frame;
        for (const auto& [context, done] : m_work[frame].byContext) {
            FrameCounts& into = m_inventory.frames[nextEnds.contains(context) ? nextEnds[context] : frame];
            for (const auto count :
                 {&FrameCounts::draws, &FrameCounts::vertices, &FrameCounts::stateChanges, &FrameCounts::uploadedBytes})
                into.*count += done.*count;
        }
    }
    if (m_inventory.frames.back().draws == 0 && m_inventory.frames.size() > 1)
        m_inventory.frames.pop_back();
    for (auto& [id, storage] : m_storage) {
        storage.allocation.isUsed = std::ranges::any_of(storage.positions, [&](std::size_t at) { return needed[at]; });
        m_inventory.allocations.push_back(std::move(storage.allocation));
    }
    std::ranges::stable_sort(m_inventory.allocations, std::greater(), &Allocation::bytes);
    return std::move(m_inventory);
}

} // namespace

Inventory takeInventory(const InputFile& trace, const ProgressCallback& progress)
{
    Usage usage(trace);
    InventoryBuilder builder(usage);
    usage.read(~FrameNumber{0}, std::bind_front(&InventoryBuilder::take, &builder), progress);
    return builder.finish(usage.needed(false));
}

} // namespace framelane
