#pragma once

#include "model/document/document.h"

#include <map>
#include <set>

namespace batten {
class LiveScene;
} // namespace batten

namespace batten::app {

/// Keeps a `LiveScene` told of a document's edits. It copies only what they have changed.
class SceneFeed : public QObject {
    Q_OBJECT

public:
    /// The one that belongs to a document, made on first use.
    static SceneFeed& of(Document& document);

    /// Grows with every edit but those of bare curves.
    std::uint64_t revision() const { return revision_; }
    /// For a job: it has been told of every edit so far.
    std::shared_ptr<LiveScene> scene();

private:
    explicit SceneFeed(Document& document);

    void note(const Change& change);
    void note(SplineId id, bool hasOtherPoints);

    Document& document_;
    std::shared_ptr<LiveScene> scene_;
    std::set<SplineId> told_;
    std::map<SplineId, bool> edited_; ///< True for those that must be copied whole.
    std::map<SplineId, std::set<std::size_t>> moved_;
    bool reordered_ = true;
    std::uint64_t revision_ = 1;
};

} // namespace batten::app
