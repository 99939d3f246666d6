#include "app/widgets/number_field.h"
#include "io/document/document_format.h"
#include "io/load.h"
#include "model/scene/junctions.h"
#include "tests/operations/card.h"
#include "tests/support/workspace.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>

#include <set>

namespace batten::test {

class RandomOperationsTest : public QObject {
    Q_OBJECT

    struct State {
        std::string bytes;
        Selection selection;

        bool operator==(const State&) const = default;
    };

    static State stateOf(Editor& editor) { return {editor.bytes(), editor.document().selection()}; }

    static void selectSomething(Document& document, Random& random) {
        const auto& splines = document.scene().splines;
        const auto anySpline = [&]() -> const SceneSpline& { return splines[random.below(splines.size())]; };
        const SceneSpline& spline = anySpline();
        const std::size_t first = random.below(spline.points.size());
        const std::array choices{Selection::none(spline.id), Selection::ofSpline(spline.id).toggled(anySpline().id),
                                 Selection::ofPoint({spline.id, first}), Selection::ofRange(spline.id, first, 4),
                                 Selection::ofPoint({spline.id, first}).toggled(PointRef{anySpline().id, 0})};
        document.select(choices[random.below(choices.size())]);
    }

    static void changeSettings(Editor& editor, Random& random) {
        for (QWidget* control : editor.find<QWidget>("operation")->findChildren<QWidget*>()) {
            if (!control->isVisible() || random.chance(0.5))
                continue;
            if (const auto* number = qobject_cast<app::NumberField*>(control))
                Card(editor).enter(control->accessibleName(),
                                   QString::number(*number->value() * random.between(0.6, 1.7)));
            else if (const auto* list = qobject_cast<QComboBox*>(control))
                Card(editor).choose(control->accessibleName(), int(random.below(std::size_t(list->count()))));
            else if (qobject_cast<QCheckBox*>(control))
                editor.clickOn(control);
        }
    }

private Q_SLOTS:
    void everyOperationIsOneStepThatUndoesExactly() {
        QStringList commands;
        for (const char* name : {"split", "join", "reverse", "setFirst", "subdivide", "applyTransform", "simplify",
                                 "resample", "smooth", "flatten", "mirror", "round", "offset", "autoBank"})
            commands << QString("curve.") + name;
        for (const char* name : {"line", "circle", "arc", "rectangle", "helix", "cable"})
            commands << QString("add.") + name;
        std::set<QString> tookEffect;
        int insisted = 0;
        Editor editor;
        Card card(editor);
        const Workspace work;

        for (unsigned seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            std::vector<SceneSpline> splines{random.spline(seed % 3 == 0), random.spline(), random.spline()};
            splines[1].transform = {random.vector(30), glm::angleAxis(random.between(-3, 3), axisY), {-2, 1, 0.5}};
            splines[1].closed = splines[1].points.size() >= fewestLoopPoints;
            splines[0].closed = splines[2].closed = false;
            // A junction between the first two. Mirroring both as copies makes another.
            splines[0].transform.scale += Vec3(glm::equal(splines[0].transform.scale, Vec3(0))); // It must follow.
            splines[0].points[1].position =
                splines[0].transform.toLocal(splines[1].transform.toWorld(splines[1].points[0].position));
            splines[0].ties = {{{.id = 1, .name = "Link", .kind = JunctionKind::Link}, 1}};
            splines[1].ties = {{splines[0].ties[0].junction, 0, 1}};
            editor.workbench().tabs().add({std::make_unique<Document>(sceneOf(splines)), "Random"});
            std::vector<std::pair<State, State>> history;
            for (QStringList left = commands; !left.isEmpty();) {
                // What has never yet suited the selection goes first, while there is still a loop and open ends.
                const auto unproven =
                    std::ranges::find_if(left, [&](const QString& c) { return !tookEffect.contains(c); });
                const bool insists = seed > 7 && unproven != left.end() && ++insisted < 200;
                const QString command =
                    left.takeAt(insists ? unproven - left.begin() : qsizetype(random.below(std::size_t(left.size()))));
                const QByteArray where = QString("%1 with seed %2").arg(command).arg(seed).toUtf8();
                selectSomething(editor.document(), random);
                const State before = stateOf(editor);
                const std::size_t junctionsBefore = editor.document().tiedSplines().size();
                editor.run(command);
                editor.viewport().cancelGesture();
                if (card.isOpen()) {
                    changeSettings(editor, random);
                    if (random.chance(0.15)) {
                        editor.key(Qt::Key_Escape);
                        QVERIFY2(stateOf(editor) == before, where);
                    } else {
                        editor.viewport().setFocus();
                        editor.key(Qt::Key_Return);
                        if (card.isOpen())
                            editor.key(Qt::Key_Escape); // There was no result to keep.
                    }
                }
                QVERIFY2(!card.isOpen() && !editor.document().inTransaction(), where);
                const Junctions junctions(editor.document().scene());
                QVERIFY2(std::ranges::none_of(junctions.all(), &Junction::isApart), where);
                // Only joining its last two arms into one spline ends it.
                QVERIFY2(command == "curve.join" || junctions.all().size() >= junctionsBefore, where);
                if (editor.bytes() != before.bytes)
                    tookEffect.insert(command);
                else if (insists || random.chance(0.75))
                    left << command; // Another selection may suit it.
                if (editor.steps().count() == std::ssize(history))
                    QVERIFY2(editor.bytes() == before.bytes, where);
                else
                    history.emplace_back(before, stateOf(editor));
                QVERIFY2(editor.steps().count() == std::ssize(history), where);
            }
            const Scene loaded = io::load(work.write("saved.batten", editor.bytes())).scene;
            QCOMPARE(io::documentText(loaded), editor.bytes());
            // A junction's id is not saved.
            QVERIFY(std::ranges::equal(loaded.splines, editor.document().scene().splines, std::equal_to<Spline>()));

            for (auto step = history.rbegin(); step != history.rend(); ++step) {
                editor.key(Qt::Key_Z, Qt::ControlModifier);
                QVERIFY2(stateOf(editor) == step->first, qPrintable(editor.steps().redoText()));
            }
            for (const auto& [before, after] : history) {
                editor.key(Qt::Key_Y, Qt::ControlModifier);
                QVERIFY2(stateOf(editor) == after, qPrintable(editor.steps().undoText()));
            }
        }
        for (const QString& command : commands)
            QVERIFY2(tookEffect.contains(command), qPrintable(command));
    }
};

BATTEN_TEST(RandomOperationsTest)

} // namespace batten::test

#include "random_operations_test.moc"
