#pragma once

#include "model/live/drafter.h"
#include "model/live/live_scene.h"
#include "model/live/soundings.h"

namespace batten {

/// What is built along a spline, or at a junction.
struct LiveMesh {
    std::uint64_t revision = 0;               ///< The spline's.
    std::shared_ptr<const JunctionSite> site; ///< Null for a spline.
    Piece whole;                              ///< Null after an error.
    std::optional<Draft> draft;               ///< If there is one, the whole is of an earlier revision.
    std::string error;
};

/// Keeps the meshes of a `LiveScene`, and builds again only those that an edit reaches. Once it is exact, they are
/// those of `buildNetwork`. One thread uses it at a time, and it is sound after a cancel.
class LiveMeshes {
public:
    /// A junction's is that of its site's first.
    struct Key {
        bool isJunction = false;
        std::uint32_t id = 0;

        auto operator<=>(const Key&) const = default; // NOLINT(modernize-use-nullptr): a false alarm in version 14
    };

    struct Request {
        SceneSettings settings;
        std::uint64_t files = 0; ///< Grows when a model or a texture changes on disk.
        SplineId active = 0;     ///< It is built even if it is hidden.
        bool exact = true;       ///< Otherwise long splines may get drafts.
        Assets assets;           ///< Without ground or islands.
        /// The terrain before its earthworks, and the reference meshes. It may be called on any thread.
        std::function<Ground(const Progress&)> untouchedGround;
        /// If given, it makes the pointers to whole builds.
        std::function<std::shared_ptr<const Built>(Built)> share;
    };

    void update(LiveScene& scene, const Request& request, const Progress& progress);
    /// Those that have changed since the last call. One that has gone has no value.
    std::map<Key, std::optional<LiveMesh>> takeChanges();
    /// False while an exact update has work to do.
    bool isExact() const { return owed_.empty() && pending_.empty() && sceneIsExact_; }

private:
    /// What a build reads, apart from its spline or site and its surroundings.
    struct Look {
        std::uint64_t files = 0;
        std::string folder;
        bool flat = false; ///< Warnings name the unit.
        int language = 0;
        SharedMaterials materials;

        bool operator==(const Look&) const = default;
    };

    struct Entry {
        SettledPointer road;
        std::vector<Paving::Claim> claims;
        std::shared_ptr<const JunctionSite> site;

        LiveMesh mesh;
        bool isFresh = false;     ///< The mesh has yet to be handed over.
        std::optional<Look> look; ///< With the next, what it was built with. Absent if it must be built.
        Parts parts;
        std::unique_ptr<Drafter> drafter;
        Soundings soundings;
        Box unsure; ///< Where the answers may have changed.
    };

    struct Round;

    void follow(LiveScene::Changes changes);
    void follow(const Request& request);
    void followSites(Paving::Sites sites);
    void drop(const Key& key);
    void doubt(const Box& box);
    void refreshPending(Round& round, const Progress& progress);
    void refresh(Entry& entry, Round& round, const Progress& progress) const;
    static void build(Entry& entry, const Parts& parts, const BuildOptions& options, bool mayDraft,
                      const Request& request);

    std::map<Key, Entry> entries_;
    std::set<Key> pending_;
    std::set<Key> owed_;     ///< An exact update looks at them again.
    std::set<Key> grounded_; ///< Their builds asked about their surroundings.
    std::set<Key> changed_;
    Paving::Sites sites_;
    std::shared_ptr<const std::vector<Outline>> islands_;
    LiveDecks decks_;
    std::shared_ptr<const HeightField> field_;
    Box movedGround_; ///< Since the soundings were last doubted.
    Look look_;
    std::vector<Reference> references_;
    std::optional<Terrain> terrain_;
    bool sceneIsExact_ = true;
};

} // namespace batten
