#include "model/live/live_meshes.h"

#include "model/base/parallel.h"
#include "model/build/build_steps.h"
#include "model/junctions/site_meshes.h"
#include "model/junctions/trimming.h"
#include "model/scene/materials.h"
#include "model/terrain/spline_works.h"

#include <algorithm>
#include <utility>

namespace batten {
namespace {

const Box everywhere{Vec3(-infinity), Vec3(infinity)};

} // namespace

/// What the builds of one update share.
struct LiveMeshes::Round {
    const Request& request;
    LazyGround& ground;
};

void LiveMeshes::drop(const Key& key) {
    if (entries_.erase(key) > 0)
        changed_.insert(key);
    for (std::set<Key>* keys : {&pending_, &owed_, &grounded_})
        keys->erase(key);
}

void LiveMeshes::doubt(const Box& box) {
    if (box.empty())
        return;
    for (const Key& key : grounded_) {
        if (Entry& entry = entries_.at(key); overlapInPlan(entry.soundings.bounds, box)) {
            entry.unsure.add(box);
            pending_.insert(key);
        }
    }
}

void LiveMeshes::followSites(Paving::Sites sites) {
    const auto keyOf = [](const auto& site) { return Key{true, site->junctions.front()}; };
    auto old = sites_.begin();
    for (const std::shared_ptr<const JunctionSite>& site : sites) {
        while (old != sites_.end() && *old != site && keyOf(*old) < keyOf(site))
            drop(keyOf(*old++));
        if (old != sites_.end() && (*old == site || keyOf(*old) == keyOf(site)) && *old++ == site)
            continue;
        entries_[keyOf(site)].site = site;
        pending_.insert(keyOf(site));
    }
    while (old != sites_.end())
        drop(keyOf(*old++));
    sites_ = std::move(sites);
}

void LiveMeshes::follow(LiveScene::Changes changes) {
    sceneIsExact_ = changes.isExact;
    Box decks;
    for (auto& [id, road, claims] : changes.splines) {
        decks.add(decks_.put(id, road));
        if (!road || road->spline.parts.empty()) {
            drop({false, id});
            continue;
        }
        Entry& entry = entries_[{false, id}];
        entry.road = std::move(road);
        entry.claims = std::move(claims);
        pending_.insert({false, id});
    }
    followSites(std::move(changes.sites));
    doubt(decks);
    if (std::exchange(islands_, changes.islands) == changes.islands)
        return;
    for (auto& [key, entry] : entries_) {
        // A draft builds a fill whole, so a long spline needs only to seem edited.
        if (entry.road && hasFill(entry.road->spline)) {
            entry.mesh.revision = 0;
            pending_.insert(key);
        }
    }
}

void LiveMeshes::follow(const Request& request) {
    const SceneSettings& settings = request.settings;
    if (Look look{request.files, settings.folder.path, settings.flat, Text::languageRevision(), settings.materials};
        look != look_) {
        look_ = std::move(look);
        for (const auto& [key, entry] : entries_)
            pending_.insert(key);
    }
    if (settings.references != references_ || settings.terrain != terrain_) {
        references_ = settings.references;
        terrain_ = settings.terrain;
        for (const Key& key : grounded_) {
            if (Entry& entry = entries_.at(key); !entry.mesh.error.empty())
                entry.look.reset();
        }
        doubt(everywhere);
    }
    if (const auto active = entries_.find({false, request.active});
        active != entries_.end() && !active->second.road->spline.visible)
        pending_.insert(active->first);
    if (request.exact)
        pending_.merge(std::exchange(owed_, {}));
}

void LiveMeshes::build(Entry& entry, const Parts& parts, const BuildOptions& options, bool mayDraft,
                       const Request& request) {
    if (std::optional<Draft> draft = mayDraft ? entry.drafter->draft(*entry.road, parts, options) : std::nullopt) {
        entry.mesh.draft = std::move(draft);
        return;
    }
    std::vector<PartTrace> traces;
    const bool isLong = entry.road && entry.road->isLong();
    Built built =
        entry.site ? buildSite(*entry.site, options).built
                   : buildOnCurve(entry.road->withParts(parts), entry.road->curve, options, isLong ? &traces : nullptr);
    const auto patches = std::make_shared<const Patches>(patchesOf(built, options.progress));
    const Piece whole{request.share ? request.share(std::move(built)) : std::make_shared<const Built>(std::move(built)),
                      patches};
    entry.drafter = isLong ? std::make_unique<Drafter>(entry.road, parts, whole, std::move(traces)) : nullptr;
    entry.mesh = {.whole = whole};
}

void LiveMeshes::refresh(Entry& entry, Round& round, const Progress& progress) const {
    const Request& request = round.request;
    const SettledSpline* road = entry.road.get();
    if (road && !road->spline.visible && road->spline.id != request.active)
        return;
    Parts parts = road ? paving::partsKeptOut(*road, entry.claims).value_or(road->spline.parts) : Parts();
    Look look = look_;
    if (road)
        look.materials = materialsUsedBy(parts, look.materials);
    const std::uint64_t revision = road ? road->revision : 0;
    const bool mayDraft = !request.exact && entry.drafter && entry.look == look;
    const bool isSame =
        entry.look == look && entry.mesh.revision == revision && entry.mesh.site == entry.site && entry.parts == parts;
    if (isSame && mayDraft)
        return; // If the ground has moved under a long spline, that waits for an exact update.

    Sounder sounder(round.ground, decks_, request.exact);
    const auto fail = [&](std::string error) {
        entry.mesh = {.error = std::move(error)};
        entry.drafter.reset();
    };
    try {
        if (isSame && !entry.mesh.draft && (entry.unsure.empty() || sounder.confirms(entry.soundings, entry.unsure))) {
            entry.unsure = sounder.passedOverADeck ? entry.unsure : Box();
            return;
        }
        BuildOptions options{request.assets, true, progress};
        options.assets.groundNear = [&](const Vec3& at) { return sounder.sound(at, false); };
        options.assets.deckBelow = [&](const Vec3& at) { return sounder.sound(at, true); };
        if (road && hasFill(road->spline))
            options.assets.islands = *islands_;
        build(entry, parts, options, mayDraft, request);
    } catch (const Error& error) {
        fail(error.what());
    } catch (const std::bad_alloc&) {
        fail(Text::tr("there is not enough memory to build this"));
    }
    entry.mesh.revision = revision;
    entry.mesh.site = entry.site;
    entry.isFresh = true;
    entry.look = std::move(look);
    entry.parts = std::move(parts);
    entry.soundings = std::move(sounder.taken);
    entry.unsure = sounder.passedOverADeck ? everywhere : Box();
}

void LiveMeshes::refreshPending(Round& round, const Progress& progress) {
    std::vector<std::pair<Key, Entry*>> work;
    for (const Key& key : pending_)
        work.emplace_back(key, &entries_.at(key));
    const auto noteResults = [&] {
        for (const auto& [key, entry] : work) {
            if (std::exchange(entry->isFresh, false))
                changed_.insert(key);
            if (entry->mesh.draft || !entry->unsure.empty())
                owed_.insert(key);
            if (entry->soundings.bounds.empty())
                grounded_.erase(key);
            else
                grounded_.insert(key);
        }
    };
    try {
        forEachInParallel(work.size(), progress,
                          [&](std::size_t i, const Progress& own) { refresh(*work[i].second, round, own); });
    } catch (...) {
        noteResults(); // What was finished before a cancel is kept.
        throw;
    }
    noteResults();
    pending_.clear();
    if (round.request.exact)
        owed_.clear(); // What is left is hidden, and is looked at when it is shown.
}

void LiveMeshes::update(LiveScene& scene, const Request& request, const Progress& progress) {
    follow(scene.takeChanges(request.exact, progress));
    follow(request);
    const Progress anywhere = onAnyThread(keepAlive(progress));
    Carving carving;
    LazyGround ground([&] {
        Ground all = request.untouchedGround(anywhere);
        carving = scene.carved(all.terrain(), request.exact, anywhere);
        all.setTerrain(carving.field);
        movedGround_.add(changedGround(std::exchange(field_, carving.field).get(), carving.field.get()));
        return all;
    });
    // What is known to have changed goes first, since much of it need not wait for the earthworks.
    Round round{request, ground};
    refreshPending(round, progress);
    if (grounded_.empty())
        return;
    try {
        ground.get();
    } catch (const Error&) {
        return; // The builds that met it say so.
    }
    sceneIsExact_ = sceneIsExact_ && !carving.isDraft;
    doubt(std::exchange(movedGround_, {}));
    refreshPending(round, keepAlive(progress));
}

std::map<LiveMeshes::Key, std::optional<LiveMesh>> LiveMeshes::takeChanges() {
    std::map<Key, std::optional<LiveMesh>> changes;
    for (const Key& key : std::exchange(changed_, {})) {
        const auto entry = entries_.find(key);
        changes[key] = entry == entries_.end() ? std::nullopt : std::optional(entry->second.mesh);
    }
    return changes;
}

} // namespace batten
