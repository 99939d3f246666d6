#include "app/diagnosis/problem_watch.h"

#include "app/live/scene_feed.h"
#include "app/terrain/current_terrain.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/file_names.h"
#include "io/terrain/scene_terrain.h"
#include "model/base/parallel.h"
#include "model/live/live_checks.h"

#include <QFileInfo>
#include <QSettings>

#include <mutex>

namespace batten::app {
namespace {

constexpr auto leastRadiusKey = "problems/leastRadius";
constexpr auto steepestSlopeKey = "problems/steepestSlope";
constexpr auto leastClearanceKey = "problems/leastClearance";

std::optional<double> storedLimit(const char* key, double usual = 0) {
    const double limit = QSettings().value(key, usual).toDouble();
    return limit > 0 ? std::optional(limit) : std::nullopt;
}

/// The terrain reports its own faults.
std::shared_ptr<const HeightField> terrainIfAny(const SceneSettings& settings, const Progress& progress) {
    try {
        return io::loadTerrain(settings, progress);
    } catch (const Error&) {
        return nullptr;
    }
}

/// For fixes, which try out scenes of their own.
std::shared_ptr<const HeightField> carvedGroundIfAny(const Scene& scene) {
    return terrainIfAny(scene.settings, {}) ? io::carvedTerrain(scene).field : nullptr;
}

} // namespace

ProblemWatch::ProblemWatch(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench), limits_{storedLimit(leastRadiusKey), storedLimit(steepestSlopeKey)} {
    limits_.leastClearance = storedLimit(leastClearanceKey, *limits_.leastClearance);
    limits_.carvedGround = carvedGroundIfAny;
    connect(&CurrentTerrain::of(workbench), &CurrentTerrain::groundChanged, this, &ProblemWatch::checkSoon);
    connect(&workbench, &Workbench::changed, this, [this](const Change& change) {
        if (change.kind != Change::Kind::Selection)
            checkSoon();
    });
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        forgetAll();
        listed_.clear();
        count_ = 0;
        Q_EMIT listChanged();
    });

    checkSoon();
}

bool ProblemWatch::isCurrent() const {
    return listedRevision_ == workbench_.document().revision();
}

void ProblemWatch::setLimits(const CheckOptions& limits) {
    limits_ = limits;
    QSettings settings;
    settings.setValue(leastRadiusKey, limits.leastRadius.value_or(0));
    settings.setValue(steepestSlopeKey, limits.steepestSlope.value_or(0));
    settings.setValue(leastClearanceKey, limits.leastClearance.value_or(0));
    forgetAll();
}

void ProblemWatch::checkSoon() {
    job_.abandon();
    job_.requestAfter(std::chrono::milliseconds(150));
}

void ProblemWatch::forgetAll() {
    known_ = {};
    decks_.reset();
    listedRevision_.reset();
    checkSoon();
}

void ProblemWatch::lookAtFiles() {
    if (std::ranges::any_of(known_.files, [](const auto& file) { return io::isFile(file.first) != file.second; }))
        forgetAll();
}

BackgroundJob::Work ProblemWatch::nextCheck() {
    constexpr std::size_t mostPointsInADrag = 2000; // Checking more would slow the drag that it pauses.
    Document& document = workbench_.document();
    if (std::exchange(folder_, document.scene().settings.folder.path) != folder_)
        known_ = {};
    // Messages name the unit.
    if (std::exchange(flat_, document.scene().settings.flat) != document.scene().settings.flat) {
        known_ = {};
        decks_.reset();
    }
    if (std::exchange(materials_, document.scene().settings.materials) != materials_)
        known_ = {};
    const auto stale = std::make_shared<Scene>(Scene{document.scene().settings});
    const auto findings = std::make_shared<Findings>();
    for (const SceneSpline& spline : document.scene().splines) {
        if (known_.splines[spline.id].revision != document.revision(spline.id)) {
            if (spline.points.size() > mostPointsInADrag && afterDrag_.postpones(document))
                return {};
            stale->splines.push_back(spline);
            findings->splines[spline.id].revision = document.revision(spline.id);
        }
    }
    decks_ = decks_ ? decks_ : std::make_shared<LiveChecks>();
    return [this, stale, findings, limits = limits_, decks = decks_, scene = SceneFeed::of(document).scene(),
            revision = document.revision()](const Progress& progress) {
        CheckOptions options = limits;
        options.progress = progress;
        options.materials = stale->settings.materials;
        options.model = io::assetsOf(stale->settings, keepAlive(progress)).model;
        std::mutex filesMutex;
        options.fileExists = [&](const std::string& path) {
            const QString file = io::assetFile(stale->settings.folder, path);
            const std::scoped_lock lock(filesMutex);
            return findings->files[file] = io::isFile(file);
        };
        findings->splines[0].problems = findProblems(stale->settings, options);
        try {
            findings->ofDecks =
                decks->update(*scene, stale->settings, terrainIfAny(stale->settings, progress), options);
        } catch (const std::bad_alloc&) {
            findings->splines[0].failure = tr("There is not enough memory to check the decks.");
        }
        forEachInParallel(stale->splines.size(), progress, [&](std::size_t i, const Progress& share) {
            const SceneSpline& spline = stale->splines[i];
            Checked& checked = findings->splines.at(spline.id);
            CheckOptions own = options;
            own.progress = share;
            try {
                checked.problems = findProblems(spline, own);
            } catch (const Error& error) {
                checked.failure = QString::fromUtf8(error.what());
            } catch (const std::bad_alloc&) {
                checked.failure = tr("there is not enough memory");
            }
        });
        return [this, findings, revision] { take(std::move(*findings), revision); };
    };
}

void ProblemWatch::take(Findings findings, std::uint64_t revision) {
    const Document& document = workbench_.document();
    findings.splines.merge(known_.splines);
    findings.files.merge(known_.files);
    known_ = std::move(findings);
    std::erase_if(known_.splines, [&](const auto& entry) { return entry.first != 0 && !document.find(entry.first); });

    listed_.clear();
    count_ = 0;
    failure_ = known_.splines[0].failure;
    const auto list = [this](const Checked& checked) {
        count_ += checked.problems.size();
        std::copy_n(checked.problems.begin(), std::min(checked.problems.size(), mostListed - listed_.size()),
                    std::back_inserter(listed_));
    };
    list(known_.splines[0]);
    for (const SceneSpline& spline : document.scene().splines) {
        Checked checked = known_.splines[spline.id];
        addDeckProblems(checked.problems, spline.id, known_.ofDecks);
        list(checked);
        if (!checked.failure.isEmpty())
            failure_ = tr("\"%1\" could not be checked: %2.").arg(QString::fromStdString(spline.name), checked.failure);
    }
    listedRevision_ = revision;

    QStringList files;
    for (const auto& [file, exists] : known_.files)
        files << file;
    files_.watch(files);
    Q_EMIT listChanged();
}

} // namespace batten::app
