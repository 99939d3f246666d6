#include "app/gpu/preview_form.h"

#include "app/widgets/flat_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace batten::app {

PreviewForm::PreviewForm(LivePreview& preview) : preview_(preview) {
    addViewRows();
    addProbeRows();
}

void PreviewForm::addViewRows() {
    addHeading(tr("In the view"));
    const auto addSwitch = [this](const QString& name, const QString& label, const QString& tip,
                                  bool TablePreview::*shown) {
        QCheckBox* box = addCheck(name, label, tip);
        box->setChecked(preview_.state().*shown);
        connect(box, &QCheckBox::toggled, this,
                [this, shown](bool on) { preview_.change([&](TablePreview& state) { state.*shown = on; }); });
    };
    addSwitch("gpu.entries", tr("Entries and error"), tr("The table's polyline, under the true curve."),
              &TablePreview::entries);
    addSwitch("gpu.frames", tr("Frames, scale and roll"),
              tr("Right, up and forward, each stretched by its scale, with an arc for the roll."),
              &TablePreview::frames);
    markers_ = addCheck("gpu.markers", tr("Moving markers"), tr("They run while this panel is in front."));
    markers_->setChecked(true);
    connect(markers_, &QCheckBox::toggled, this, [this] { setInFront(inFront_); });

    QComboBox* spacing =
        addChoice("gpu.spacing", tr("Move by"), {tr("Distance"), tr("Key")},
                  tr("By distance they keep to the spline's motion. By key, they bunch on short segments."));
    connect(spacing, &QComboBox::currentIndexChanged, this,
            [this](int index) { preview_.change([&](TablePreview& state) { state.markersByKey = index == 1; }); });
}

void PreviewForm::addProbeRows() {
    addHeading(tr("Nearest point"));
    probe_ = addCheck("gpu.probe", tr("Probe"),
                      tr("Drag it in the view to find the nearest point of the uploaded splines."));
    connect(probe_, &QCheckBox::clicked, &preview_, &LivePreview::setProbeShown);
    position_ = addVector("gpu.probe", tr("Position"));
    position_->setObjectName("gpu.probe.position");
    for (int axis = 0; axis < 3; ++axis) {
        position_->axis(axis)->bind([this, axis] { return preview_.state().probe.value_or(Vec3(0))[axis]; },
                                    [this, axis](double value) {
                                        preview_.change([&](TablePreview& state) {
                                            if (state.probe)
                                                (*state.probe)[axis] = value;
                                        });
                                    });
    }

    answers_ = new QWidget;
    auto* grid = new QGridLayout(answers_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    const std::array<std::pair<const char*, QString>, 7> rows{{{"heading", {}},
                                                               {"spline", tr("Spline")},
                                                               {"x", tr("X")},
                                                               {"y", tr("Y")},
                                                               {"z", tr("Z")},
                                                               {"distance", tr("Distance")},
                                                               {"gap", tr("Gap")}}};
    for (int row = 0; const auto& [name, caption] : rows) {
        auto* label = new QLabel(caption);
        label->setProperty("role", "quiet");
        grid->addWidget(label, row, 0);
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            QLabel* cell = columns_[column].emplace_back(new QLabel);
            cell->setObjectName(QString(column == 0 ? "gpu.found." : "gpu.exact.") + name);
            cell->setProperty("role", row == 0 ? "quiet" : "readout");
            cell->setTextFormat(Qt::PlainText);
            cell->setTextInteractionFlags(Qt::TextSelectableByMouse);
            cell->setAlignment(Qt::AlignRight);
            cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            grid->addWidget(cell, row, int(column) + 1);
            grid->setColumnStretch(int(column) + 1, 1);
        }
        ++row;
    }
    addWide(answers_);
}

void PreviewForm::showState(const Document& document) {
    const TablePreview& state = preview_.state();
    probe_->setChecked(state.probe.has_value());
    probe_->setEnabled(state.upload || state.probe);
    setRowVisible(position_, state.probe.has_value());
    setRowVisible(answers_, state.probe && state.probed);
    showAsPlace(position_, state.flat);
    if (state.probe)
        position_->showValue(*state.probe);
    if (state.probed)
        showAnswer(document, *state.probed);
}

void PreviewForm::showAnswer(const Document& document, const ProbeAnswer& answer) {
    const auto metres = [&](double value) {
        return tr("%1 m").arg(QString::number(std::abs(value) < 5e-5 ? 0 : value, 'f', 4));
    };
    const auto fill = [&](const std::vector<QLabel*>& cells, const QString& heading, const TableHit& hit) {
        const Spline* spline = document.find(hit.spline);
        const QString name = spline ? QString::fromStdString(spline->name).simplified() : QString();
        const QStringList texts{heading,
                                fontMetrics().elidedText(name, Qt::ElideRight, width() / 3),
                                metres(hit.position.x),
                                metres(hit.position.y),
                                metres(hit.position.z),
                                metres(hit.distance),
                                metres(hit.gap)};
        for (std::size_t row = 0; row < cells.size(); ++row)
            cells[row]->setText(texts[qsizetype(row)]);
    };
    fill(columns_[0], preview_.state().onGpu ? tr("GPU") : tr("CPU"), answer.found);
    fill(columns_[1], tr("CPU, exact"), answer.exact);
}

void PreviewForm::setInFront(bool inFront) {
    inFront_ = inFront;
    preview_.setMarkersRunning(inFront && markers_->isChecked());
}

} // namespace batten::app
