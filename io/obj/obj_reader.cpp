#include "io/obj/obj_reader.h"

#include "io/import/edge_chains.h"
#include "io/import/findings.h"
#include "io/import/free_form.h"
#include "io/import/pen.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <memory>

namespace batten::io {
namespace {

/// A polyline or a free-form curve. It may name vertices that come later, so it waits for the end of the file.
struct ObjElement {
    std::size_t line = 0;
    std::vector<std::size_t> vertices;
    std::unique_ptr<FreeForm> form;
    bool rational = false;
};

struct ObjGroup {
    std::string name;
    std::vector<ObjElement> elements;
    std::vector<Edge> edges;
};

class ObjReader {
public:
    explicit ObjReader(const QString& path) : findings_(path) {}

    Reading read(std::string_view text, const Progress& progress) && {
        std::string joined;
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            const std::string_view line = trimmed(text.substr(start, end - start));
            start = end + 1;
            ++line_;
            report(progress, double(start) / double(text.size() + 1));
            if (line.starts_with('#'))
                continue;
            if (line.ends_with('\\') && start < text.size()) {
                joined.append(line.substr(0, line.size() - 1)).push_back(' ');
                continue;
            }
            atLine(line_, [&] { readRecord(joined.empty() ? line : std::string_view(joined.append(line))); });
            joined.clear();
        }
        if (verticesNeeded_ > positions_.size()) {
            throw Error(Text::tr("line {0}: there is no vertex {1}; the file has {2}", lineOfNeed_, verticesNeeded_,
                                 positions_.size()));
        }
        for (ObjGroup& group : groups_)
            addGroup(group);
        findings_.skip(Text::tr("faces"), faces_);
        if (findings_.empty())
            findings_.skip(Text::tr("vertices"), positions_.size());
        return std::move(findings_).finish(
            Text::tr("Batten reads an OBJ file's lines and free-form curves. In Blender, export a curve that has no "
                     "bevel or extrusion, or a mesh of loose edges"));
    }

private:
    void split(std::string_view record) {
        words_.clear();
        for (record = trimmed(record); !record.empty() && record.front() != '#';) {
            const std::size_t end = std::min(record.find_first_of(" \t"), record.size());
            words_.push_back(record.substr(0, end));
            requirePointRoom(words_.size() / FreeForm::highestDegree);
            record = trimmed(record.substr(end));
        }
    }

    double number(std::size_t word) const {
        if (word >= words_.size())
            throw Error(Text::tr("the {0} record has too few numbers", excerpt(words_[0])));
        const std::optional<double> value = parseLocalNumber(words_[word]);
        if (!value)
            throw Error(Text::tr("{0} is not a number", excerpt(words_[word])));
        if (!limits::inRange(*value))
            throw Error(Text::tr("{0} is not finite or is beyond the limit of 1e9", excerpt(words_[word])));
        return *value;
    }

    /// The vertices that the record lists from this word on.
    std::vector<std::size_t> listedVertices(std::size_t firstWord) {
        std::vector<std::size_t> listed;
        for (std::size_t i = firstWord; i < words_.size(); ++i) {
            const std::string_view word = words_[i].substr(0, words_[i].find('/'));
            const double index = parseNumber(word).value_or(0);
            if (!limits::inRange(index) || index != std::floor(index) || index == 0 ||
                -index > double(positions_.size()))
                throw Error(Text::tr("{0} is not the number of a vertex", excerpt(words_[i])));
            listed.push_back(std::size_t(index < 0 ? double(positions_.size()) + index : index - 1));
            if (listed.back() >= verticesNeeded_) {
                verticesNeeded_ = listed.back() + 1;
                lineOfNeed_ = line_;
            }
        }
        if (listed.size() < 2)
            throw Error(Text::tr("the {0} record needs at least two vertices", excerpt(words_[0])));
        return listed;
    }

    void addLine() {
        std::vector<std::size_t> listed = listedVertices(1);
        // A wireframe may list each edge from both of its faces, so this is only a first bound.
        halfPoints_ += listed.size() == 2 ? 1 : 2 * (listed.size() - 1);
        requirePointRoom(halfPoints_ / 2);
        if (listed.size() == 2)
            groups_.back().edges.push_back({listed[0], listed[1]});
        else
            groups_.back().elements.push_back({line_, std::move(listed)});
    }

    void addVertex() {
        positions_.push_back({number(1), number(2), number(3)});
        // Six numbers are a position and a colour.
        if (words_.size() == 5)
            weights_[positions_.size() - 1] = number(4);
    }

    void beginGroup(const std::string& name) {
        if (!groups_.back().elements.empty() || !groups_.back().edges.empty())
            groups_.emplace_back();
        groups_.back().name = name;
    }

    void readRecord(std::string_view record) {
        split(record);
        if (words_.empty())
            return;
        const std::string keyword = asciiLower(words_[0]);
        if (keyword == "v") {
            addVertex();
        } else if (keyword == "l") {
            addLine();
        } else if (keyword == "f") {
            ++faces_;
        } else if (keyword == "o" || keyword == "g") {
            const std::string name(trimmed(trimmed(record).substr(1)));
            const bool keepsObjectName = keyword == "g" && (name.empty() || name == "default" || name == "(null)");
            if (!keepsObjectName)
                beginGroup(name);
        } else if (keyword == "p") {
            findings_.skip(Text::tr("single points"), words_.size() - 1);
        } else {
            readFreeFormRecord(keyword);
        }
    }

    void readFreeFormRecord(const std::string& keyword) {
        if (keyword == "cstype") {
            rational_ = words_.size() > 2 && asciiLower(words_[1]) == "rat";
            basis_ = asciiLower(words_.back());
        } else if (keyword == "deg") {
            degree_ = number(1);
        } else if (keyword == "curv") {
            beginCurve();
        } else if (keyword == "parm" && inCurve_ && !groups_.back().elements.empty()) {
            const std::unique_ptr<FreeForm>& form = groups_.back().elements.back().form;
            for (std::size_t i = 2; form && i < words_.size(); ++i)
                form->parameters.push_back(number(i));
        } else if (keyword == "surf" || keyword == "curv2") {
            inCurve_ = false;
            findings_.skip(keyword == "surf" ? Text::tr("surfaces") : Text::tr("trimming curves"));
        } else if (keyword == "end") {
            inCurve_ = false;
        }
    }

    void beginCurve() {
        using enum FreeForm::Basis;
        inCurve_ = basis_ == "bspline" || basis_ == "bezier" || basis_ == "cardinal";
        if (!inCurve_) {
            findings_.skip(Text::tr("curves of type {0}", excerpt(basis_)));
            return;
        }
        const FreeForm::Basis basis = basis_ == "bspline" ? BSpline : basis_ == "bezier" ? Bezier : Cardinal;
        const double degree = basis == Cardinal ? 3 : degree_;
        if (degree < 1 || degree > FreeForm::highestDegree)
            throw Error(Text::tr("a deg record from 1 to {0} must come before the curve", FreeForm::highestDegree));
        const FreeForm form{.basis = basis, .degree = std::size_t(degree), .from = number(1), .to = number(2)};
        std::vector<std::size_t> listed = listedVertices(3);
        halfPoints_ += 2 * (listed.size() - 1) / form.degree;
        requirePointRoom(halfPoints_ / 2);
        groups_.back().elements.push_back({line_, std::move(listed), std::make_unique<FreeForm>(form), rational_});
    }

    Spline freeFormSpline(ObjElement& element) {
        FreeForm& form = *element.form;
        for (const std::size_t index : element.vertices) {
            const double weight = element.rational && weights_.contains(index) ? weights_.at(index) : 1;
            if (!(weight > 0))
                throw Error(Text::tr("the weight of vertex {0} must be above 0", index + 1));
            form.controls.emplace_back(positions_[index] * weight, weight);
        }
        if (const std::size_t needed = form.parametersNeeded(); form.parameters.size() != needed) {
            findings_.note(
                Text::tr("line {0}: the curve has {1} parm values where {2} are needed, so even ones are used", line_,
                         form.parameters.size(), needed));
            form.spaceParametersEvenly();
        }
        return form.toSpline();
    }

    void addGroup(ObjGroup& group) {
        for (ObjElement& element : group.elements) {
            line_ = element.line;
            atLine(line_, [&] {
                if (element.form) {
                    findings_.add(freeFormSpline(element), group.name);
                } else {
                    Pen pen(positions_[element.vertices.front()]);
                    for (const std::size_t index : std::span(element.vertices).subspan(1))
                        pen.lineTo(positions_[index]);
                    findings_.add(std::move(pen).finish(), group.name);
                }
            });
        }
        for (Spline& chain : chainEdges(positions_, std::move(group.edges)))
            findings_.add(std::move(chain), group.name);
    }

    Findings findings_;
    std::size_t line_ = 0;
    std::vector<std::string_view> words_;
    std::vector<Vec3> positions_;
    std::map<std::size_t, double> weights_;
    std::size_t verticesNeeded_ = 0;
    std::size_t lineOfNeed_ = 0;
    std::vector<ObjGroup> groups_ = std::vector<ObjGroup>(1);
    std::size_t faces_ = 0;
    std::size_t halfPoints_ = 0;
    std::string basis_ = "bspline";
    bool rational_ = false;
    double degree_ = 0;
    bool inCurve_ = false;
};

} // namespace

Reading readObj(Source& source) {
    const std::string text = std::move(source.bytes);
    // Lines follow their vertices, which might use up the memory before they were counted.
    std::size_t lines = 0;
    for (std::size_t at = text.find("\nl "); at != std::string::npos; at = text.find("\nl ", at + 1))
        requirePointRoom(++lines / 2);
    return ObjReader(source.path).read(text, source.progress);
}

} // namespace batten::io
