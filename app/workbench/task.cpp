#include "app/workbench/task.h"

#include "model/base/thread_progress.h"
#include "translations/length_unit.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <future>

namespace batten::app {
namespace {

/// Stays up after Cancel until the work has stopped, so that nothing is edited while the work still reads it.
class WaitDialog : public QDialog {
public:
    WaitDialog(QWidget* parent, const QString& title, std::atomic<bool>& cancelled)
        : QDialog(parent), cancelled_(cancelled), bar_(new QProgressBar),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
        auto* label = new QLabel(title);
        label->setTextFormat(Qt::PlainText);
        auto* column = new QVBoxLayout(this);
        column->addWidget(label);
        column->addWidget(bar_);
        column->addWidget(buttons_);
        setObjectName("progress");
        setMinimumWidth(360);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    void showFraction(double fraction) {
        bar_->setMaximum(fraction > 0 ? 100 : 0);
        bar_->setValue(int(100 * fraction));
    }
    void reject() override {
        cancelled_ = true;
        buttons_->setEnabled(false);
    }

private:
    std::atomic<bool>& cancelled_;
    QProgressBar* bar_;
    QDialogButtonBox* buttons_;
};

} // namespace

void runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> result = std::async(std::launch::async, [&, unit = lengthUnitInUse()] {
        useLengthUnit(unit);
        const Progress progress = [&](double done) {
            if (cancelled.load(std::memory_order_relaxed))
                throw Cancelled();
            if (done > 0) // 0 only offers a chance to cancel.
                fraction.store(done, std::memory_order_relaxed);
        };
        const ThreadProgress ofThread(progress);
        work(progress);
    });
    if (result.wait_for(400ms) != std::future_status::ready) {
        WaitDialog dialog(parent, title, cancelled);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            dialog.showFraction(fraction);
            if (result.wait_for(0s) == std::future_status::ready)
                dialog.accept();
        });
        poll.start(40ms);
        dialog.exec();
    }
    result.get();
}

} // namespace batten::app
