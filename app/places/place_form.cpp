#include "app/places/place_form.h"

#include "app/widgets/text_field.h"
#include "app/widgets/texts.h"
#include "app/workbench/field_binding.h"
#include "io/json/typed_value.h"
#include "model/document/chosen_parts.h"
#include "model/document/earthwork_edits.h"
#include "viewport/viewport.h"

#include <QLabel>

namespace batten::app {

PlaceForm::PlaceForm(PlaceEditing& editing, const QString& prefix, Scope scope)
    : editing_(editing), scope_(scope), heading_(addHeading({})),
      name_(
          addText(prefix + ".name", tr("Name"), {}, tr("Rename Marker"),
                  [](Marker& marker, const std::string& typed) { marker.name = typed.empty() ? marker.name : typed; })),
      distance_(addDistance(prefix + ".distance", tr("Distance"), std::nullopt)),
      from_(addDistance(prefix + ".from", tr("From"), PlaceRef::Kind::RangeStart)),
      to_(addDistance(prefix + ".to", tr("To"), PlaceRef::Kind::RangeEnd)),
      value_(addNumber(prefix + ".value", tr("Value"))),
      markerValue_(addText(prefix + ".markerValue", tr("Value"), tr("For your game: text, a number or any JSON."),
                           tr("Set Marker Value"),
                           [](Marker& marker, const std::string& typed) { marker.value = io::jsonFromTyped(typed); })) {
    markerValue_->setPlaceholderText(tr("text or JSON"));
    markerValue_->setMaxLength(std::numeric_limits<int>::max());
    // Unbounded, so that the document refuses a value beyond its limit, by name.
    value_->setRange(-infinity, infinity)->setDecimals(4);
    bindNumber(value_, tr("Set Key Value"),
               [](SplineContents& contents, PlaceRef ref, Ruler&, const NumberChange& change) {
                   if (ref.kind == PlaceRef::Kind::Key) {
                       double& value = contents.channels[ref.owner].keys[ref.index].value;
                       value = change(value);
                   }
                   return ref;
               });
    connect(&editing, &PlaceEditing::refreshed, this, &PlaceForm::showSelected);
    hide();
}

std::optional<PlaceRef> PlaceForm::selected() const {
    const std::optional<PlaceRef>& place = editing_.document().selection().place;
    return place && (scope_ == Scope::Everything || place->isRange()) ? place : std::nullopt;
}

QString PlaceForm::owner(const PlaceRef& ref) const {
    const SceneSpline& spline = *editing_.document().activeSpline();
    if (ref.isRange() && ref.owner == PlaceRef::earthworks)
        return tr("Range without earthworks");
    if (ref.owner == PlaceRef::drives || ref.owner == PlaceRef::targets)
        return ref.owner == PlaceRef::drives ? tr("Drive") : tr("Target");
    if (ref.isRange())
        return tr("Range of “%1”").arg(QString::fromStdString(exportedName(spline.parts, ref.owner)));
    if (ref.kind == PlaceRef::Kind::Key)
        return tr("Key of “%1”").arg(QString::fromStdString(spline.channels[ref.owner].name));
    return tr("Marker “%1”").arg(QString::fromStdString(spline.markers[ref.index].name));
}

void PlaceForm::bindNumber(NumberField* field, const QString& stepName, const NumberEdit& edit) {
    bindField(editing_.workbench(), field, stepName, [this, edit](Transaction& step, const NumberChange& change) {
        Document& document = editing_.document();
        const std::optional<PlaceRef> ref = selected();
        if (!ref)
            return;
        const SplineId id = document.selection().active;
        SplineContents contents = document.spline(id);
        Ruler ruler(document.curve(id));
        const PlaceRef edited = edit(contents, *ref, ruler, change);
        ChosenParts::of(document).shareRanges(document.spline(id), contents);
        keepEarthworksInStep(document, document.spline(id), contents);
        step.apply(SetContents{id, std::move(contents)});
        document.select(Selection::ofPlace(id, edited));
    });
    connect(field, &NumberField::rejected, this, [this](const QString& typed) {
        if (const std::optional<PlaceRef> ref = selected())
            editing_.refuse(tr("%1 was not changed: “%2” is not a finite number.").arg(owner(*ref), typed));
    });
}

NumberField* PlaceForm::addDistance(const QString& name, const QString& label, std::optional<PlaceRef::Kind> end) {
    NumberField* field =
        addNumber(name, label, tr("Along the curve, from its start."))->setUnit(tr(" m"))->setStep(0.1);
    bindNumber(field, end ? tr("Move Range") : tr("Set Distance"),
               [this, end](SplineContents& contents, PlaceRef ref, Ruler& ruler, const NumberChange& change) {
                   if (end.has_value() != ref.isRange())
                       return ref;
                   ref.kind = end.value_or(ref.kind);
                   const double wanted = change(ruler.distanceAt(placeOf(contents, ref)));
                   const double length = ruler.curve().length();
                   if (!ruler.curve().closed() && (wanted < 0 || wanted > length)) {
                       editing_.workbench().inform(tr("%1 stops at the end of the curve, which is %2 m long.")
                                                       .arg(owner(ref), QString::number(length, 'f', 1)));
                   }
                   return movePlaceTo(contents, ref, wanted, ruler);
               });
    return field;
}

QLineEdit* PlaceForm::addText(const QString& name, const QString& label, const QString& tip, const QString& stepName,
                              const std::function<void(Marker&, const std::string&)>& set) {
    auto* field = new TextField;
    addRow(name, label, field, tip);
    connect(field, &QLineEdit::editingFinished, this, [this, field, stepName, set] {
        const std::optional<PlaceRef> ref = selected();
        if (!field->isModified() || !ref || ref->kind != PlaceRef::Kind::Marker)
            return;
        try {
            PlaceStep::once(editing_.document(), stepName, [&](SplineContents& contents, Ruler&) {
                set(contents.markers[ref->index], field->text().trimmed().toStdString());
                return ref;
            });
            field->setModified(false);
            showSelected();
        } catch (const Error& error) {
            // The text stays in the field, to be put right.
            editing_.refuse(tr("%1 was not changed. %2").arg(owner(*ref), asSentence(error.what())));
        }
    });
    return field;
}

void PlaceForm::startTyping() {
    showSelected();
    QLineEdit* field = name_->isHidden() ? value_ : name_;
    field->setFocus();
    field->selectAll();
}

void PlaceForm::showSelected() {
    const Document& document = editing_.document();
    const std::optional<PlaceRef> ref = selected();
    const bool another = std::exchange(shown_, ref ? document.selection() : Selection()) != document.selection();
    if (!ref && isAncestorOf(window()->focusWidget()))
        editing_.workbench().viewport().setFocus();
    if (!ref) {
        hide();
        return;
    }
    const SceneSpline& spline = *document.activeSpline();
    const bool isMarker = ref->kind == PlaceRef::Kind::Marker;
    heading_->setText(heading_->fontMetrics().elidedText(isMarker ? tr("Marker") : owner(*ref), Qt::ElideMiddle,
                                                         lettersWide(*this, 36)));
    setRowVisible(name_, isMarker);
    setRowVisible(markerValue_, isMarker);
    setRowVisible(value_, ref->kind == PlaceRef::Kind::Key);
    setRowVisible(distance_, !ref->isRange());
    setRowVisible(from_, ref->isRange());
    setRowVisible(to_, ref->isRange());
    show(); // Any earlier, all its rows together would stretch a small window.

    Ruler ruler(document.curve(spline.id));
    const auto showText = [another](QLineEdit* field, const std::string& own) {
        if (const QString text = QString::fromStdString(own); field->isModified() ? another : field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    };
    distance_->showValue(ruler.distanceAt(placeOf(spline, *ref)));
    if (isMarker) {
        showText(name_, spline.markers[ref->index].name);
        showText(markerValue_, io::typedFromJson(spline.markers[ref->index].value));
    } else if (ref->isRange()) {
        const PlaceRange range = rangesOwnedBy(spline, ref->owner).at(ref->index);
        from_->showValue(ruler.distanceAt(range.from));
        to_->showValue(ruler.distanceAt(range.to));
    } else {
        value_->showValue(spline.channels[ref->owner].keys[ref->index].value);
    }
}

} // namespace batten::app
