#include "app/import/credits_label.h"

#include "app/workbench/workbench.h"
#include "io/credits.h"

#include <QLabel>
#include <QStatusBar>

namespace batten::app {

void addCreditsLabel(Workbench& workbench) {
    constexpr int mostLetters = 36;
    auto* label = new QLabel;
    label->setObjectName("credits");
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", "quiet");
    workbench.statusBar()->addPermanentWidget(label);
    QObject::connect(&workbench, &Workbench::refreshed, label, [label, &workbench] {
        const QString all = QString::fromStdString(io::creditLine(workbench.document().scene().settings));
        const QFontMetrics metrics = label->fontMetrics();
        // The licence, which follows a comma, is left to the tip.
        label->setText(metrics.elidedText(all.contains(';') ? all : all.section(',', 0, 0), Qt::ElideRight,
                                          mostLetters * metrics.averageCharWidth()));
        label->setToolTip("<p>" + all.toHtmlEscaped() + "</p>");
        label->setVisible(!all.isEmpty());
    });
}

} // namespace batten::app
