#include "io/dxf/dxf_conventions.h"

#include "io/decoding.h"
#include "io/import/option_hints.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace batten::io::dxf {

Decoder::Decoder(std::string_view bytes, std::string chosen) : chosen_(std::move(chosen)) {
    static const QRegularExpression named(R"(\$DWGCODEPAGE\W+3?\W*(ANSI_|DOS)(\d+))",
                                          QRegularExpression::CaseInsensitiveOption);
    const std::string_view head = bytes.substr(0, 16384);
    const QRegularExpressionMatch match = named.match(QString::fromLatin1(head.data(), std::ssize(head)));
    const std::string page = (match.capturedLength(1) == 3 ? "cp" : "windows-") + match.captured(2).toStdString();
    if (match.hasMatch() && isKnownEncoding(page))
        codePage_ = page;
}

std::string Decoder::decode(std::string bytes, Notes& notes) const {
    const bool needsPage = chosen_.empty() && !QByteArrayView(bytes).isValidUtf8();
    return decodeText(std::move(bytes), needsPage ? codePage_ : chosen_, notes);
}

std::string unescaped(const std::string& name) {
    if (name.find('\\') == std::string::npos)
        return name;
    static const QRegularExpression escape(R"(\\(?:U\+|M\+([1-5]))([0-9A-F]{4}))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr std::array pages{"windows-932", "windows-950", "windows-949", "windows-1361", "windows-936"};
    const QString text = QString::fromStdString(name);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.capturedLength(1) == 0) {
            plain += QChar(match.captured(2).toUShort(nullptr, 16));
        } else {
            plain +=
                decodeAs(pages[match.captured(1).toUInt() - 1], QByteArray::fromHex(match.captured(2).toLatin1())).text;
        }
    }
    return (plain + text.mid(done)).toStdString();
}

std::optional<Color> paletteColor(int index) {
    if (index < 1 || index == 7 || index > 254)
        return std::nullopt;
    if (index == 8 || index == 9 || index >= 250) {
        const auto grey = std::uint8_t(index < 10 ? 64 * (index - 6) : 50 + 41 * (index - 250));
        return Color{grey, grey, grey};
    }
    // From 10 on there are 24 hues, each in five shades that are full and then pale.
    constexpr std::array shades{255.0, 165.0, 127.0, 76.0, 38.0};
    const double sixths = index < 10 ? index - 1 : std::floor(index / 10.0 - 1) / 4;
    const double value = shades[index < 10 ? 0 : std::size_t(index % 10 / 2)];
    const double saturation = index > 10 && index % 2 == 1 ? 0.5 : 1;
    const auto channel = [&](double phase) {
        const double along = std::fmod(phase + sixths, 6);
        return std::uint8_t(value * (1 - saturation * std::clamp(std::min(along, 4 - along), 0.0, 1.0)));
    };
    return Color{channel(5), channel(3), channel(1)};
}

std::string unitWarning(int units) {
    constexpr double surveyFoot = 1200.0 / 3937;
    const std::pair<std::string, double> all[] = {{Text::tr("inches"), 0.0254},
                                                  {Text::tr("feet"), 0.3048},
                                                  {"mi", 1609.344},
                                                  {Text::tr("millimetres"), 1e-3},
                                                  {Text::tr("centimetres"), 0.01},
                                                  {"m", 1},
                                                  {Text::tr("kilometres"), 1e3},
                                                  {"µin", 2.54e-8},
                                                  {"mil", 2.54e-5},
                                                  {"yd", 0.9144},
                                                  {"Å", 1e-10},
                                                  {"nm", 1e-9},
                                                  {"µm", 1e-6},
                                                  {"dm", 0.1},
                                                  {"dam", 10},
                                                  {"hm", 100},
                                                  {"Gm", 1e9},
                                                  {"au", 1.495978707e11},
                                                  {"ly", 9.4607304725808e15},
                                                  {"pc", 3.0856775814914e16},
                                                  {Text::tr("US survey feet"), surveyFoot},
                                                  {"in (US)", surveyFoot / 12},
                                                  {"yd (US)", surveyFoot * 3},
                                                  {"mi (US)", surveyFoot * 5280}};
    if (units < 1 || units > std::ssize(all) || all[units - 1].second == 1)
        return {};
    const auto& [name, metres] = all[units - 1];
    return withOptionHint(Text::tr("the header says {0}, but numbers are metres unless a scale is given", name),
                          Text::tr("use {0}", fmt::format("--import-scale={:.13g}", metres)));
}

} // namespace batten::io::dxf
