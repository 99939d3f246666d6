#include "app/ride/frames_dialog.h"

#include "app/cli/render.h"
#include "app/files/file_dialogs.h"
#include "app/ride/ride.h"
#include "app/widgets/bound_form.h"
#include "app/widgets/texts.h"
#include "app/workbench/kept_with.h"
#include "app/workbench/workbench.h"
#include "io/assets/asset_paths.h"
#include "io/companions.h"
#include "io/document/document_format.h"
#include "model/curve/size_limits.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QToolButton>

namespace batten::app {
namespace {

constexpr std::array frameHeights{360, 720, 1080, 2160};

struct FrameOrder {
    enum class Kind : std::uint8_t { Pictures, Still, Video };

    SplineId camera = 0;
    Kind kind = Kind::Pictures;
    int height = 1; ///< An index of `frameHeights`.
    double framesASecond = 24;
    bool draft = false;
    QString stem; ///< The output, without the extension of its kind.

    QString extension() const { return kind == Kind::Video ? ".mp4" : kind == Kind::Still ? ".png" : ""; }
};

class FramesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FramesDialog)

public:
    FramesDialog(Ride& ride, FrameOrder& order)
        : QDialog(&ride.workbench()), ride_(ride), order_(order), form_(new BoundForm), path_(new QLineEdit) {
        setObjectName("frames");
        setWindowTitle(tr("Write Frames"));
        addCameras();
        QStringList kinds{tr("Every frame, as PNG pictures"), tr("This frame, as a PNG picture")};
        if (!cli::videoEncoder().isEmpty())
            kinds << tr("A video, as MP4");
        form_->choice(tr("Write", "what to write"), order.kind, kinds).field->setObjectName("frames.kind");
        addSizes();
        form_->number(tr("Frames a second"), order.framesASecond, {0.01, 1000, 0.1, {}, 3})
            .when([&order] { return order.kind != FrameOrder::Kind::Still; })
            .field->setObjectName("frames.rate");
        form_->check(tr("Quick draft"), order.draft)
            .tip(tr("Much quicker, with jagged edges"))
            .field->setObjectName("frames.draft");
        addPath();
        summary_ = form_->addNote();
        summary_->setObjectName("frames.summary");

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        write_ = buttons->addButton(tr("&Write"), QDialogButtonBox::AcceptRole);
        write_->setObjectName("frames.write");
        write_->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            finishTypingIn(*this);
            if (write_->isEnabled())
                accept();
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(form_, &BoundForm::edited, this, [this] {
            path_->setText(QDir::toNativeSeparators(order_.stem + order_.extension()));
            summarise();
        });
        auto* column = new QVBoxLayout(this);
        column->addWidget(form_);
        column->addWidget(buttons);
        setMinimumWidth(lettersWide(*this, 64));
        form_->refresh();
        Q_EMIT form_->edited();
    }

    /// A relative path starts from the document's folder.
    QString output() const { return QDir::cleanPath(home().absoluteFilePath(order_.stem + order_.extension())); }
    /// The timeline runs on while any rider does.
    double stillTime() const {
        const Shot shot = ride_.shotOf(order_.camera);
        return shot.rider().timing().loops() ? ride_.time() : std::min(ride_.time(), shot.duration());
    }
    glm::ivec2 frameSize(int height) const {
        return cli::frameSizeFor(ride_.shotOf(order_.camera).aspect(), frameHeights.at(std::size_t(height)));
    }

private:
    QDir home() const {
        const QString& path = ride_.document().path();
        return path.isEmpty() ? QDir(lastFolder()) : QFileInfo(path).dir();
    }

    void addCameras() {
        const Document& document = ride_.document();
        QStringList names;
        for (const SceneSpline& spline : document.scene().splines) {
            if (spline.camera && !spline.points.empty()) {
                cameras_.push_back(spline.id);
                names << QString::fromStdString(spline.name).simplified().left(40);
            }
        }
        for (const SplineId wanted : {cameras_.front(), order_.camera, document.selection().active})
            order_.camera = std::ranges::count(cameras_, wanted) > 0 ? wanted : order_.camera;
        const NumberBinding index(
            [this] { return double(std::ranges::find(cameras_, order_.camera) - cameras_.begin()); },
            [this](double chosen) { order_.camera = cameras_.at(std::size_t(chosen)); });
        form_->choiceAt(tr("Camera"), index, names).when([this] { return cameras_.size() > 1; });
    }

    void addSizes() {
        BoundForm::Row& row = form_->choiceAt(tr("Size"), order_.height, QStringList(frameHeights.size()));
        row.field->setObjectName("frames.size");
        row.show = [this, box = static_cast<QComboBox*>(row.field), show = row.show] {
            for (int index = 0; index < box->count(); ++index)
                box->setItemText(index, QString("%1 × %2").arg(frameSize(index).x).arg(frameSize(index).y));
            show();
        };
    }

    void addPath() {
        if (order_.stem.isEmpty()) {
            QString name = QString::fromStdString(ride_.document().spline(order_.camera).name).simplified();
            name.replace(QRegularExpression(R"([\\/:*?"<>|.])"), "_");
            order_.stem = home().absoluteFilePath(name.isEmpty() ? "frames" : name.left(60));
        }
        path_->setObjectName("frames.path");
        path_->setAccessibleName(tr("Where"));
        connect(path_, &QLineEdit::textChanged, this, [this](const QString& text) {
            order_.stem = QDir::fromNativeSeparators(text.trimmed());
            order_.stem.remove(
                QRegularExpression(R"(\.(png|mp4|mov|mkv|webm)$)", QRegularExpression::CaseInsensitiveOption));
            summarise();
        });
        QToolButton* browse = smallButton("open", tr("Choose where to write"));
        connect(browse, &QToolButton::clicked, this, [this] {
            const QString chosen =
                order_.kind == FrameOrder::Kind::Pictures
                    ? QFileDialog::getExistingDirectory(this, windowTitle(), QFileInfo(output()).path())
                    : QFileDialog::getSaveFileName(this, windowTitle(), output(), '*' + order_.extension(), nullptr,
                                                   QFileDialog::DontConfirmOverwrite);
            if (!chosen.isEmpty())
                path_->setText(QDir::toNativeSeparators(chosen));
        });
        form_->addSideBySide(tr("Where"), {path_, browse}, {});
    }

    void summarise() {
        using Kind = FrameOrder::Kind;
        write_->setEnabled(!order_.stem.isEmpty());
        QStringList sentences;
        try {
            const double duration = ride_.shotOf(order_.camera).duration();
            sentences << (order_.kind == Kind::Still ? tr("The frame at %1 s, in daylight.").arg(stillTime(), 0, 'f', 2)
                                                     : tr("Frames: %1, for %2 s, in daylight.")
                                                           .arg(cli::frameCountOf(duration, order_.framesASecond))
                                                           .arg(duration, 0, 'f', 1));
        } catch (const Error&) {
            sentences << tr("That is over the limit of %L1 frames.").arg(limits::frames);
            write_->setEnabled(false);
        }
        const bool replaces = QFileInfo::exists(
            order_.kind == Kind::Pictures ? QDir(output()).filePath(cli::frameFileName(0)) : output());
        if (replaces)
            sentences << tr("What is there already will be replaced.");
        if (cli::videoEncoder().isEmpty())
            sentences << tr("With ffmpeg installed, this can write a video too.");
        write_->setText(replaces ? tr("&Replace") : tr("&Write"));
        summary_->setText(sentences.join(' '));
    }

    Ride& ride_;
    FrameOrder& order_;
    std::vector<SplineId> cameras_;
    BoundForm* form_;
    QLineEdit* path_;
    QLabel* summary_ = nullptr;
    QPushButton* write_ = nullptr;
};

/// Draws a copy of the scene, so the document need not be saved. Returns the warnings.
QStringList runRenderer(Scene scene, SplineId camera, QStringList words, const Progress& progress) {
    const QTemporaryDir scratch;
    const QString input = scratch.filePath("shot.batten");
    std::string& name = std::ranges::find(scene.splines, camera, &Spline::id)->name;
    if (std::ranges::count(scene.splines, name, &Spline::name) > 1)
        name = scene.unusedName(name);
    io::writeFile(input, io::documentText(scene, io::folderOf(input)));

    QProcess process;
    // What it leaves half made on Cancel then goes with this folder.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"TMPDIR", "TMP"})
        environment.insert(variable, scratch.path());
    process.setProcessEnvironment(environment);
    words << "--progress"
          << "--camera=" + QString::fromStdString(name);
    process.start(io::companionPath("batten-render"), QStringList{"render", input} + words);
    if (!process.waitForStarted(-1)) {
        throw Error(Text::tr("cannot start {0}, which is part of Batten: {1}", process.program().toStdString(),
                             process.errorString().toStdString()));
    }
    try {
        for (double done = 0; process.state() != QProcess::NotRunning && !process.waitForFinished(50);) {
            while (process.canReadLine()) {
                const QByteArrayList counts = process.readLine().trimmed().split('/');
                done = counts.front().toDouble() / std::max(counts.back().toDouble(), 1.0);
            }
            progress(done);
        }
    } catch (const Cancelled&) {
        process.kill();
        process.waitForFinished();
        throw;
    }
    // The messages are in the window's language, but what leads them in is the command line's.
    const QRegularExpression leadIn("^batten: (" + QRegularExpression::escape(QDir::toNativeSeparators(input)) +
                                        ": )?(warning: )?",
                                    QRegularExpression::MultilineOption);
    const QStringList lines =
        QString::fromUtf8(process.readAllStandardError()).remove(leadIn).split('\n', Qt::SkipEmptyParts);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error((lines.isEmpty() ? process.errorString() : lines.join(' ')).toStdString());
    return lines;
}

} // namespace

void writeFrames(Ride& ride) {
    ride.setPlaying(false);
    auto& order = keptWith<FrameOrder>(ride.document());
    FramesDialog dialog(ride, order);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString output = dialog.output();
    const glm::ivec2 size = dialog.frameSize(order.height);
    QStringList words{"--output=" + output, QString("--size=%1x%2").arg(size.x).arg(size.y)};
    words << (order.kind == FrameOrder::Kind::Still ? "--time=" + QString::number(dialog.stillTime(), 'f', 6)
                                                    : "--fps=" + QString::number(order.framesASecond, 'g', 10));
    if (order.draft)
        words << "--samples=1";
    QStringList warnings;
    const Scene& scene = ride.document().scene();
    if (!ride.workbench().runTask(FramesDialog::tr("Drawing the frames"), [&](const Progress& progress) {
            warnings = runRenderer(scene, order.camera, words, progress);
        }))
        return;
    warnings.prepend(FramesDialog::tr("Wrote %1.").arg(QDir::toNativeSeparators(output)));
    for (const QString& line : warnings)
        ride.workbench().inform(asSentence(line.toStdString()));
}

} // namespace batten::app
