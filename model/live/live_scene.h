#pragma once

#include "model/build/fill_shape.h"
#include "model/build/settled_spline.h"
#include "model/junctions/paving.h"
#include "model/terrain/carving.h"

#include <mutex>

namespace batten {

/// What has happened to a scene's splines.
struct SceneNews {
    std::vector<SplineNews> splines; ///< Revisions must grow, from 1.
    std::vector<SplineId> gone;
    std::optional<std::vector<SplineId>> order; ///< Of all the splines, if any came or went.
};

/// The workers' copy of a scene that is being edited: its splines measured, paved and carved, each once for all who
/// ask. It follows news when it is next asked. Safe on any thread, and sound after a cancel.
///
/// Unless an answer must be `exact`, a long spline is followed only where its edit has reached.
class LiveScene {
public:
    struct Changes {
        struct Changed {
            SplineId id = 0;
            SettledPointer road; ///< Null if it has gone.
            std::vector<Paving::Claim> claims;
        };

        std::vector<Changed> splines;
        Paving::Sites sites; ///< All of them. They keep the claims alive.
        std::shared_ptr<const std::vector<Outline>> islands;
        bool isExact = true;
    };

    /// It never waits for work under way.
    void tell(SceneNews news);

    /// Since the last call, so only one may ask.
    Changes takeChanges(bool exact, const Progress& progress);
    Carving carved(const std::shared_ptr<const HeightField>& source, bool exact, const Progress& progress);
    /// All the splines in their order, and their exact paving.
    std::pair<std::vector<SettledPointer>, Paving> whole(const Progress& progress);

private:
    struct Kept {
        std::shared_ptr<SettledSpline> now;
        /// Earlier states. One that nobody holds any more is brought up to date, which saves copying a long spline.
        std::vector<std::shared_ptr<SettledSpline>> former;
    };

    /// Returns the lock on all but the inbox.
    std::unique_lock<std::timed_mutex> catchUp(bool exact, const Progress& progress);
    void take(const SceneNews& news, const Progress& progress);
    std::shared_ptr<SettledSpline> stateAfter(const SplineNews& news);
    void replace(SplineId id, const std::shared_ptr<SettledSpline>& road);

    std::mutex inboxMutex_;
    std::vector<SceneNews> inbox_;

    std::timed_mutex mutex_;
    std::vector<SceneNews> unread_;
    std::map<SplineId, Kept> splines_;
    std::vector<SplineId> order_;
    std::set<SplineId> changed_;
    std::set<SplineId> withFormer_;
    Paving paving_;
    std::shared_ptr<const std::vector<Outline>> islands_ = std::make_shared<std::vector<Outline>>();
    bool islandsAreStale_ = false;
    Carving carving_;
    bool carvingIsStale_ = true;
};

/// False for a bare curve, which no mesh, junction, earthwork or deck depends on.
bool shapesTheScene(const SceneSpline& spline);
bool hasFill(const SplineContents& contents);

} // namespace batten
