#include "app/widgets/theme.h"

#include "app/widgets/icons.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <QStyle>

#include <map>

namespace batten::app {
namespace {

/// theme.qss ends a rule with `@name;` to use one.
std::map<QString, QColor> themeColours(Theme theme) {
    struct Swatch {
        const char* name;
        QRgb dark;
        QRgb light;
    };
    constexpr std::array<Swatch, 20> swatches{
        {{"panel", 0x262a32, 0xeef0f3},   {"bar", 0x20232a, 0xe0e3e8},      {"gap", 0x15171c, 0xc9cdd5},
         {"field", 0x1d2026, 0xffffff},   {"stripe", 0x22252c, 0xf5f6f8},   {"button", 0x363c48, 0xfafbfc},
         {"hover", 0x434b5a, 0xd8dde6},   {"band", 0x2e333d, 0xe3e6eb},     {"line", 0x363c48, 0xc9ced7},
         {"edge", 0x596172, 0x9aa2af},    {"text", 0xd5dae3, 0x23272f},     {"strong", 0xeef1f6, 0x0e1014},
         {"quiet", 0x9ba5b5, 0x565e6c},   {"disabled", 0x6d7584, 0x9aa1ad}, {"chosen", 0x3a5f94, 0xb5d0f5},
         {"solid", 0x3f6db0, 0x3a70c4},   {"link", 0x7ab4ff, 0x1c5fc0},     {"advice", 0xffc56e, 0x8a5200},
         {"caution", 0x43361b, 0xfbebcb}, {"accent", 0xffb03b, 0xe08a00}}};
    std::map<QString, QColor> colours;
    for (const Swatch& swatch : swatches)
        colours[swatch.name] = QColor(theme == Theme::Dark ? swatch.dark : swatch.light);
    return colours;
}

} // namespace

void applyTheme(Theme theme) {
    const std::map<QString, QColor> colours = themeColours(theme);
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QPalette palette(colours.at("button"), colours.at("panel"));
    palette.setColor(QPalette::Base, colours.at("field"));
    palette.setColor(QPalette::AlternateBase, colours.at("stripe"));
    palette.setColor(QPalette::Mid, colours.at("line"));
    palette.setColor(QPalette::Dark, colours.at("edge"));
    palette.setColor(QPalette::Highlight, colours.at("chosen"));
    palette.setColor(QPalette::HighlightedText, colours.at("strong"));
    palette.setColor(QPalette::Link, colours.at("link"));
    palette.setColor(QPalette::PlaceholderText, colours.at("quiet"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.at("text"));
        palette.setColor(QPalette::Disabled, role, colours.at("disabled"));
    }
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    // If the system names a font that it lacks, Qt would take any, even one for mathematics that no field has room for.
    font.setFamilies(font.families() << "DejaVu Sans");
    font.setPointSizeF(std::min(font.pointSizeF(), 9.5));
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(":/icons/batten.png"));
    if (QFile file(":/theme.qss"); file.open(QIODevice::ReadOnly)) {
        QString sheet = QString::fromUtf8(file.readAll());
        for (const auto& [name, colour] : colours)
            sheet.replace('@' + name + ';', colour.name() + ';');
        qApp->setStyleSheet(sheet);
    }
}

} // namespace batten::app
