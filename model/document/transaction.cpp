#include "model/document/transaction.h"

#include "model/base/error.h"
#include "model/curve/size_limits.h"
#include "model/document/junction_steps.h"
#include "model/document/target_steps.h"
#include "model/scene/junction_edits.h"
#include "model/scene/motion_places.h"
#include "model/scene/remap.h"
#include "model/scene/unused.h"
#include "model/shaping/junction_hold.h"
#include "model/shaping/ways.h"

#include <algorithm>

namespace batten {
namespace {

bool isWithinLimits(const Point& point) {
    return limits::inRange(point.position) && limits::inRange(point.in) && limits::inRange(point.out) &&
           limits::inRange(point.scale) && limits::inRange(point.roll);
}

bool isWithinLimits(const SplineSettings& settings) {
    return limits::inRange(settings.transform.translation) && limits::inRange(settings.transform.scale) &&
           limits::inRange(settings.up) && limits::inRange(glm::length(settings.transform.rotation));
}

/// Checked before an edit is applied, since the curve cannot be measured through numbers that are not finite.
bool hasUsableNumbers(const Edit& edit) {
    const auto allUsable = [](const std::vector<Point>& points) {
        return std::ranges::all_of(points, [](const Point& point) { return isWithinLimits(point); });
    };
    if (const auto* set = std::get_if<SetPoints>(&edit))
        return allUsable(set->points);
    if (const auto* splice = std::get_if<SplicePoints>(&edit))
        return allUsable(splice->inserted);
    if (const auto* set = std::get_if<SetSettings>(&edit))
        return isWithinLimits(set->settings);
    if (const auto* set = std::get_if<SetSceneSettings>(&edit)) {
        return std::ranges::all_of(set->settings.references, [](const Reference& reference) {
            return limits::inRange(reference.transform.translation) && limits::inRange(reference.transform.scale);
        });
    }
    if (const auto* insertion = std::get_if<InsertSplines>(&edit)) {
        return std::ranges::all_of(insertion->splines, [&](const SceneSpline& spline) {
            return isWithinLimits(spline.settings()) && allUsable(spline.points);
        });
    }
    return true;
}

/// True if the document already holds the values that the edit sets.
bool isRedundant(const Edit& edit, const Document& document) {
    if (const auto* set = std::get_if<SetPoints>(&edit)) {
        const std::vector<Point>& points = document.spline(set->spline).points;
        return std::ranges::equal(set->indices, set->points, {}, [&](std::size_t index) { return points[index]; });
    }
    if (const auto* set = std::get_if<SetSettings>(&edit))
        return set->settings == document.spline(set->settings.id).settings();
    if (const auto* set = std::get_if<SetContents>(&edit))
        return set->contents == document.spline(set->spline).contents();
    if (const auto* set = std::get_if<SetSceneSettings>(&edit))
        return set->settings == document.scene().settings;
    return false;
}

bool listsNoSpline(const Edit& edit) {
    const auto* insertion = std::get_if<InsertSplines>(&edit);
    const auto* removal = std::get_if<RemoveSplines>(&edit);
    return (insertion && insertion->splines.empty()) || (removal && removal->splines.empty());
}

JunctionHold::Access readingAccess(const Document& document) {
    return {[&](SplineId id) { return document.find(id); }, [&](JunctionId id) { return document.junction(id); },
            [&](const JunctionArm& arm) { return document.curve(arm.spline->id).frameAtKey(double(arm.point())); }};
}

/// The junctions whose kind was the usual one for their arms, which are now ways of another sort.
std::unordered_map<JunctionId, JunctionSettings> outgrownKinds(const Document& document,
                                                               std::span<const Edit> inverses) {
    std::unordered_map<SplineId, const SplineContents*> former;
    for (const Edit& inverse : inverses) {
        if (const auto* set = std::get_if<SetContents>(&inverse); set && document.find(set->spline))
            former.emplace(set->spline, &set->contents);
    }
    std::erase_if(former,
                  [&](const auto& entry) { return wayOf(*entry.second) == wayOf(document.spline(entry.first)); });
    std::unordered_map<JunctionId, JunctionSettings> outgrown;
    for (const auto& [id, contents] : former) {
        for (const Tie& tie : contents->ties) {
            const std::optional<Junction> junction = document.junction(tie.junction.id);
            const auto wasUsual = [&](WayKind (*way)(const SplineContents&)) {
                return junction->kind == usualKind(*junction, [&](const SceneSpline& spline) {
                           return way(former.contains(spline.id) ? *former.at(spline.id) : spline);
                       });
            };
            if (junction && junction->kind != usualKind(*junction) && (wasUsual(wayOf) || wasUsual(wayOfPlanned)))
                (outgrown[junction->id] = *junction).kind = usualKind(*junction);
        }
    }
    return outgrown;
}

QString coordinateLimitMessage() {
    return Document::tr("Nothing was changed: a coordinate would pass the limit of 1e9.");
}

} // namespace

Transaction::Transaction(Document& document, QString name) : document_(&document), name_(std::move(name)) {
    if (document.open_)
        document.open_->commit();
    document.open_ = this;
    selectionBefore_ = document.selection();
}

Transaction::~Transaction() {
    cancel();
}

void Transaction::apply(Edit edit) {
    if (!isOpen() || listsNoSpline(edit))
        return;
    if (!hasUsableNumbers(edit)) {
        refusal_ = coordinateLimitMessage();
        return;
    }
    const bool wasSettled = !hold_ || settling_;
    unsettle();
    holdTies(edit);
    if (hold_ && wasSettled) {
        const auto settleOpenStep = [document = document_] {
            if (document->open_)
                document->open_->settle();
        };
        QMetaObject::invokeMethod(document_, settleOpenStep, Qt::QueuedConnection);
    }
    Edit inverse = document_->apply(std::move(edit));
    // A drag sets the same values again and again, and only the first inverse matters.
    if (isStructural(inverse)) {
        sinceStructural_.clear();
    } else {
        std::vector<std::size_t>& earlier = sinceStructural_[splineSetBy(inverse)];
        if (std::ranges::any_of(earlier, [&](std::size_t index) { return sameTarget(inverses_[index], inverse); }))
            return;
        earlier.push_back(inverses_.size());
    }
    inverses_.push_back(std::move(inverse));
}

void Transaction::holdTies(const Edit& edit) {
    const auto hold = [this]() -> JunctionHold& { return *(hold_ ? hold_ : hold_ = std::make_unique<JunctionHold>()); };
    const auto remember = [&](SplineId id, bool getsTies) {
        if (const SceneSpline* spline = document_->find(id); spline && (getsTies || !spline->ties.empty()))
            hold().remember(*spline);
    };
    if (const auto* insertion = std::get_if<InsertSplines>(&edit)) {
        for (const SceneSpline& spline : insertion->splines) {
            if (!spline.ties.empty())
                hold().welcome(spline.id);
        }
    } else if (const auto* removal = std::get_if<RemoveSplines>(&edit)) {
        for (const SplineId id : removal->splines)
            remember(id, false);
    } else if (const auto* splice = std::get_if<SplicePoints>(&edit)) {
        remember(splice->spline, false);
    } else {
        const auto* set = std::get_if<SetContents>(&edit);
        remember(splineSetBy(edit), set && !set->contents.ties.empty());
    }
}

void Transaction::modify(SplineId id, const std::function<void(SceneSpline&)>& change) {
    if (!isOpen() || !document_->find(id))
        return;
    SceneSpline after = document_->spline(id);
    change(after);
    for (Edit& edit : editsBetween(document_->spline(id), after))
        apply(std::move(edit));
}

void Transaction::editPoints(SplineId id, const std::function<PlaceMap(Spline&)>& edit) {
    modify(id, [&](SceneSpline& spline) { batten::editPoints(spline, edit); });
}

void Transaction::modifySettings(const std::function<void(SceneSettings&)>& change) {
    if (!isOpen())
        return;
    SceneSettings settings = document_->scene().settings;
    change(settings);
    apply(SetSceneSettings{std::move(settings)});
}

SplineId Transaction::add(SceneSpline spline) {
    std::vector<SceneSpline> one;
    one.push_back(std::move(spline));
    return addAll(std::move(one)).front();
}

std::vector<SplineId> Transaction::addAll(std::vector<SceneSpline> splines, bool keepsIds) {
    std::vector<SplineId> given(splines.size());
    if (!isOpen())
        return given;
    const Scene& scene = document_->scene();
    IdSource ids(scene);
    std::unordered_set<SplineId> kept{0};
    for (std::size_t i = 0; keepsIds && i < splines.size(); ++i) {
        if (!document_->find(splines[i].id) && kept.insert(splines[i].id).second)
            ids.reserve(given[i] = splines[i].id);
    }
    NameSource names(scene);
    const std::string unnamed = Document::tr("Spline").toStdString();
    for (std::size_t i = 0; i < splines.size(); ++i) {
        splines[i].id = given[i] = given[i] != 0 ? given[i] : ids.take();
        splines[i].name = names.take(splines[i].name.empty() ? unnamed : splines[i].name);
    }
    apply(InsertSplines::from(scene.splines.size(), std::move(splines)));
    return given;
}

void Transaction::settle() {
    if (!isOpen() || !hold_ || settling_)
        return;
    settling_.emplace();
    JunctionHold::Access access = readingAccess(*document_);
    access.setPoint = [this](const JunctionArm& arm, const Point& point) {
        if (isWithinLimits(point))
            settling_->push_back(document_->apply(SetPoints{arm.spline->id, {arm.point()}, {point}}));
        else
            refusal_ = coordinateLimitMessage();
    };
    hold_->settle(access);
}

void Transaction::unsettle() {
    std::vector<Edit> inverses = std::exchange(settling_, std::nullopt).value_or(std::vector<Edit>());
    for (; !inverses.empty(); inverses.pop_back())
        document_->apply(std::move(inverses.back()));
}

void Transaction::tidyJunctions() {
    const auto keepSettled = [this] {
        settle();
        std::ranges::move(std::exchange(*settling_, {}), std::back_inserter(inverses_));
    };
    keepSettled();
    const Document& document = *document_;
    const auto isLone = [&](JunctionId id) { return document.tiedSplines().contains(id) && !document.junction(id); };
    const auto isDoubled = [&](SplineId id) { return document.find(id) && hasDoubleTies(document.spline(id)); };
    const auto outgrown = outgrownKinds(document, inverses_);
    if (outgrown.empty() && std::ranges::none_of(hold_->junctions(readingAccess(document)), isLone) &&
        std::ranges::none_of(hold_->splines(), isDoubled))
        return;
    changeSplines(*this, document, [&](Scene& scene) {
        setJunctions(scene.splines, outgrown);
        batten::tidyJunctions(scene.splines);
    });
    keepSettled();
}

void Transaction::revert() {
    if (!isOpen())
        return;
    unsettle();
    hold_.reset();
    refusal_.clear();
    sinceStructural_.clear();
    if (inverses_.empty())
        return;
    for (; !inverses_.empty(); inverses_.pop_back())
        document_->apply(std::move(inverses_.back()));
    document_->select(selectionBefore_);
}

void Transaction::commit() {
    if (!isOpen())
        return;
    Document& document = *document_;
    dropLostTargets(*this, document);
    if (hold_)
        tidyJunctions();
    if (const QString reason = passedLimit(); !reason.isEmpty()) {
        cancel();
        Q_EMIT document.refused(reason);
    } else if (changedAnything()) {
        close();
        document.record(name_, std::move(inverses_), std::move(selectionBefore_));
    } else {
        // Equal values may still be saved differently, as 0 and -0 are.
        const Selection selection = document.selection();
        cancel();
        document.select(selection);
    }
}

void Transaction::cancel() {
    revert();
    close();
}

void Transaction::close() {
    if (isOpen())
        std::exchange(document_, nullptr)->open_ = nullptr;
}

bool Transaction::changedAnything() const {
    return std::ranges::any_of(inverses_, isStructural) ||
           !std::ranges::all_of(inverses_, [&](const Edit& inverse) { return isRedundant(inverse, *document_); });
}

QString Transaction::passedLimit() const {
    if (!refusal_.isEmpty() || inverses_.empty())
        return refusal_;
    const Scene& scene = document_->scene();
    if (scene.pointCount() > limits::points) {
        return Document::tr("Nothing was changed: a document holds at most %1 points.")
            .arg(QString::fromStdString(Text::count(limits::points)));
    }
    if (scene.keyAndMarkerCount() > limits::keysAndMarkers) {
        return Document::tr("Nothing was changed: a document holds at most %1 channel keys and markers.")
            .arg(QString::fromStdString(Text::count(limits::keysAndMarkers)));
    }
    try {
        for (const Edit& inverse : inverses_) {
            if (const auto* set = std::get_if<SetContents>(&inverse); set && document_->find(set->spline))
                requireSoundPlaces(document_->spline(set->spline));
            const auto* added = std::get_if<RemoveSplines>(&inverse);
            for (const SplineId id : added ? added->splines : std::span<const SplineId>()) {
                if (const SceneSpline* spline = document_->find(id))
                    requireSoundMotion(*spline);
            }
        }
        requireRoomForJunctions(document_->tiedSplines().size());
        for (const JunctionId id : hold_ ? hold_->junctions(readingAccess(*document_)) : std::set<JunctionId>()) {
            if (const std::optional<Junction> junction = document_->junction(id))
                requireRoomForArms(*junction);
        }
    } catch (const Error& error) {
        return Document::tr("Nothing was changed: %1.").arg(QString::fromUtf8(error.what()));
    }
    // In the world a transform may carry points out of range, though each is in range by itself.
    const bool outOfRange = std::ranges::any_of(scene.splines, [](const Spline& spline) {
        return !spline.transform.isIdentity() && firstPointOutOfRange(spline).has_value();
    });
    return outOfRange ? coordinateLimitMessage() : QString();
}

} // namespace batten
