#include "app/import/earth_dialog.h"

#include "app/widgets/form.h"
#include "app/widgets/texts.h"
#include "app/workbench/workbench.h"
#include "model/document/transaction.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace batten::app {
namespace {

class EarthDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EarthDialog)

public:
    explicit EarthDialog(Workbench& workbench)
        : QDialog(&workbench), document_(workbench.document()),
          origin_(document_.scene().settings.geoOrigin.value_or(GeoOrigin())) {
        setObjectName("earth");
        setWindowTitle(tr("Place on Earth"));
        form_
            ->addNote(tr("Imported maps line up with the origin's place, and GeoJSON and GPX are written from it. "
                         "East is +X and north is -Z. Changing it moves nothing in the view."))
            ->setContentsMargins(0, 0, 0, 8);
        placed_ = form_->addCheck("earth.placed", tr("The origin has a place"));
        addDegrees("earth.latitude", tr("Latitude"), tr("South is negative."), origin_.latitude, 90);
        addDegrees("earth.longitude", tr("Longitude"), tr("West is negative."), origin_.longitude, 180);
        placed_->setChecked(document_.scene().settings.geoOrigin.has_value());
        for (const std::string& credit : document_.scene().settings.credits)
            credits_->appendPlainText(QString::fromStdString(credit));
        credits_->document()->setModified(false);
        credits_->setTabChangesFocus(true);
        credits_->setFixedHeight(4 * fontMetrics().lineSpacing());
        form_->addRow("earth.credits", tr("Credits"), credits_,
                      tr("What the makers of imported data ask to have shown with it, one on each line."));

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form_->setFixedWidth(std::max(lettersWide(*this, 60), form_->minimumSizeHint().width()));
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize); // Or it could be too low for the note's lines.
        column->addWidget(form_);
        column->addWidget(buttons);
    }

    ~EarthDialog() override {
        // A field that loses the focus reports an edit.
        for (NumberField* field : findChildren<NumberField*>())
            field->disconnect();
    }

    void accept() override {
        finishTypingIn(*form_);
        Transaction step(document_, tr("Place on Earth"));
        step.modifySettings([this](SceneSettings& settings) {
            settings.geoOrigin = placed_->isChecked() ? std::optional(origin_) : std::nullopt;
            if (!credits_->document()->isModified())
                return;
            settings.credits.clear();
            for (const QString& line : credits_->toPlainText().split('\n', Qt::SkipEmptyParts))
                settings.credits.push_back(line.toStdString());
        });
        step.commit();
        QDialog::accept();
    }

private:
    void addDegrees(const QString& name, const QString& label, const QString& tip, double& degrees, double most) {
        NumberField* field = form_->addNumber(name, label, tip);
        field->setRange(-most, most)->setDecimals(7)->setUnit("°")->setStep(1e-5)->showValue(degrees);
        field->bind([&degrees] { return degrees; },
                    [this, field, &degrees](double value) {
                        field->showValue(degrees = value);
                        placed_->setChecked(true);
                    });
    }

    Document& document_;
    GeoOrigin origin_;
    Form* form_ = new Form;
    QCheckBox* placed_ = nullptr;
    QPlainTextEdit* credits_ = new QPlainTextEdit;
};

} // namespace

void askForPlaceOnEarth(Workbench& workbench) {
    EarthDialog(workbench).exec();
}

} // namespace batten::app
