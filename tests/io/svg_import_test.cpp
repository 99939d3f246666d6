#include "tests/io/imports.h"

#include <numbers>

namespace batten::test {

class SvgImportTest : public QObject {
    Q_OBJECT

    static std::string drawing(const std::string& body) { return "<svg viewBox='0 0 200 100'>" + body + "</svg>"; }
    static std::vector<SceneSpline> read(const std::string& body) { return splinesIn("a.svg", drawing(body)); }
    static SceneSpline path(const std::string& data) { return read("<path d='" + data + "'/>").at(0); }

private Q_SLOTS:
    void cubicsAndQuadraticsAreExact() {
        const SceneSpline bend = path("M0 0C4 0 8 4 8 8s1 2 3 4");
        CHECK_NEAR(bend.points[0].out, Vec3(4, 0, 0), 0);
        CHECK_NEAR(bend.points[1].out, Vec3(0, 0, 4), 0);
        CHECK_NEAR(bend.points[2].position, Vec3(11, 0, 12), 0);
        const Curve parabola(path("M0 0Q1 2 2 0t2 0"));
        CHECK_NEAR(parabola.positionAtKey(0.25), Vec3(0.5, 0, 0.75), 1e-12);
        CHECK_NEAR(parabola.positionAtKey(1.5), Vec3(3, 0, -1), 1e-12);
    }

    void minifiedDataIsRead() {
        const SceneSpline lines = path("m1-2.5.5.5 1e1,0H0v+3");
        QCOMPARE(lines.points.size(), 5U);
        CHECK_NEAR(lines.points[2].position, Vec3(11.5, 0, -2), 0);
        CHECK_NEAR(lines.points[4].position, Vec3(0, 0, 1), 0);
        QCOMPARE(lines.points[2].mode, PointMode::Linear);
        CHECK_NEAR(path("M0 0a5 5 0 0110 0").points.back().position, Vec3(10, 0, 0), 0);
    }

    void arcsFollowTheirFlags() {
        constexpr double pi = std::numbers::pi;
        CHECK_NEAR(Curve(path("M10 0A10 10 0 0 1 0 10")).length(), 5 * pi, 1e-4);
        const Curve large(path("M10 0A10 10 0 1 0 0 10"));
        CHECK_NEAR(large.length(), 15 * pi, 2e-4);
        for (double key = 0; key < 6; key += 0.1)
            CHECK_NEAR(glm::length(large.positionAtKey(key)), 10, 5e-5);
        const Curve tooSmall(path("M0 0a1 1 0 0 1 10 0"));
        CHECK_NEAR(tooSmall.frameAtDistance(tooSmall.length() / 2).position, Vec3(5, 0, -5), 1e-9);
        CHECK_NEAR(Curve(path("M0 0A0 4 0 0 1 3 4")).length(), 5, 1e-12);
    }

    void closingStartsTheNextSubpathAtTheSamePlace() {
        const auto splines = read("<path id='p' d='M1 1h3v4zl0 2M0 0C10 10-10 10 0 0z'/>");
        QCOMPARE(splines.size(), 3U);
        QVERIFY(splines[0].closed && !splines[1].closed && splines[2].isLoop());
        CHECK_NEAR(Curve(splines[0]).length(), 12, 1e-12);
        CHECK_NEAR(splines[1].points[1].position, Vec3(1, 0, 3), 0);
        CHECK_NEAR(Curve(splines[2]).length(), 20.366938955, 1e-8);
        QCOMPARE(splines[1].name, "p 2");
    }

    void shapesHaveTheirPerimeters() {
        const auto splines =
            read("<rect x='1' width='10%' height='6' ry='2'/><circle r='1in'/><line x2='3' y2='4'/>"
                 "<polygon points='0,0 3,0 3,4'/><polyline points='0,0 3,0 3,4'/><rect width='2' height='1'/>");
        const std::array lengths{36 + 4 * std::numbers::pi, 192 * std::numbers::pi, 5.0, 12.0, 7.0, 6.0};
        QCOMPARE(splines.size(), lengths.size());
        for (std::size_t i = 0; i < lengths.size(); ++i)
            CHECK_NEAR(Curve(splines[i]).length() / lengths[i], 1, 5e-6);
        CHECK_NEAR(splines[0].points[0].position, Vec3(3, 0, 0), 0);
        QCOMPARE(splines[5].points.size(), 4U);
    }

    void transformsNest() {
        const auto splines =
            read("<g transform='translate(10 20)scale(2)'><path transform='rotate(90,1,0)' d='M2 0h1'/></g>"
                 "<path style='transform:skewX(45deg)' d='M0 3h1'/>"
                 "<defs><symbol id='s' viewBox='0 0 1 1'><path d='M1 1h1'/></symbol></defs>"
                 "<use xlink:href='#s' x='5' width='20' height='10'/>");
        QCOMPARE(splines.size(), 3U);
        CHECK_NEAR(splines[0].points[0].position, Vec3(12, 0, 22), 1e-12);
        CHECK_NEAR(splines[1].points[0].position, Vec3(3, 0, 3), 1e-12);
        CHECK_NEAR(splines[2].points[0].position, Vec3(20, 0, 10), 1e-12);
    }

    void hiddenShapesAreLeftOutAndCounted() {
        const std::string text = drawing(
            "<style>/* .b{display:none} */ .a, #top > g path{display:none} @media print{path{display:none}}</style>"
            "<g class='x a'><path style='display:inline' d='M0 0h1'/></g><g id='top'><g><path d='M0 0h2'/></g></g>"
            "<g visibility='hidden'><path d='M0 0h3'/><path class='b' visibility='visible' d='M0 "
            "0h4'/></g><text>A</text>");
        const auto splines = splinesIn("a.svg", text);
        QCOMPARE(splines.size(), 1U);
        CHECK_NEAR(Curve(splines[0]).length(), 4, 1e-12);
        CHECK_CONTAINS(importNotes("a.svg", text), "hidden shapes (3), texts (1)");
    }

    void otherProgramsHabitsAreRead() {
        const std::string text = R"(<!-- Generator --> <?xml version="1.1" encoding="UTF-16"?>
            <ns0:svg><ns0:defs><ns0:path id="a" d="M0 0C1 0 2 1 2 2S3 4 4 4"/>
            <ns0:clipPath><ns0:rect width="1" height="1"/></ns0:clipPath></ns0:defs>
            <ns0:use ns1:href="#a" x="NaN"/></ns0:svg>)";
        const auto splines = splinesIn("a.svg", text);
        QCOMPARE(splines.size(), 1U);
        QCOMPARE(splines[0].points[1].link, HandleLink::Aligned);
        CHECK_CONTAINS(importNotes("a.svg", text), "line 4: x is \"NaN\"");
        CHECK_CONTAINS(importNotes("a.svg", text), "unused symbols (1)");
    }

    void faultsAreNamed() {
        CHECK_CONTAINS(importNotes("a.svg", drawing("\n<path d='M0 0h1L2 x'/>")), "line 2: the path has a fault");
        CHECK_CONTAINS(importError("a.svg", drawing("<text>A</text>")), "only texts (1)");
        CHECK_CONTAINS(importError("a.svg", drawing("<g id='g'><use href='#g'/></g>")), "refer to themselves");
        CHECK_CONTAINS(importError("a.svg", drawing("<path d='M0 0h1e10'/>")), "1e9");
        CHECK_CONTAINS(importError("a.svg", "<svg>" + QString("<g>").repeated(64).toStdString()), "limit of 64");
        const std::string good = drawing("<g transform='scale(2)'><path d='M0 0a1 1 0 0 1 2 0z'/></g>");
        QCOMPARE(refusedTruncations("a.svg", good), good.size());
    }

    void aGapIsJudgedByThePrecisionOfTheNumbers() {
        const std::string circle = "M100,50c27.61,0,50,22.39,50,50s-22.39,50-50,50s-50-22.39-50-50s22.39-50,";
        for (const char* end : {"50.01-50z", "49.99-50.01", "50.01-50L100,50z"}) {
            const SceneSpline closed = path(circle + end);
            QVERIFY2(closed.closed && closed.points.size() == 4, end);
            CHECK_NEAR(unitOr(closed.points[0].in, Vec3(0)), -axisX, 1e-3);
        }
        QCOMPARE(path(circle + "50.2-50z").points.size(), 5U);
        QCOMPARE(path(circle + "50.0100-50z").points.size(), 5U);
        QCOMPARE(path("M0 0H900V900H1V1z").points.size(), 5U);
        QCOMPARE(path("M0 0c90 0 200 90 200 200s-200 90-200 0s-90-200 1-200z").points.size(), 3U);
        QCOMPARE(path("M0 0C90.25 0 200 90 200 200S0 290 0 200S-50 150-50 99S-90 0 0.02 0z").points.size(), 4U);
        QCOMPARE(path("M0 0h0.3v0.3h-0.3v-0.2z").points.size(), 5U);
        // Eight significant digits, which are fewer decimals in the larger numbers.
        QCOMPARE(path("m1234.5678,0 1000.0001,0.1234567 0,500 -1000.0002,-500.12346z").points.size(), 3U);
    }

    void aFillBoxIsTheCurvesOwn() {
        const std::string turned = "style='transform-box:fill-box;transform-origin:50% 50%' transform='rotate(90)'";
        const SceneSpline line = read("<path d='M30 30H70' " + turned + "/>").at(0);
        CHECK_NEAR(line.points[0].position, Vec3(50, 0, 10), 1e-12);
        CHECK_NEAR(line.points[1].position, Vec3(50, 0, 50), 1e-12);
        // The arch is 30 high, though its handles reach 40.
        const auto group =
            read("<g " + turned +
                 "><path transform='translate(10)' d='M0 0C0 40 20 40 20 0'/><path display='none' d='M0 0H900'/></g>");
        CHECK_NEAR(group.at(0).points[0].position, Vec3(35, 0, 5), 1e-12);
        CHECK_NEAR(
            read("<path d='M30 30H70' style='transform-box:fill-box;transform:scale(2)'/>").at(0).points[1].position,
            Vec3(110, 0, 30), 1e-12);
    }

    void selectorsHideWhatABrowserHides() {
        const auto shown = [](const std::string& sheet) {
            std::string names;
            for (const SceneSpline& spline :
                 read("<style>" + sheet +
                      "</style><g><path id='a' data-k='g,h' d='M0 0h1'/><path id='b' class='x y' "
                      "style='display:inline' d='M0 0h1'/><g><line id='c' lang='en-GB' x2='1'/></g><path id='d' d='M0 "
                      "0h1'/></g>"))
                names += spline.name;
            return names;
        };
        const std::vector<std::pair<std::string, std::string>> hiding{
            {"[data-k='g,h']", "bcd"},   {"[lang|=EN i], [data-k^=g]", "bd"},
            {".y + g", "abd"},           {"#a ~ path", "abc"},
            {"path:first-child", "bcd"}, {"g > :nth-child(2n + 3)", "abd"},
            {"path:not(#a, .x)", "abc"}, {":root > g > * > line", "abd"},
            {"path:hover", "abcd"},      {".x", "abcd"}};
        for (const auto& [selector, left] : hiding)
            QCOMPARE(shown(selector + "{display:NONE}"), left);
        QCOMPARE(shown(".x{display:none !important}"), "acd");
        QCOMPARE(shown("g g line{display:none} g line{display:inline}"), "abd");
        QCOMPARE(shown("@media screen{#a{display:none}} @media print{#d{display:none}}"), "bcd");
    }

    void aSelectorThatComesAgainKeepsEachDeclarationsPlaceInTheCascade() {
        const auto radiusBy = [](const std::string& sheet) {
            const std::string svg = "<svg><style>" + sheet + "</style><g id='in'><circle class='a b' r='1'/></g></svg>";
            return Curve(splinesIn("styled.svg", svg).at(0)).bounds().size().x / 2;
        };
        CHECK_NEAR(radiusBy(".a { r: 2 } .b { r: 3 } .a { cx: 9 }"), 3, 1e-6);
        CHECK_NEAR(radiusBy(".a { r: 2 } .b { r: 3 } .a { r: 4 }"), 4, 1e-6);
        CHECK_NEAR(radiusBy(".a { r: 2 !important } #in circle { r: 3 } .a { r: 4 }"), 2, 1e-6);
        CHECK_NEAR(radiusBy("#out circle { r: 2 } #in circle { r: 3 } #up circle { r: 4 }"), 3, 1e-6);
    }

    void stylesGiveShapes() {
        const auto splines = read("<style>#a{d:path(\"M0 0H40\")} circle{r:10px}</style><path id='a'/><circle r='3'/>");
        CHECK_NEAR(Curve(splines.at(0)).length(), 40, 1e-12);
        CHECK_NEAR(Curve(splines.at(1)).length(), 20 * std::numbers::pi, 1e-3);
    }

    void stylesThatAreNotUnderstoodAreNamed() {
        const auto notes = [](const std::string& sheet) {
            return importNotes("a.svg", drawing("<style>" + sheet + "</style><path d='M0 0h1'/>"));
        };
        CHECK_CONTAINS(notes("g:has(path){display:none}"), "\"g:has(path)\" is not understood");
        CHECK_CONTAINS(notes("@media (min-width:9px){path{display:none}}"), "@media (min-width:9px)");
        CHECK_CONTAINS(notes("path{display:var(--shown)}"), "var(--shown)");
        CHECK_CONTAINS(notes("path{rotate:9deg}"), "rotate:9deg");
        QCOMPARE(notes("g:has(path){fill:red} @media (prefers-color-scheme:dark){path{opacity:.5;stroke-width:2}}"),
                 "");
    }

    void whatOnlyABrowserKnowsIsNamed() {
        CHECK_CONTAINS(importNotes("a.svg", "<?xml-stylesheet href='a.css'?><svg><line x2='1'/></svg>"),
                       "another file");
        CHECK_CONTAINS(importNotes("a.svg", "<svg transform='scale(2)'><line x2='1'/></svg>"), "scale(2)");
        CHECK_CONTAINS(importNotes("a.svg", "<svg font-size='9'><line x2='2em'/></svg>"), "2em");
        QCOMPARE(importNotes("a.svg", "<svg><line x2='2em'/></svg>"), "");
        QCOMPARE(read("<line x2='3' y2='4' style='transform:scaleX(-1) scaleY(2)'/>").at(0).points[1].position,
                 Vec3(-3, 0, 8));
    }

    void aSwitchTakesTheChildThatABrowserTakes() {
        const auto splines =
            read("<switch><desc/><path systemLanguage='zz' d='M0 0H99'/><path systemLanguage='fr, en-GB' d='M0 0H20'/>"
                 "<path d='M0 0H98'/></switch>"
                 "<switch><foreignObject requiredExtensions='http://ns.adobe.com/'/><g><path d='M0 0H30'/></g></switch>"
                 "<switch><foreignObject requiredFeatures='any'/><path d='M0 0H97'/></switch>");
        QCOMPARE(splines.size(), 2U);
        CHECK_NEAR(Curve(splines[0]).length() + Curve(splines[1]).length(), 50, 1e-12);
    }

    void originKeywordsComeInEitherOrder() {
        const auto turned = [](const std::string& origin) {
            const SceneSpline line =
                read("<path d='M0 0h1' transform='rotate(180)' transform-origin='" + origin + "'/>").at(0);
            return Curve(line).positionAtKey(0) / 2.0;
        };
        CHECK_NEAR(turned("right top"), Vec3(200, 0, 0), 1e-9);
        CHECK_NEAR(turned("top right"), Vec3(200, 0, 0), 1e-9);
        CHECK_NEAR(turned("bottom"), Vec3(100, 0, 100), 1e-9);
    }
};

BATTEN_TEST(SvgImportTest)

} // namespace batten::test

#include "svg_import_test.moc"
