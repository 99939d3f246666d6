#include "io/diff/pairing.h"

#include <algorithm>
#include <map>

namespace batten::io {

void Pairing::join(std::size_t older, std::size_t newer) {
    newerOf_[older] = newer;
    olderOf_[newer] = older;
}

void Pairing::byKey(const std::function<std::string(bool, std::size_t)>& key) {
    std::multimap<std::string, std::size_t> waiting;
    for (std::size_t older = 0; older < newerOf_.size(); ++older) {
        if (!newerOf_[older])
            waiting.emplace(key(false, older), older);
    }
    waiting.erase("");
    for (std::size_t newer = 0; newer < olderOf_.size() && !waiting.empty(); ++newer) {
        const std::string wanted = olderOf_[newer] ? std::string() : key(true, newer);
        if (const auto found = waiting.lower_bound(wanted); found != waiting.end() && found->first == wanted) {
            join(found->second, newer);
            waiting.erase(found);
        }
    }
}

void Pairing::where(const std::function<bool(std::size_t, std::size_t)>& match) {
    for (std::size_t newer = 0; newer < olderOf_.size(); ++newer) {
        for (std::size_t older = 0; older < newerOf_.size() && !olderOf_[newer]; ++older) {
            if (!newerOf_[older] && match(older, newer))
                join(older, newer);
        }
    }
}

bool Pairing::isReordered() const {
    auto order = olderOf_;
    std::erase(order, std::nullopt);
    return !std::is_sorted(order.begin(), order.end());
}

} // namespace batten::io
