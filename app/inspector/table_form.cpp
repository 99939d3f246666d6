#include "app/inspector/table_form.h"

#include "model/curve/size_limits.h"
#include "model/curve/table.h"
#include "model/document/target_steps.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace batten::app {
namespace {

enum DensityRule { BySamples, ByInterval, ByTolerance };

} // namespace

TableForm::TableForm(Workbench& workbench) : SettingsForm(workbench) {
    layout()->setContentsMargins(10, 0, 10, 4);
    startFold("use", tr("In the game"));
    addId();
    enabled_ = addCheck("spline.enabled", tr("Enabled"), tr("Only enabled splines are exported and sent to the GPU."));
    bind(enabled_, tr("Set Enabled"), &SplineSettings::enabled);

    startFold("table", tr("Baked table"));
    rule_ = addChoice("table.rule", tr("Entries by"), {tr("Samples per segment"), tr("Interval"), tr("Tolerance")},
                      tr("Entries are always evenly spaced. This sets how many there are."));
    bind(rule_, tr("Set Table Density"), [](SplineSettings& settings, int rule) {
        TableDensity& density = settings.density;
        density.interval = rule == ByInterval ? std::optional(density.interval.value_or(0.5)) : std::nullopt;
        density.tolerance = rule == ByTolerance ? std::optional(density.tolerance.value_or(0.005)) : std::nullopt;
    });
    samples_ = addNumber("table.samples", tr("Samples"))
                   ->setRange(limits::fewestSamplesPerSegment, limits::mostSamplesPerSegment)
                   ->setDecimals(0);
    bind(samples_, tr("Set Table Density"), [](SplineSettings& settings, const NumberChange& change) {
        settings.density.samplesPerSegment = int(change(settings.density.samplesPerSegment));
    });
    interval_ = addNumber("table.interval", tr("Interval"), tr("The most distance between entries."));
    tolerance_ =
        addNumber("table.tolerance", tr("Tolerance"), tr("How far a line between entries may stray from the curve."));
    for (const auto& [field, member] :
         {std::pair(interval_, &TableDensity::interval), std::pair(tolerance_, &TableDensity::tolerance)}) {
        field->setRange(1e-6, limits::coordinate)
            ->setDecimals(6)
            ->setUnit(tr(" m"))
            ->setStep(field == interval_ ? 0.005 : 0.0001);
        bind(field, tr("Set Table Density"), [member = member](SplineSettings& settings, const NumberChange& change) {
            settings.density.*member = change((settings.density.*member).value_or(0));
        });
    }
    size_ = addReadout("table.size", tr("Size"));
    shortfall_ = addNote();
    shortfall_->setProperty("role", "advice");
    sendToGpu_ = addCheck("spline.sendToGpu", tr("Send To GPU"), tr("Uploads the table, for shaders to read."));
    bind(sendToGpu_, tr("Set Send To GPU"), &SplineSettings::sendToGpu);
}

void TableForm::addId() {
    id_ = addNumber("spline.id", tr("Id"),
                    tr("The number by which a game finds this spline. No two in a document are the same."))
              ->setRange(1, std::numeric_limits<SplineId>::max())
              ->setDecimals(0);
    bindField(workbench(), id_, tr("Set Id"), [this](Transaction& step, const NumberChange& change) {
        const SplineId old = document().selection().active;
        const auto wanted = SplineId(change(old));
        if (const Spline* holder = document().find(wanted); holder && wanted != old)
            workbench().inform(tr("“%1” has that id already.").arg(QString::fromStdString(holder->name)));
        if (!document().find(old) || document().find(wanted))
            return;
        step.modifySettings([&](SceneSettings& settings) {
            for (ExportTarget& target : settings.exportTargets)
                std::ranges::replace(target.splines, old, wanted);
        });
        InsertSplines renumbered{{document().indexOf(old)}, {document().spline(old)}};
        renumbered.splines.front().id = wanted;
        step.apply(std::move(renumbered));
        document().select(Selection::none(wanted));
        step.apply(RemoveSplines{{old}});
        redirectTargets(step, document(), {{old, wanted}});
    });
}

void TableForm::showSpline(const Spline& spline) {
    const TableDensity& density = spline.density;
    const DensityRule rule = density.tolerance ? ByTolerance : density.interval ? ByInterval : BySamples;
    rule_->setCurrentIndex(rule);
    setRowVisible(samples_, rule == BySamples);
    setRowVisible(interval_, rule == ByInterval);
    setRowVisible(tolerance_, rule == ByTolerance);
    samples_->showValue(density.samplesPerSegment);
    interval_->showValue(density.interval);
    tolerance_->showValue(density.tolerance);
    enabled_->setChecked(spline.enabled);
    id_->showValue(spline.id);
    sendToGpu_->setChecked(spline.sendToGpu);

    if (std::exchange(plannedRevision_, document().revision(spline.id)) == document().revision(spline.id))
        return;
    // Only a tolerance takes a search to turn into a size.
    if (rule == ByTolerance)
        planning_.request();
    else
        showPlan(planTable(document().curve(spline.id), density));
}

BackgroundJob::Work TableForm::planWork() {
    const Spline* spline = document().activeSpline();
    if (!spline || !spline->density.tolerance)
        return {};
    return [this, curve = document().curve(spline->id), density = spline->density](const Progress&) {
        return [this, plan = planTable(curve, density)] {
            if (const Spline* shown = document().activeSpline(); shown && shown->density.tolerance)
                showPlan(plan);
        };
    };
}

void TableForm::showPlan(const TablePlan& plan) {
    const double bytes = double(plan.entries) * sizeof(SampleRecord);
    const int entries = int(std::min<std::size_t>(plan.entries, std::numeric_limits<int>::max()));
    size_->setText(
        tr("%Ln entries, %1", nullptr, entries).arg(locale().formattedDataSize(qint64(std::min(bytes, 9e18)), 1)));
    shortfall_->setText(plan.entries > limits::tableEntries
                            ? tr("Too big to bake: the limit is %L1 entries.").arg(limits::tableEntries)
                            : QString::fromStdString(plan.shortfall));
    setRowVisible(shortfall_, !shortfall_->text().isEmpty());
}

} // namespace batten::app
