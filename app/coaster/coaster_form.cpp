#include "app/coaster/coaster_form.h"

#include "app/coaster/track_marks.h"
#include "app/places/place_editing.h"
#include "app/widgets/bound_form.h"
#include "app/widgets/buttons.h"
#include "model/document/place_step.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLayout>
#include <QToolButton>

namespace batten::app {
namespace {

class CoasterForm : public BoundForm {
    Q_DECLARE_TR_FUNCTIONS(CoasterForm)

public:
    explicit CoasterForm(PlaceEditing& editing)
        : editing_(editing), marks_(*new TrackMarks(editing.workbench())), summary_(addNote()) {
        setObjectName("coaster");
        layout()->setContentsMargins(layout()->contentsMargins() -
                                     QMargins(0, layout()->contentsMargins().top(), 0, 0));
        summary_->setObjectName("coaster.summary");
        addColourRow();
        addBrushes();
        addDriveRows();
        addSettings();
        connect(&editing, &PlaceEditing::refreshed, this, &CoasterForm::showSpline);
        connect(this, &BoundForm::editStarted, this, [this](const QString& name) { step_.emplace(document(), name); });
        connect(this, &BoundForm::edited, this, &CoasterForm::store);
        connect(this, &BoundForm::editFinished, this, [this] { step_.value().commit(); });
        connect(this, &BoundForm::editCancelled, this, [this] { step_.value().cancel(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { showSpline(); }

private:
    Document& document() const { return editing_.document(); }
    bool coasts() const {
        const SceneSpline* spline = document().activeSpline();
        return spline && spline->motion && spline->motion->kind == MotionKind::Gravity;
    }
    static Row& named(const char* name, Row& row) {
        row.field->setObjectName(QString("coaster.") + name);
        return row;
    }

    void addColourRow() {
        QStringList names;
        for (const QAction* action : marks_.colourings())
            names << action->text();
        QComboBox* box = addChoice("coaster.colours", tr("Colour by"), names);
        for (int index = 0; QAction * action : marks_.colourings())
            connect(action, &QAction::triggered, box, [box, own = index++] { box->setCurrentIndex(own); });
        connect(box, &QComboBox::activated, this, [this](int index) { marks_.colourings().at(index)->trigger(); });
    }

    void addBrushes() {
        addHeading(tr("Drives"));
        const std::array names{"lift", "launch", "brake"};
        const std::array steps{tr("Paint Lift"), tr("Paint Launch"), tr("Paint Brake")};
        const QString hint = tr("Drag along the curve: add it there   ·   Esc: done");
        for (std::size_t index = 0; index < names.size(); ++index) {
            auto* button = brushes_.emplace_back(new QToolButton);
            button->setObjectName(QString("coaster.") + names[index]);
            button->setText(TrackMarks::nameOf(DriveKind(index)));
            button->setToolTip(steps[index]);
            button->setProperty("role", "switch");
            button->setCheckable(true);
            const auto paint = [this, index](SplineContents& contents, double from, double to, Ruler& ruler) {
                if (!coasts())
                    return;
                paintDrive(contents.motion.value(), DriveKind(index), from, to, ruler);
                drive_ = contents.motion->drives.size() - 1;
            };
            connect(button, &QToolButton::clicked, this,
                    [this, stamp = RangeStamp{steps[index], paint, hint}](bool on) {
                        editing_.workbench().finishTyping();
                        on ? editing_.takeStamp(stamp) : editing_.setBrush(RangeBrush::None);
                        showSpline();
                    });
        }
        addWide(rowOfButtons(brushes_));
        advice_ = addNote();
    }

    void addDriveRows() {
        drives_ = new QComboBox;
        drives_->setObjectName("coaster.drives");
        drives_->setAccessibleName(tr("Drive"));
        drives_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto select = [this](std::size_t index) {
            document().select(
                Selection::ofPlace(document().selection().active, {PlaceRef::Kind::Range, PlaceRef::drives, index}));
        };
        connect(drives_, &QComboBox::activated, this, [select](int index) { select(std::size_t(index)); });
        QToolButton* remove = smallButton("trash", tr("Delete Drive"));
        remove->setObjectName("coaster.deleteDrive");
        const auto hasDrive = [this] {
            return coasts() && drive_ < rangesOwnedBy(*document().activeSpline(), PlaceRef::drives).size();
        };
        connect(remove, &QToolButton::clicked, this, [this, select, hasDrive] {
            editing_.workbench().finishTyping();
            if (!hasDrive())
                return;
            select(drive_);
            PlaceStep::deleteSelected(document());
        });
        addSideBySide(tr("Drive"), {drives_, remove}, {}).when(hasDrive);
        named("driveSpeed", number(tr("Speed"), shownDrive_.speed, {0.1, 1000, 0.05, tr(" m/s"), 2}))
            .tip(tr("The rider heads for this speed, whatever the slope."))
            .when(hasDrive);
        named("acceleration", number(tr("Acceleration"), shownDrive_.acceleration, {0.1, 1000, 0.05, tr(" m/s²"), 2}))
            .tip(tr("How quickly it gets there. 9.8 is one g."))
            .when(hasDrive);
    }

    void addSettings() {
        section(tr("Track"));
        named("friction", number(tr("Friction"), motion_.friction, {0, 1, 0.0002}))
            .tip(tr("A share of the force on the track. Steel coasters have 0.01 to 0.03."));
        named("drag", number(tr("Air drag"), motion_.drag, {0, 1, 0.00001, {}, 6}))
            .tip(tr("Slows the rider by this times the square of its speed. A train has about 0.0003."));
        named("heartline", number(tr("Heartline"), heartline_, {-100, 100, 0.01, tr(" m"), 3}))
            .tip(tr(
                "The track is built this far under the curve, so it rolls about the rider. About 1.1 m suits a seat."));
        const auto open = fold(tr("Force limits"), [] { return false; });
        lastRow().field->setObjectName("coaster.limits");
        const auto limit = [&](const char* name, const QString& label, std::optional<double>& value, double usual,
                               double low, double high) {
            named(name, optional(label, value, [usual] { return usual; }, {low, high, 0.02, tr(" g"), 2}))
                .tip(tr("A force past this is listed in the Problems panel."))
                .when(open);
        };
        limit("up", tr("Seat, most"), motion_.limits.up, 5, 1, 100);
        limit("down", tr("Seat, least"), motion_.limits.down, -1.5, -100, 0.99);
        limit("side", tr("Sideways"), motion_.limits.side, 1.8, 0.01, 100);
        limit("ahead", tr("Ahead or back"), motion_.limits.ahead, 2, 0.01, 100);
    }

    void store() {
        if (!coasts() || !step_ || !step_->isOpen())
            return;
        SplineContents contents = *document().activeSpline();
        Motion& motion = contents.motion.value();
        contents.heartline = heartline_;
        motion.friction = motion_.friction;
        motion.drag = motion_.drag;
        motion.limits = motion_.limits;
        if (drive_ < motion.drives.size()) {
            motion.drives[drive_].speed = shownDrive_.speed;
            motion.drives[drive_].acceleration = shownDrive_.acceleration;
        }
        step_->apply(SetContents{document().selection().active, std::move(contents)});
    }

    static QString summaryOf(const TrackMarks::Measures& measures) {
        const Survey::Column all = measures.survey.extremes();
        const auto tenths = [](double value) {
            return QString::number(withoutMinusZero(std::round(value * 10) / 10), 'f', 1);
        };
        return tr("Up to %1 m/s, and %2 to %3 g.")
            .arg(tenths(all[Gauge::Speed].high), tenths(all[Gauge::SeatForce].low), tenths(all[Gauge::SeatForce].high));
    }

    void showSpline() {
        bool paints = false;
        for (QToolButton* button : brushes_) {
            button->setChecked(editing_.stampName() == button->toolTip());
            paints |= button->isChecked();
        }
        if (paints && !coasts())
            editing_.setBrush(RangeBrush::None);
        if (!coasts() || !isVisible())
            return;
        const SceneSpline& spline = *document().activeSpline();
        motion_ = spline.motion.value();
        heartline_ = spline.heartline;
        const std::vector<Drive>& drives = motion_.drives;
        const std::optional<PlaceRef>& place = document().selection().place;
        drive_ = place && place->owner == PlaceRef::drives ? place->index : drive_ < drives.size() ? drive_ : 0;
        shownDrive_ = drives.empty() ? Drive() : drives.at(drive_);

        const TrackMarks::Measures* measures = marks_.measures();
        summary_->setText(measures ? summaryOf(*measures) : QString());
        advice_->setText(paints ? tr("Drag along the curve. Esc ends.") : tr("Choose one, and drag along the curve."));
        advice_->setVisible(paints || drives.empty());
        drives_->clear();
        Ruler ruler(document().curve(spline.id));
        for (std::size_t index = 0; index < drives.size(); ++index) {
            drives_->addItem(tr("%1, %2 to %3 m")
                                 .arg(TrackMarks::nameOf(measures ? measures->kinds[index] : DriveKind::Lift))
                                 .arg(ruler.distanceAt(drives[index].range.from), 0, 'f', 0)
                                 .arg(ruler.distanceAt(drives[index].range.to), 0, 'f', 0));
        }
        drives_->setCurrentIndex(int(drive_));
        refresh();
    }

    PlaceEditing& editing_;
    TrackMarks& marks_;
    QLabel* summary_;
    QLabel* advice_ = nullptr;
    QComboBox* drives_ = nullptr;
    QList<QToolButton*> brushes_;
    std::optional<Transaction> step_;

    // What the rows read and write.
    Motion motion_;
    double heartline_ = 0;
    std::size_t drive_ = 0;
    Drive shownDrive_;
};

} // namespace

QWidget* makeCoasterForm(PlaceEditing& editing) {
    return new CoasterForm(editing);
}

} // namespace batten::app
