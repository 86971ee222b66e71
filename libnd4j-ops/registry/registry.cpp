#include "nd4j/registry/registry.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "array/require.h"
#include "registry/gradient.h"
#include "registry/registration.h"

namespace nd4j {
namespace {

/// The registry at one moment. Registration publishes a new one, so readers need no lock.
struct Snapshot {
  std::unordered_map<std::string_view, const OpDescriptor*> byName;
  std::unordered_map<int64_t, const OpDescriptor*> byHash;
  std::vector<std::unique_ptr<OpDescriptor>> added;
  /// Never freed: other threads and loaded graphs may point into any snapshot, even while the process exits.
  const Snapshot* previous = nullptr;
};

constinit std::mutex writerMutex;
constinit std::atomic<const Snapshot*> published = nullptr;
constinit std::atomic<OpPart*> announced = nullptr;
constinit thread_local OpPart** collector = nullptr;

void addName(Snapshot& snapshot, std::string_view name, const OpDescriptor& op, OnClash onClash) {
  const auto [entry, isNew] = snapshot.byName.try_emplace(name, &op);
  requireArgument(isNew || onClash == OnClash::replace,
                  "an op named '{}' is already registered; only an overriding plug-in may replace it", name);
  const OpDescriptor* replaced = std::exchange(entry->second, &op);
  snapshot.byHash[hashOpName(name)] = &op;
  if (isNew || replaced->name != name) return;
  for (auto& [synonym, target] : snapshot.byName) {
    if (target == replaced) target = snapshot.byHash[hashOpName(synonym)] = &op;
  }
}

std::unique_ptr<OpDescriptor> assemble(std::string_view name, std::vector<const OpPart*>& parts, const Snapshot& known,
                                       std::string_view plugin) try {
  std::ranges::sort(parts, {}, &OpPart::kind);
  auto op = std::make_unique<OpDescriptor>();
  op->name = name;
  op->plugin = plugin;
  if (const auto earlier = known.byName.find(name); earlier != known.byName.end()) op->replaced = earlier->second;
  for (const OpPart* part : parts) {
    requireArgument(part->kind != OpPart::Kind::body || op->body == nullptr, "the op is defined twice");
    part->apply(*op);
    if (part->kind == OpPart::Kind::gradient) {
      const auto forward = known.byName.find(name.substr(0, name.rfind("_bp")));
      requireArgument(forward != known.byName.end(), "its forward op is not defined");
      deriveGradient(*op, *forward->second);
    }
  }
  requireArgument(op->body != nullptr, "the op has no CUSTOM_OP_IMPL");
  requireArgument(op->shapeFunction != nullptr, "the op has no DECLARE_SHAPE_FN");
  return op;
} catch (...) {
  rethrowWithin(name);
}

/// The caller holds writerMutex.
void publish(const OpPart* parts, OnClash onClash, std::string_view plugin = {}) {
  std::map<std::string_view, std::vector<const OpPart*>> partsByOp;  // sorted, so an op comes before its _bp
  for (const OpPart* part = parts; part != nullptr; part = part->next) {
    require(part->abiVersion == kAbiVersion, ErrorCode::unsupported,
            "its ops were built for ABI version {}, but this library has version {}; rebuild them against its headers",
            part->abiVersion, kAbiVersion);
    partsByOp[part->opName].push_back(part);
  }
  auto next = std::make_unique<Snapshot>();
  if (const Snapshot* current = published.load()) *next = {current->byName, current->byHash, {}, current};
  for (auto& [name, opParts] : partsByOp) {
    const OpDescriptor& op = *next->added.emplace_back(assemble(name, opParts, *next, plugin));
    addName(*next, op.name, op, onClash);
    for (const std::string& synonym : op.synonyms) addName(*next, synonym, op, onClash);
  }
  published.store(next.release());
}

/// The registry, once the parts that linked code has announced are in it.
const Snapshot& current() {
  if (announced.load() != nullptr || published.load() == nullptr) [[unlikely]] {
    const std::scoped_lock lock(writerMutex);
    if (announced.load() != nullptr || published.load() == nullptr) publish(announced.load(), OnClash::fail);
    announced.store(nullptr);
  }
  return *published.load();
}

constexpr std::array<std::uint64_t, 256> kHashTable = [] {
  std::array<std::uint64_t, 256> table{};
  std::uint64_t state = 0x544B2FBACAAF1684;
  for (std::uint64_t& word : table) {
    for (int round = 0; round < 31; ++round) {
      state ^= state >> 7U;
      state ^= state << 11U;
      state ^= state >> 10U;
    }
    word = state;
  }
  return table;
}();

}  // namespace

void nd4jAnnounceOpPart(OpPart* part) noexcept {
  if (collector != nullptr) {
    part->next = std::exchange(*collector, part);
  } else {
    const std::scoped_lock lock(writerMutex);
    part->next = announced.exchange(part);
  }
}

OpPart* collectParts(const std::function<void()>& load) noexcept {
  OpPart* parts = nullptr;
  collector = &parts;
  load();
  collector = nullptr;
  return parts;
}

void registerParts(const OpPart* parts, OnClash onClash, std::string_view plugin) {
  current();
  const std::scoped_lock lock(writerMutex);
  publish(parts, onClash, plugin);
}

const OpDescriptor* findOp(std::string_view name) {
  const auto& byName = current().byName;
  const auto found = byName.find(name);
  return found == byName.end() ? nullptr : found->second;
}

const OpDescriptor* findOpByHash(int64_t hash) {
  const auto& byHash = current().byHash;
  const auto found = byHash.find(hash);
  return found == byHash.end() ? nullptr : found->second;
}

const OpDescriptor& getOp(std::string_view name) {
  if (const OpDescriptor* op = findOp(name)) return *op;
  std::vector<std::string_view> names;
  for (const OpDescriptor* op : listOps()) names.emplace_back(op->name);
  fail(ErrorCode::unknownName, "unknown op '{}'{}", name, suggestionFor(name, names));
}

std::vector<const OpDescriptor*> listOps() {
  std::vector<const OpDescriptor*> ops;
  for (const auto& [name, op] : current().byName) {
    if (name == op->name) ops.push_back(op);
  }
  std::ranges::sort(ops, {}, &OpDescriptor::name);
  return ops;
}

int64_t hashOpName(std::string_view name) {
  constexpr std::uint64_t kMultiplier = 7664345821815920749;
  std::uint64_t hash = 0xBB40E64DA205B064;
  for (const unsigned char letter : name) {
    hash = (hash * kMultiplier) ^ kHashTable[letter];
    hash = (hash * kMultiplier) ^ kHashTable[0];  // the high byte of a Java char
  }
  return static_cast<int64_t>(hash);
}

}  // namespace nd4j
