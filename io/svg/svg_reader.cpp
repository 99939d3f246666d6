#include "io/svg/svg_reader.h"

#include "io/import/findings.h"
#include "io/import/pen.h"
#include "io/svg/svg_outline.h"
#include "io/svg/svg_scanner.h"
#include "io/svg/svg_styles.h"
#include "io/svg/svg_tree.h"
#include "io/text.h"
#include "model/curve/size_limits.h"
#include "model/curve/tangents.h"

#include <QRegularExpression>

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <unordered_set>

namespace batten::io {
namespace {

/// What an element inherits.
struct SvgContext {
    Mat4 matrix{1};
    Vec2 viewport{100}; ///< What percentages are of.
    std::string_view name;
    bool displayed = true;
    bool visible = true;
    bool copied = false; ///< Reached through a `use`.
    std::size_t depth = 0;
    Box* measured = nullptr; ///< If set, shapes are added to this instead of to the findings.
};

std::optional<Vec4> viewBoxOf(const SvgElement& element) {
    SvgScanner scanner(element.attribute("viewBox"));
    Vec4 box(0);
    for (int i = 0; i < 4; ++i)
        box[i] = scanner.number().value_or(0);
    return box.z > 0 && box.w > 0 ? std::optional(box) : std::nullopt;
}

/// From a view box to a viewport of `size`, by the rule in `preserveAspectRatio`.
Mat4 fitViewBox(const Vec4& box, const Vec2& size, std::string_view rule) {
    const auto has = [&](std::string_view word) { return rule.find(word) != std::string_view::npos; };
    Vec2 scale = size / Vec2(box.z, box.w);
    if (!has("none"))
        scale = Vec2(has("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const Vec2 share(has("xMin") ? 0 : has("xMax") ? 1 : 0.5, has("YMin") ? 0 : has("YMax") ? 1 : 0.5);
    const Vec2 shift = (size - Vec2(box.z, box.w) * scale) * share - Vec2(box) * scale;
    return glm::scale(glm::translate(Mat4(1), Vec3(shift, 0)), Vec3(scale, 1));
}

/// The name that a drawing program shows.
std::string_view svgNameOf(const SvgElement& element) {
    for (const std::string_view key : {"inkscape:label", "data-name", "serif:id"}) {
        if (!element.attribute(key).empty())
            return element.attribute(key);
    }
    const auto title = std::ranges::find(element.children, "title", &SvgElement::tag);
    return title != element.children.end() ? std::string_view(title->text) : element.attribute("id");
}

std::size_t shapesUnder(const SvgElement& element) {
    std::size_t count = element.isShape() ? 1 : 0;
    for (const SvgElement& child : element.children)
        count += shapesUnder(child);
    return count;
}

/// Whether a browser that is set to English draws the element. Browsers no longer look at `requiredFeatures`.
bool meetsConditions(const SvgElement& element) {
    const std::string languages = asciiLower(element.attribute("systemLanguage"));
    const auto isEnglish = [](std::string_view language) { return language == "en" || language.starts_with("en-"); };
    return (!element.hasAttribute("systemLanguage") || std::ranges::any_of(splitCss(languages, ","), isEnglish)) &&
           (!element.hasAttribute("requiredExtensions") ||
            trimmed(element.attribute("requiredExtensions")) == "http://www.w3.org/1999/xhtml");
}

/// What a `switch` chooses among.
bool isDrawable(const SvgElement& element) {
    constexpr std::array<std::string_view, 8> others{"g",   "a",    "switch", "svg",
                                                     "use", "text", "image",  "foreignObject"};
    return element.isShape() || std::ranges::count(others, element.tag) > 0;
}

/// Of the curve itself, which its handles may reach beyond.
Box tightBounds(const Spline& spline) {
    Box box;
    for (std::size_t segment = 0; segment < spline.segmentCount(); ++segment) {
        const Cubic cubic = localCubic(spline, segment);
        box.add(cubic.start);
        box.add(cubic.end());
        for (int axis = 0; axis < 2; ++axis) {
            // The roots of the derivative, in the form that also holds where it is linear.
            const double c = cubic.leave[axis];
            const double b = cubic.middleVelocity()[axis] - c;
            const double a = cubic.arrive[axis] - c - 2 * b;
            const double q = -(b + std::copysign(std::sqrt(std::max(0.0, b * b - a * c)), b));
            for (const double t : {q / a, c / q}) {
                if (t > 0 && t < 1)
                    box.add(cubic.position(t));
            }
        }
    }
    return box;
}

/// The XML reader takes several times an attribute's size to hold it, so a huge path is counted where it lies.
void refuseHugePaths(std::string_view text) {
    constexpr std::size_t huge = 16 << 20;
    for (std::size_t at = 0; text.size() > huge && (at = text.find("d=", at + 1)) < text.size() - huge;) {
        const std::string_view rest = text.substr(at + 3);
        if (text[at + 2] != '"' && text[at + 2] != '\'')
            continue;
        const std::string_view data = rest.substr(0, rest.find(text[at + 2]));
        if (data.size() > huge)
            parseSvgPath(data);
        at += data.size();
    }
}

class SvgReader {
public:
    SvgReader(const QString& path, const std::string& text)
        : text_(text), tree_(text), findings_(path), styles_(tree_, findings_) {}

    Reading read() && {
        const SvgElement& root = tree_.root();
        SvgContext context{.matrix = Mat4(Mat3(axisX, axisZ, -axisY))};
        const auto box = viewBoxOf(root);
        context.viewport = box ? Vec2(box->z, box->w)
                               : Vec2(parseSvgLength(root.attribute("width"), 100).value_or(100),
                                      parseSvgLength(root.attribute("height"), 100).value_or(100));
        context.visible = isVisible(root, true);
        if (const std::size_t link = text_.find("<?xml-stylesheet"); link != std::string_view::npos)
            findings_.note(describePlace(text_, link) + ": " +
                           Text::tr("a style sheet in another file is not applied"));
        // It moves the picture in a browser's window, not the shapes in the view box.
        if (const std::string_view transform = styles_.property(root, "transform");
            parseSvgTransform(transform) != Mat4(1))
            noteUnreadTransform(root, transform);
        const std::size_t shapes = shapesUnder(root);
        findings_.scene().splines.reserve(shapes);
        visitChildren(root, context);
        findings_.skip(Text::tr("shapes that are only definitions, such as clip paths, markers and unused symbols"),
                       shapes - reached_.size());
        return std::move(findings_).finish(
            Text::tr("Batten reads the paths and shapes that an SVG file shows. Show hidden layers, and convert text "
                     "to paths (in Inkscape, Path > Object to Path)"));
    }

private:
    std::string keyword(const SvgElement& element, std::string_view name) {
        return asciiLower(styles_.property(element, name));
    }

    void noteUnreadTransform(const SvgElement& element, std::string_view transform) {
        findings_.note(Text::tr("line {0}: the transform {1} is not understood, so it is not applied", element.line,
                                excerpt(transform)));
    }

    void noteFontUnits(const SvgElement& element, std::string_view text) {
        static const QRegularExpression fontUnit(R"(\de[mx]\b)");
        if (setsFonts_ && QString::fromUtf8(text.data(), std::ssize(text)).contains(fontUnit))
            findings_.note(Text::tr("line {0}: {1} is taken at a font size of 16, whatever the styles say",
                                    element.line, excerpt(text)));
    }

    bool isVisible(const SvgElement& element, bool inherited) {
        const std::string visibility = keyword(element, "visibility");
        return visibility == "visible" || visibility == "initial" ||
               (inherited && visibility != "hidden" && visibility != "collapse");
    }

    double length(const SvgElement& element, std::string_view name, double whole, double otherwise = 0) {
        // Browsers let styles size and place only shapes.
        const std::string_view text =
            element.isShape() ? styles_.property(element, name) : trimmed(element.attribute(name));
        if (text.empty() || text == "auto")
            return otherwise;
        noteFontUnits(element, text);
        const auto value = parseSvgLength(text, whole);
        if (!value) {
            // As a browser does, since one faulty shape should not cost the whole drawing.
            findings_.note(Text::tr("line {0}: {1} is {2}, which is not a length, so it is taken as absent",
                                    element.line, name, excerpt(text)));
            return otherwise;
        }
        if (!limits::inRange(*value))
            throw Error(Text::tr("line {0}: {1} is beyond the limit of 1e9", element.line, name));
        return *value;
    }

    Vec2 pair(const SvgElement& element, std::string_view x, std::string_view y, const Vec2& viewport,
              const Vec2& otherwise = Vec2(0)) {
        return {length(element, x, viewport.x, otherwise.x), length(element, y, viewport.y, otherwise.y)};
    }

    /// A radius that is absent takes the other's value.
    Vec2 radii(const SvgElement& element, const Vec2& viewport) {
        const Vec2 given = pair(element, "rx", "ry", viewport, Vec2(-1));
        return glm::max(Vec2(given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y), 0.0);
    }

    static std::string rectangleData(const Vec2& low, const Vec2& size, Vec2 radius) {
        if (size.x <= 0 || size.y <= 0)
            return {};
        radius = radius.x > 0 && radius.y > 0 ? glm::min(radius, size / 2.0) : Vec2(0);
        const Vec2 straight = size - radius * 2.0;
        std::string data = fmt::format("M{} {}", low.x + radius.x, low.y);
        for (const double sign : {1.0, -1.0}) {
            data += straight.x > 0 ? fmt::format("h{}", sign * straight.x) : "";
            data += fmt::format("a{0} {1} 0 0 1 {2} {3}", radius.x, radius.y, sign * radius.x, sign * radius.y);
            data += straight.y > 0 ? fmt::format("v{}", sign * straight.y) : "";
            data += fmt::format("a{0} {1} 0 0 1 {2} {3}", radius.x, radius.y, -sign * radius.x, sign * radius.y);
        }
        return data + 'z';
    }

    /// The path that SVG defines each shape to be, or nothing for an element that is no shape.
    std::optional<std::string> pathData(const SvgElement& element, const Vec2& viewport) {
        const std::string& tag = element.tag;
        if (tag == "path") {
            // A style writes it as path("…").
            const std::string_view data = styles_.property(element, "d");
            const std::size_t quote = data.starts_with("path(") ? data.find_first_of("\"'") : std::string_view::npos;
            if (quote != std::string_view::npos)
                return std::string(data.substr(quote + 1, data.rfind(data[quote]) - quote - 1));
            return std::string(data == "none" ? "" : data);
        }
        if (tag == "polyline" || tag == "polygon") {
            const std::string_view points = trimmed(element.attribute("points"));
            return points.empty() ? "" : fmt::format("M{}{}", points, tag == "polygon" ? "z" : "");
        }
        if (tag == "line") {
            const Vec2 from = pair(element, "x1", "y1", viewport);
            const Vec2 to = pair(element, "x2", "y2", viewport);
            return fmt::format("M{} {}L{} {}", from.x, from.y, to.x, to.y);
        }
        if (tag == "rect") {
            return rectangleData(pair(element, "x", "y", viewport), pair(element, "width", "height", viewport),
                                 radii(element, viewport));
        }
        if (tag != "circle" && tag != "ellipse")
            return std::nullopt;
        const Vec2 centre = pair(element, "cx", "cy", viewport);
        const Vec2 radius = tag == "circle" ? Vec2(length(element, "r", glm::length(viewport) / std::sqrt(2.0)))
                                            : radii(element, viewport);
        if (radius.x <= 0 || radius.y <= 0)
            return "";
        std::string data = fmt::format("M{} {}", centre.x + radius.x, centre.y);
        for (const Vec2& towards : {Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1), Vec2(1, 0)}) {
            const Vec2 to = centre + towards * radius;
            data += fmt::format("A{} {} 0 0 1 {} {}", radius.x, radius.y, to.x, to.y);
        }
        return data;
    }

    void addShape(const SvgElement& element, const std::string& data, const SvgContext& context) {
        if (context.measured) {
            for (Spline& spline :
                 atLine(element.line, [&] { return parseSvgPath(context.displayed ? data : ""); }).subpaths) {
                applyToPoints(spline, context.matrix);
                context.measured->add(tightBounds(spline));
            }
            return;
        }
        reached_.insert(&element);
        if (!context.displayed || !context.visible) {
            findings_.skip(Text::tr("hidden shapes"));
            return;
        }
        SvgOutline outline = atLine(element.line, [&] { return parseSvgPath(data); });
        if (!outline.unread.empty()) {
            findings_.note(Text::tr("line {0}: the {1} has a fault, and is left out from {2} on", element.line,
                                    element.tag, excerpt(outline.unread)));
        } else if (outline.subpaths.empty()) {
            findings_.skip(Text::tr("empty shapes"));
        }
        for (Spline& spline : outline.subpaths) {
            applyToPoints(spline, context.matrix);
            findings_.add(std::move(spline), context.name);
        }
    }

    /// A nested `svg` or a `symbol`. `sized` is the element that may override its size.
    void visitViewport(const SvgElement& element, const SvgElement& sized, SvgContext context) {
        const Vec2 size = pair(sized, "width", "height", context.viewport,
                               pair(element, "width", "height", context.viewport, context.viewport));
        context.matrix = glm::translate(context.matrix, Vec3(pair(element, "x", "y", context.viewport), 0));
        context.viewport = size;
        if (const auto box = viewBoxOf(element)) {
            context.matrix *= fitViewBox(*box, size, element.attribute("preserveAspectRatio"));
            context.viewport = {box->z, box->w};
        }
        visitChildren(element, context);
    }

    void visitUse(const SvgElement& use, SvgContext context) {
        const std::string_view link = trimmed(use.attribute("href"));
        const SvgElement* target = link.starts_with('#') ? tree_.byId(link.substr(1)) : nullptr;
        if (!target) {
            findings_.note(Text::tr("line {0}: {1} is not in this file, so it is left out", use.line, excerpt(link)));
            return;
        }
        context.matrix = glm::translate(context.matrix, Vec3(pair(use, "x", "y", context.viewport), 0));
        visit(*target, context, &use);
    }

    void visitChildren(const SvgElement& element, const SvgContext& context) {
        bool chosen = false;
        for (const SvgElement& child : element.children) {
            SvgContext inner = context;
            inner.displayed = context.displayed && !chosen;
            chosen = chosen || (element.tag == "switch" && isDrawable(child) && meetsConditions(child));
            visit(child, inner);
        }
    }

    void visit(const SvgElement& element, SvgContext context, const SvgElement* use = nullptr) {
        if (++context.depth > limits::nesting) {
            throw Error(
                Text::tr("line {0}: use elements refer to themselves, or are nested deeper than the limit of {1}",
                         element.line, limits::nesting));
        }
        context.copied = context.copied || use;
        if (context.copied && ++copies_ > limits::copies)
            throw Error(Text::tr("there are more copies than the limit of {0}", Text::count(limits::copies)));
        context.displayed = context.displayed && keyword(element, "display") != "none" && meetsConditions(element);
        context.visible = isVisible(element, context.visible);
        if (const auto name = svgNameOf(element); !name.empty() && (!use || svgNameOf(*use).empty()))
            context.name = name;
        const std::string_view transform = styles_.property(element, "transform");
        if (const auto matrix = parseSvgTransform(transform))
            context.matrix *= aboutOrigin(element, *matrix, context, use);
        else
            noteUnreadTransform(element, transform);
        noteFontUnits(element, transform);
        visitContents(element, context, use);
    }

    void visitContents(const SvgElement& element, const SvgContext& context, const SvgElement* use) {
        const std::string& tag = element.tag;
        if (const auto data = pathData(element, context.viewport))
            addShape(element, *data, context);
        else if (tag == "g" || tag == "a" || tag == "switch")
            visitChildren(element, context);
        else if (tag == "svg" || (tag == "symbol" && use))
            visitViewport(element, use ? *use : element, context);
        else if (tag == "use")
            visitUse(element, context);
        else if (!context.measured && (isDrawable(element) || tag == "flowRoot"))
            findings_.skip(tag == "image"           ? Text::tr("images")
                           : tag == "foreignObject" ? Text::tr("foreign objects")
                                                    : Text::tr("texts"));
    }

    /// What `transform-origin` is measured in, before the element's own transform.
    Box referenceBox(const SvgElement& element, const SvgContext& context, const SvgElement* use) {
        const std::string kind = keyword(element, "transform-box");
        if (kind.empty() || kind == "view-box")
            return {Vec3(0), Vec3(context.viewport, 0)};
        if (kind != "fill-box" && kind != "content-box") {
            findings_.note(
                Text::tr("line {0}: {1} is taken as fill-box, so the shape may be misplaced by the width of its stroke",
                         element.line, excerpt(kind)));
        }
        // Kept, since groups within groups would otherwise be measured twice as often at each level.
        if (!fillBoxes_.contains(&element)) {
            Box box;
            visitContents(
                element,
                {.viewport = context.viewport, .copied = context.copied, .depth = context.depth, .measured = &box},
                use);
            fillBoxes_[&element] = box.empty() ? Box{Vec3(0), Vec3(0)} : box;
        }
        return fillBoxes_[&element];
    }

    /// `matrix` applied about the element's `transform-origin`.
    Mat4 aboutOrigin(const SvgElement& element, const Mat4& matrix, const SvgContext& context, const SvgElement* use) {
        if (matrix == Mat4(1))
            return matrix;
        const std::string text = keyword(element, "transform-origin");
        std::vector<std::string_view> words = splitCss(text.empty() ? "0 0" : std::string_view(text), " \t\n");
        words.resize(2, "center");
        if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right")
            std::swap(words[0], words[1]);
        const Box box = referenceBox(element, context, use);
        Vec3 origin = box.low;
        for (int axis = 0; axis < 2; ++axis) {
            const std::string_view word = words[std::size_t(axis)];
            const std::string_view share = word == "center"                      ? "50%"
                                           : word == "right" || word == "bottom" ? "100%"
                                           : word == "left" || word == "top"     ? "0"
                                                                                 : word;
            if (const std::optional<double> offset = parseSvgLength(share, box.size()[axis]))
                origin[axis] += *offset;
            else
                findings_.note(Text::tr("line {0}: {1} is {2}, which is not a length, so it is taken as absent",
                                        element.line, "transform-origin", excerpt(word)));
        }
        return glm::translate(glm::translate(Mat4(1), origin) * matrix, -origin);
    }

    std::string_view text_;
    bool setsFonts_ = text_.find("font") != std::string_view::npos;
    SvgTree tree_;
    Findings findings_;
    SvgStyles styles_;
    std::unordered_map<const SvgElement*, Box> fillBoxes_;
    std::size_t copies_ = 0;
    std::unordered_set<const SvgElement*> reached_; ///< Shapes.
};

} // namespace

Reading readSvg(Source& source) {
    if (source.bytes.starts_with("\x1F\x8B"))
        throw Error(Text::tr("the file is compressed; save it as plain SVG"));
    const std::string text = std::move(source.bytes);
    refuseHugePaths(text);
    return SvgReader(source.path, text).read();
}

} // namespace batten::io
