#include "model/document/place_step.h"

#include "model/document/chosen_parts.h"
#include "model/document/earthwork_edits.h"

namespace batten {

PlaceStep::PlaceStep(Document& document, const QString& name)
    : document_(document), transaction_(document, name), spline_(document.selection().active),
      start_(document.spline(spline_).contents()) {}

void PlaceStep::apply(const PlaceEdit& edit) {
    if (!isOpen())
        return;
    SplineContents contents = start_;
    Ruler ruler(document_.curve(spline_));
    const std::optional<PlaceRef> edited = edit(contents, ruler);
    ChosenParts::of(document_).shareRanges(start_, contents);
    keepEarthworksInStep(document_, start_, contents);
    transaction_.apply(SetContents{spline_, std::move(contents)});
    if (edited || document_.selection().place)
        document_.select({.active = spline_, .place = edited});
}

void PlaceStep::once(Document& document, const QString& name, const PlaceEdit& edit) {
    PlaceStep step(document, name);
    step.apply(edit);
    step.commit();
}

void PlaceStep::moveSelected(Document& document, double metres) {
    const PlaceRef ref = *document.selection().place;
    once(document, nameOfMoving(ref),
         [&](SplineContents& contents, Ruler& ruler) { return movePlace(contents, ref, metres, ruler); });
}

void PlaceStep::deleteSelected(Document& document) {
    const PlaceRef ref = *document.selection().place;
    QString name = ref.isRange() ? tr("Delete Range") : tr("Delete Marker");
    if (ref.owner == PlaceRef::drives || ref.owner == PlaceRef::targets)
        name = ref.owner == PlaceRef::drives ? tr("Delete Drive") : tr("Delete Target");
    if (ref.kind == PlaceRef::Kind::Key)
        name = document.activeSpline()->channels[ref.owner].keys.size() > 1 ? tr("Delete Key") : tr("Delete Channel");
    once(document, name, [&](SplineContents& contents, Ruler&) {
        removePlace(contents, ref);
        return std::nullopt;
    });
}

QString PlaceStep::nameOfMoving(const PlaceRef& ref) {
    return ref.isRange() ? tr("Move Range") : ref.kind == PlaceRef::Kind::Key ? tr("Move Key") : tr("Move Marker");
}

} // namespace batten
