#include "app/import/import_dialog.h"

#include "app/import/import_form.h"
#include "app/import/outline_view.h"
#include "app/widgets/texts.h"
#include "app/workbench/background_job.h"
#include "io/import/cleaning.h"
#include "io/import_space.h"
#include "io/maps/map_curves.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace batten::app {
namespace {

class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(QWidget* parent, const ImportQuestion& question)
        : QDialog(parent), path_(question.path), form_(new ImportForm(question, [this] { requestTrial(); })),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)),
          acceptButton_(buttons_->addButton(question.button, QDialogButtonBox::AcceptRole)),
          job_([this] { return prepareTrial(); }) {
        setObjectName("import");
        setWindowTitle(question.title);
        addResult();
        acceptButton_->setObjectName("import.accept");
        acceptButton_->setDefault(true);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        layOut(question.reason);
        requestTrial();
    }

    /// Waits, if the last change is still being tried.
    void accept() override {
        finishTypingIn(*form_);
        acceptWhenTried_ = tried_ != requests_;
        if (!acceptWhenTried_ && trial_->error.empty())
            QDialog::accept();
    }

    ImportAnswer takeAnswer() { return {std::move(trial_->loaded), form_->options()}; }

private:
    void addResult() {
        form_->addHeading(tr("Result"));
        found_ = form_->addReadout("import.found", tr("Splines"));
        points_ = form_->addReadout("import.points", tr("Points"));
        length_ = form_->addReadout("import.length", tr("Length"), tr("Of all the splines together."));
        size_ = form_->addReadout("import.size", tr("Size"), tr("Along X, Y and Z."));
        found_->setText(tr("Reading…"));
        notes_ = form_->addNote();
        notes_->setObjectName("import.notes");
        notes_->setProperty("role", "advice");
        notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        notes_->setAlignment(Qt::AlignTop);
        notes_->setContentsMargins(0, 8, 0, 0);
    }

    void layOut(const QString& reason) {
        auto* views = new QVBoxLayout;
        views->setSpacing(3);
        views->addWidget(views_[0], 3);
        views->addWidget(views_[1], 1);
        QWidget* fields = scrolling(form_);
        fields->setMinimumWidth(std::max(lettersWide(*this, 54), fields->minimumSizeHint().width()));
        auto* row = new QHBoxLayout;
        row->addLayout(views, 1);
        row->addWidget(fields);
        auto* column = new QVBoxLayout(this);
        if (!reason.isEmpty()) {
            auto* label = new QLabel(reason);
            label->setObjectName("import.reason");
            label->setTextFormat(Qt::PlainText);
            label->setWordWrap(true);
            column->addWidget(label);
        }
        column->addLayout(row, 1);
        column->addWidget(buttons_);
        resize(QSize(980, 600).boundedTo(parentWidget()->size()));
    }

    void requestTrial() {
        ++requests_;
        setProperty("settled", false);
        job_.interruptIfSlow();
        job_.request();
    }

    BackgroundJob::Work prepareTrial() {
        return [this, path = path_, options = form_->options(), read = trial_ ? trial_->read : nullptr,
                request = requests_](const Progress& progress) -> BackgroundJob::Delivery {
            const auto trial = std::make_shared<ImportTrial>(tryImport(path, options, read, progress));
            return [this, trial, request] { showTrial(trial, request); };
        };
    }

    void showTrial(const std::shared_ptr<ImportTrial>& trial, int request) {
        trial_ = trial;
        tried_ = request;
        if (tried_ == requests_) {
            form_->showTrial(*trial);
            // The form has found better options to start with.
            if (tried_ != requests_)
                return;
        }
        for (OutlineView* view : views_)
            view->showTrial(trial);
        showFigures();
        notes_->setText(advice().join("\n\n"));
        acceptButton_->setEnabled(trial->error.empty());
        if (tried_ != requests_)
            return;
        setProperty("settled", true);
        if (acceptWhenTried_)
            accept();
    }

    void showFigures() {
        const Scene& scene = trial_->loaded.scene;
        const auto count = [](auto number) { return QString::fromStdString(Text::count(double(number))); };
        const auto closed = std::ranges::count_if(scene.splines, &Spline::isLoop);
        const auto open = std::ssize(scene.splines) - closed;
        found_->setText(closed == 0 ? tr("%1 open").arg(count(open))
                        : open == 0 ? tr("%1 closed").arg(count(closed))
                                    : tr("%1 open, %2 closed").arg(count(open), count(closed)));
        points_->setText(trial_->uncleanedPoints == 0
                             ? count(scene.pointCount())
                             : tr("%1, from %2").arg(count(scene.pointCount()), count(trial_->uncleanedPoints)));
        length_->setText(describeLength(trial_->length));
        const Vec3 size = trial_->bounds.size();
        size_->setText(describeLength(size.x) + " × " + describeLength(size.y) + " × " + describeLength(size.z));
        for (QLabel* readout : {found_, points_, length_, size_}) {
            if (trial_->bounds.empty())
                readout->setText("–");
        }
    }

    QStringList advice() const {
        if (!trial_->error.empty()) {
            // The title names the file already.
            const std::string named = io::FileError(path_, "").what();
            return {asSentence(trial_->error.substr(trial_->error.starts_with(named) ? named.size() : 0))};
        }
        QStringList lines;
        // Where float32 steps by a millimetre.
        constexpr double farOut = 10'000;
        if (const Box& bounds = trial_->bounds;
            !bounds.empty() && !trial_->read->isMap() &&
            !io::adviseOnSurvey(*trial_->read->reading, form_->options()) &&
            largestComponent(bounds.centre()) > std::max(farOut, glm::length(bounds.size()))) {
            lines << tr("The curves are %1 from the origin, where engines lose precision. Set Origin to their middle.")
                         .arg(describeLength(glm::length(bounds.centre())));
        }
        // The form has a box for each of these two.
        for (const std::string& note : trial_->loaded.notes) {
            if (note != io::noisyTraceNote() && note != io::unreadTimesNote())
                lines << asSentence(note);
        }
        return lines;
    }

    QString path_;
    ImportForm* form_;
    std::array<OutlineView*, 2> views_{new OutlineView(OutlineView::From::Above),
                                       new OutlineView(OutlineView::From::Front)};
    QDialogButtonBox* buttons_;
    QPushButton* acceptButton_;
    QLabel* found_ = nullptr;
    QLabel* points_ = nullptr;
    QLabel* length_ = nullptr;
    QLabel* size_ = nullptr;
    QLabel* notes_ = nullptr;

    std::shared_ptr<ImportTrial> trial_;
    int requests_ = 0;
    int tried_ = 0; ///< The request that `trial_` answers.
    bool acceptWhenTried_ = false;
    BackgroundJob job_;
};

} // namespace

std::optional<ImportAnswer> askHowToImport(QWidget* parent, const ImportQuestion& question) {
    ImportDialog dialog(parent, question);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.takeAnswer()) : std::nullopt;
}

} // namespace batten::app
