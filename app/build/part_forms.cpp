#include "app/build/part_forms.h"

#include "app/build/model_list.h"
#include "io/assets/assets.h"
#include "model/build/fill_shape.h"
#include "model/game/part_collision.h"
#include "viewport/tools/palette.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QToolButton>

#include <set>

namespace batten::app {
namespace {

/// The rows that parts are described by.
class PartRows {
    Q_DECLARE_TR_FUNCTIONS(PartRows)

public:
    PartRows(BoundForm& form, const PartHome& home) : form_(form), home_(home) {}

    void addLeading(Extrusion& item) const {
        addSide(item.edge, [&item] { return !item.hang; });
        addOffset(item.offset);
    }

    void add(Extrusion& item, const ShownSpline& spline) const {
        form_.check(tr("Closed profile"), item.loop).tip(tr("Joins the profile's last point to its first"));
        form_.check(tr("End caps"), item.caps).tip(tr("Fills the profile where the extrusion starts and ends"));
        addHoles(item);
        form_.check(tr("Upright"), item.upright).tip(tr("Stays vertical on slopes and banks, as a wall does"));
        addDashes(item);
        addHang(item, spline);
        addCollider(item, {tr("Wall"), tr("Box")});

        form_.section(tr("Surface"));
        addSurfaceRows(form_, item, home_);

        const Condition tiling = fold(tr("Tiles and shading"));
        form_.numbers(tr("Tile size"), {item.tileSize.x, item.tileSize.y}, length_, {tr("Across"), tr("Along")})
            .tip(tr("What one repeat of the texture covers"))
            .when(tiling);
        form_.check(tr("Whole tiles"), item.wholeTiles)
            .tip(tr("Stretches the tiles so that a whole number fit, which hides a loop's seam"))
            .when(tiling);
        form_.number(tr("Smooth below"), item.smoothAngle, {0, 180, 1, tr("°")})
            .tip(tr("Corners of the profile that turn by more than this are shaded as hard edges"))
            .when(tiling);

        const Condition detail = fold(tr("Mesh detail"));
        form_.optional(tr("Tolerance"), item.tolerance, [] { return 0.01; }, {1e-4, 1e3, 0.001, tr(" m")})
            .tip(tr("Spaces rings by how far the mesh may stray from the true surface, so straights cost little"))
            .when(detail);
        form_.number(tr("Spacing"), item.spacing, length_).tip(tr("Distance between rings")).when([&item, detail] {
            return detail() && !item.tolerance;
        });
        form_.number(tr("Mitre limit"), item.mitreLimit, {1, 1000, 0.1, tr("×")})
            .tip(tr("A corner that would stretch the profile by more than this is bevelled"))
            .when(detail);
        addRange(item.coverage);
    }

    void add(Placement& item, const ShownSpline& spline) const {
        addModels(item);
        addSide(item.edge, [] { return true; });
        addOffset(item.offset);
        addSpread(item, spline);
        form_.check(tr("Upright"), item.upright).tip(tr("Copies stay vertical on slopes and banks"));
        addFooting(item);
        addCollider(item, {tr("Wall"), tr("Box")});

        form_.section(tr("Surface"));
        addSurfaceRows(form_, item, home_);

        const Condition pose = fold(tr("Size and turn"));
        form_.number(tr("Size", "a factor"), item.size, {1e-4, 1e6, 0.01, tr("×")}).when(pose);
        form_.number(tr("Turn"), item.turn, {-360, 360, 1, tr("°")}).tip(tr("About each copy's own up")).when(pose);
        form_.choice(tr("Forward axis"), item.forward, {"+Z", "−Z", "+X", "−X", "+Y", "−Y"})
            .tip(tr("The model's axis that faces along the spline"))
            .when(pose);
        form_.number(tr("Raise"), item.lift, anyMetres_).tip(tr("Raises each copy along its own up")).when(pose);
        form_.check(tr("Follow the points' scale"), item.followScale).when(pose);
        form_.check(tr("Measure on the offset"), item.measureOnOffset)
            .tip(tr("Keeps an offset row even, where it would bunch inside a bend"))
            .when(pose);

        const Condition variation = fold(tr("Variation"));
        const auto varies = [&item, variation] { return variation() && item.mode != PlaceMode::Bend; };
        form_.number(tr("Turn by up to"), item.turnVariation, {0, 180, 1, tr("°")}).when(varies);
        form_.number(tr("Resize by up to"), NumberBinding::percent(item.sizeVariation), {0, 99, 1, tr("%")})
            .when(varies);
        form_.number(tr("Seed"), item.seed, {0, 4294967295, 0.1, {}, 0})
            .tip(tr("The same seed gives the same variation"))
            .when(variation);
        addRange(item.coverage);
    }

    void add(Fill& item) const {
        enum class Lie : std::uint8_t { Skin, Lowest, Level, Island };
        const auto kind = [&item] {
            return item.island ? Lie::Island : item.atLowest ? Lie::Lowest : item.level ? Lie::Level : Lie::Skin;
        };
        const auto setKind = [&item, &home = home_](double index) {
            item.island = Lie(index) == Lie::Island;
            item.atLowest = Lie(index) == Lie::Lowest;
            if (Lie(index) != Lie::Level || !home.document || !home.document->activeSpline())
                item.level.reset();
            else if (!item.level)
                item.level =
                    FillShape(home.document->curve(home.document->selection().active), {.atLowest = true}).heightAt({});
        };
        const auto builds = [&item] { return !item.island; };
        form_
            .choiceAt(tr("Shape"), {[kind] { return double(kind()); }, setKind},
                      {tr("Skin on the curve"), tr("Flat, at its lowest point"), tr("Flat, at a level"), tr("Island")})
            .tip(tr("An island builds nothing, and is left out of the fills around it"));
        form_
            .number(tr("Height"),
                    {[&item] { return item.level.value_or(0); }, [&item](double given) { item.level = given; }},
                    anyMetres_)
            .when([kind] { return kind() == Lie::Level; });
        form_.number(tr("Raise"), item.lift, anyMetres_).when([&item, kind, builds] {
            return builds() && (kind() != Lie::Level || item.lift != 0);
        });

        addCollider(item, {}).when(builds);

        form_.section(tr("Surface")).when(builds);
        addSurfaceRows(form_, item, home_);

        const Condition tiling = fold(tr("Tiles and detail"));
        form_.lastRow().when(builds);
        form_.numbers(tr("Tile size"), {item.tileSize.x, item.tileSize.y}, length_, {"X", "Z"})
            .tip(tr("What one repeat of the texture covers"))
            .when([=] { return builds() && tiling(); });
        form_.number(tr("Spacing"), item.spacing, length_).tip(tr("Distance between a skin's vertices")).when([=] {
            return kind() == Lie::Skin && tiling();
        });
    }

private:
    using Condition = std::function<bool()>;

    Condition fold(const QString& title) const {
        return form_.fold(title, [] { return false; });
    }

    void addSide(EdgeRule& edge, const Condition& applies) const {
        form_
            .choice(tr("Side"), edge.side,
                    {tr("On the curve"), tr("Left edge"), tr("Right edge"), tr("Both edges"), tr("Edges in turn"),
                     tr("Outside of bends"), tr("Inside of bends"), tr("Edge to edge")})
            .tip(tr("What it follows. On an edge it moves with the spline's width, and keeps its size."))
            .when(applies);
        form_.number(tr("Bend radius"), edge.bendRadius, {0.001, 1e6, 0.2, tr(" m")})
            .tip(tr("Only the bends that are tighter than this get it"))
            .when([&edge, applies] { return applies() && (edge.side == Side::Outside || edge.side == Side::Inside); });
    }

    /// It shows what the part gets until the user chooses, so there is no "automatic" to wonder about.
    template <typename Kind>
    BoundForm::Row& addCollider(Kind& item, const QStringList& simpler) const {
        const auto shown = [&item, &home = home_] {
            const SceneSpline* spline = home.document ? home.document->activeSpline() : nullptr;
            return spline ? double(collisionOf(item, spline->parts, home.document->scene().settings.materials)) - 1 : 0;
        };
        return form_
            .choiceAt(tr("Collider"), {shown, [&item](double index) { item.collision = Collision(index + 1); }},
                      QStringList{tr("Nothing"), tr("Its own shape")} + simpler)
            .tip(tr("What a game's cars and players hit, when an export has colliders"));
    }

    void addHoles(Extrusion& item) const {
        auto* fill = new QToolButton;
        fill->setObjectName("build.fillHoles");
        fill->setText(tr("Fill Them"));
        fill->setAccessibleName(fill->text());
        QObject::connect(fill, &QToolButton::clicked, &form_,
                         [&form = form_, &item] { form.editOnce(tr("Holes"), [&] { item.holes.clear(); }); });
        form_.addSideBySide(tr("Holes"), {fill}, {}).tip(tr("They are hatched in the profile")).when([&item] {
            return !item.holes.empty();
        });
    }

    void addDashes(Extrusion& item) const {
        auto* dashed = new QCheckBox;
        dashed->setFocusPolicy(Qt::TabFocus);
        dashed->setAccessibleName(tr("Dashes"));
        constexpr Vec2 laneLine(3, 6);
        QObject::connect(dashed, &QCheckBox::clicked, &form_, [&form = form_, &item, laneLine](bool on) {
            form.editOnce(tr("Dashes"), [&] { item.dashes = on ? std::optional(laneLine) : std::nullopt; });
        });
        std::array<NumberField*, 2> fields{};
        for (int axis = 0; NumberField * &field : fields) {
            const NumberBinding metres(
                [=, &item] { return item.dashes.value_or(laneLine)[axis]; },
                [=, &item](double given) { item.dashes.emplace(item.dashes.value_or(laneLine))[axis] = given; });
            field = form_.makeField(tr("Dashes"), metres, {axis == 0 ? 0.001 : 0, 1e6, 0.01, tr(" m")});
            field->setAccessibleName(axis++ == 0 ? tr("Length of a dash") : tr("Gap between dashes"));
            field->setToolTip(field->accessibleName());
            field->setPlaceholderText(BoundForm::tr("off"));
        }
        form_
            .addSideBySide(tr("Dashes"), {dashed, fields[0], fields[1]},
                           [dashed, fields, &item] {
                               dashed->setChecked(item.dashes.has_value());
                               fields[0]->showValue(item.dashes ? std::optional(item.dashes->x) : std::nullopt);
                               fields[1]->showValue(item.dashes ? std::optional(item.dashes->y) : std::nullopt);
                           })
            .when([&item] { return !item.hang; });
    }

    void addHang(Extrusion& item, const ShownSpline& spline) const {
        const auto placements = [spline] {
            QStringList names{tr("Nothing")};
            for (const Part& part : spline() ? std::span(spline()->parts) : std::span<const Part>()) {
                if (std::holds_alternative<Placement>(part) && !partName(part).empty())
                    names << QString::fromStdString(partName(part));
            }
            return names;
        };
        const auto hangFrom = [&item](const std::string& name) {
            item.hang = name.empty() ? std::nullopt : std::optional(Hang{name, item.hang.value_or(Hang()).sag});
        };
        form_
            .textChoice(
                tr("Hang from"), [&item] { return item.hang.value_or(Hang()).between; }, hangFrom, placements)
            .tip(tr("Makes it a cable from copy to copy of a placement. The offset is where it meets each copy."))
            .when([&item, placements] { return item.hang || placements().size() > 1; });
        const NumberBinding sag([&item] { return item.hang.value_or(Hang()).sag * 100; },
                                [&item](double percent) {
                                    if (item.hang)
                                        item.hang->sag = percent / 100;
                                });
        form_.number(tr("Sag"), sag, {0, 1000, 0.05, tr("%")})
            .tip(tr("How far it droops, as a share of the span"))
            .when([&item] { return item.hang.has_value(); });
    }

    void addModels(Placement& item) const {
        addAssetRow(form_, home_.folder, tr("Model"), item.model, tr("None: a box"), tr("Models"),
                    io::modelExtensions())
            .when([&item] { return item.models.empty(); });
        auto* list = new ModelList(form_, item, home_.folder);
        form_.addSideBySide({}, {list}, [list] { list->refresh(); }).when([&item] { return !item.isBox(); });
        markAxes(form_.numbers(tr("Box"), {boxSide(item, 0), boxSide(item, 1), boxSide(item, 2)}, length_,
                               {tr("Across"), tr("Up"), tr("Along")}))
            .when([&item] { return item.isBox(); });
    }

    void addFooting(Placement& item) const {
        enum class Footing : std::uint8_t { None, Stand, ToSurface, ToHeight };
        const auto footing = [&item] {
            if (item.isSupport())
                return item.downToSurface ? Footing::ToSurface : Footing::ToHeight;
            return item.onGround ? Footing::Stand : Footing::None;
        };
        const auto setFooting = [&item](double index) {
            item.onGround = Footing(index) == Footing::Stand;
            item.downToSurface = Footing(index) == Footing::ToSurface;
            item.ground = Footing(index) == Footing::ToHeight ? std::optional(item.ground.value_or(0)) : std::nullopt;
        };
        const auto isRigid = [&item] { return item.mode != PlaceMode::Bend; };
        form_
            .choiceAt(tr("Ground"), {[footing] { return double(footing()); }, setFooting},
                      {tr("Ignore it"), tr("Stand on it"), tr("Reach down to it"), tr("Reach down to a height")})
            .tip(tr("The ground is the reference meshes. Copies that reach down are stretched, as supports."))
            .when(isRigid);
        form_
            .number(tr("Down to"),
                    {[&item] { return item.ground.value_or(0); }, [&item](double given) { item.ground = given; }},
                    anyMetres_)
            .when([footing, isRigid] { return isRigid() && footing() == Footing::ToHeight; });
    }

    static NumberBinding boxSide(Placement& item, int axis) {
        constexpr Vec3 unset(0.5);
        return {[=, &item] { return item.box.value_or(unset)[axis]; },
                [=, &item](double side) { item.box.emplace(item.box.value_or(unset))[axis] = side; }};
    }

    /// Red for right, green for up and blue for along, as frames are drawn.
    static BoundForm::Row& markAxes(BoundForm::Row& row) {
        for (std::size_t axis = 0; NumberField * field : row.field->findChildren<NumberField*>()) {
            const Ink ink = palette::axes.at(axis++);
            field->setAccent(QColor::fromRgbF(ink.r, ink.g, ink.b));
        }
        return row;
    }

    void addOffset(Vec2& offset) const {
        markAxes(form_.numbers(tr("Offset"), {offset.x, offset.y}, anyMetres_, {tr("Right"), tr("Up")}))
            .field->findChild<NumberField*>()
            ->setToolTip(tr("To the right of the curve, or outward from an edge"));
    }

    void addSpread(Placement& item, const ShownSpline& spline) const {
        form_.choice(tr("Place"), item.mode,
                     {tr("By spacing"), tr("By count"), tr("Fitted, one on each end"), tr("End to end"),
                      tr("Bent along the spline"), tr("On each point"), tr("On markers"), tr("At the ends")});
        const auto markers = [spline] {
            std::set<std::string> names;
            for (const Marker& marker : spline() ? std::span(spline()->markers) : std::span<const Marker>())
                names.insert(marker.name);
            names.erase("");
            QStringList texts{tr("All of them")};
            std::ranges::transform(names, std::back_inserter(texts), &QString::fromStdString);
            return texts;
        };
        const auto isOnMarkers = [&item] { return item.mode == PlaceMode::Markers; };
        form_
            .textChoice(
                tr("Marker"), [&item] { return item.marker; }, [&item](const std::string& name) { item.marker = name; },
                [markers, isOnMarkers] { return isOnMarkers() ? markers() : QStringList(QString()); })
            .when(isOnMarkers);
        form_
            .optional(
                tr("Pitch"), item.pitch, [] { return 1.0; }, length_)
            .tip(tr("The length that each copy takes up, where it should overlap the next"))
            .when([&item] { return item.mode == PlaceMode::EndToEnd || item.mode == PlaceMode::Bend; });
        form_.number(tr("Spacing"), item.spacing, length_).when([&item] {
            return item.mode == PlaceMode::Spacing || item.mode == PlaceMode::Fit;
        });
        form_.number(tr("Count"), item.count, {1, 1e6, 0.2, {}, 0}).when([&item] {
            return item.mode == PlaceMode::Count;
        });
        form_.choice(tr("Remainder"), item.remainder, {tr("Leave a gap"), tr("Shorten the last copy")}).when([&item] {
            return item.mode == PlaceMode::EndToEnd;
        });
    }

    void addRange(Coverage& range) const {
        const NumberRange distance{0, 1e9, 0.1, tr(" m")};
        const auto unfolded =
            form_.fold(tr("Start and stop by distance"), [&range] { return range.from != 0 || range.to; });
        form_.number(tr("Start at"), range.from, distance).when(unfolded);
        form_
            .optional(
                tr("Stop at"), range.to, [&range] { return range.from + 10; }, distance)
            .tip(tr("On a closed spline, stopping before the start runs across the seam"))
            .when(unfolded);
    }

    BoundForm& form_;
    const PartHome& home_;
    const NumberRange length_{0.001, 1e6, 0.01, tr(" m")};
    const NumberRange anyMetres_{-1e6, 1e6, 0.01, tr(" m")};
};

} // namespace

void addLeadingRows(BoundForm& form, Extrusion& extrusion, const PartHome& home) {
    PartRows(form, home).addLeading(extrusion);
}

void addExtrusionRows(BoundForm& form, Extrusion& extrusion, const PartHome& home, const ShownSpline& spline) {
    PartRows(form, home).add(extrusion, spline);
}

void addPlacementRows(BoundForm& form, Placement& placement, const PartHome& home, const ShownSpline& spline) {
    PartRows(form, home).add(placement, spline);
}

void addFillRows(BoundForm& form, Fill& fill, const PartHome& home) {
    PartRows(form, home).add(fill);
}

} // namespace batten::app
