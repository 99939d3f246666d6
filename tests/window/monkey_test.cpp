#include "app/places/place_editing.h"
#include "tests/window_support/editor.h"
#include "viewport/tools/edge_tool.h"
#include "viewport/tools/place_pins.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDrag>
#include <QFileDialog>
#include <QLineEdit>

#include <map>

namespace batten::test {
namespace {

/// Uses the editor at random: the mouse, the keys, every command that stays within the document, and every field.
class Monkey {
public:
    Monkey(Editor& editor, unsigned seed) : editor_(editor), random_(seed) {
        for (QAction* action : editor.workbench().actions()) {
            static const QRegularExpression leavesDocument("^(file|help|export|window|preview|preferences)\\b");
            if (!action->objectName().contains(leavesDocument))
                commands_.push_back(action);
        }
        QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialogs(); });
        dialogWatch_.start(5);
    }

    void act() {
        const double choice = random_.between(0, 1);
        if (choice < 0.2)
            editor_.click(pixel(), modifiers());
        else if (choice < 0.4)
            drag(pixel(), &editor_.viewport());
        else if (choice < 0.45)
            dragInGraph();
        else if (choice < 0.8)
            runCommand();
        else if (choice < 0.9)
            typeIntoAField();
        else
            editor_.key(pick(std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_X, Qt::Key_2, Qt::Key_Return, Qt::Key_F}));
        answerDialogs();
    }

private:
    template <typename List>
    typename List::value_type pick(const List& list) {
        return list[decltype(list.size())(random_.below(std::size_t(list.size())))];
    }

    Qt::KeyboardModifiers modifiers() {
        return pick(std::array<Qt::KeyboardModifiers, 5>{{{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier}});
    }

    /// Mostly on a curve, and then mostly on one of its points or pins.
    Vec2 pixel() {
        const Camera& camera = editor_.viewport().camera();
        const std::vector<SceneSpline>& splines = editor_.document().scene().splines;
        std::vector<Pin> pins = visiblePins(editor_.document(), camera, editor_.find<app::PlaceEditing>({})->shown());
        std::erase_if(pins, [&](const Pin& pin) { return !camera.region().grown(-2).contains(pin.head); });
        if (!pins.empty() && random_.chance(0.3))
            return pick(pins).head;
        std::vector<EdgeTool::Grip> grips = EdgeTool::grips(editor_.viewport().toolContext());
        std::erase_if(grips,
                      [&](const EdgeTool::Grip& grip) { return !camera.region().grown(-2).contains(grip.pixel); });
        if (!grips.empty() && random_.chance(0.3))
            return pick(grips).pixel;
        if (!splines.empty() && random_.chance(0.75)) {
            const Curve& curve = editor_.document().curve(splines[random_.below(splines.size())].id);
            const double key = random_.between(0, double(curve.segmentCount()));
            const auto seen = curve.empty()
                                  ? std::nullopt
                                  : camera.project(curve.positionAtKey(random_.chance(0.7) ? std::round(key) : key));
            if (seen && camera.region().grown(-2).contains(*seen))
                return *seen;
        }
        return camera.size() * Vec2{random_.between(0.02, 0.98), random_.between(0.02, 0.98)};
    }

    /// After a double click, which leaves a key or a marker there if it is in one of their rows.
    void dragInGraph() {
        editor_.showPanel("graph");
        auto* graph = editor_.find<QWidget>("graph.view");
        const QPoint at(int(graph->width() * random_.between(0.02, 0.98)),
                        int(graph->height() * random_.between(0.02, 0.6)));
        if (!editor_.viewport().inGesture())
            QTest::mouseDClick(graph, Qt::LeftButton, {}, at);
        drag(Vec2(at.x(), at.y()), graph);
    }

    void drag(const Vec2& from, QWidget* in) {
        editor_.press(from, modifiers(), random_.chance(0.1) ? Qt::MiddleButton : Qt::LeftButton, in);
        editor_.moveTo(from + Vec2(random_.vector(60)), 2);
        if (random_.chance(0.15))
            editor_.key(pick(std::array{Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Z}), modifiers());
        editor_.release();
    }

    void runCommand() {
        // Left to chance, deleting and undoing would soon leave nothing to work on.
        if (editor_.document().scene().pointCount() < 6)
            editor_.run("add.point");
        else
            pick(commands_)->trigger();
        editor_.settle();
    }

    void typeIntoAField() {
        QList<QLineEdit*> fields = editor_.workbench().findChildren<QLineEdit*>();
        fields.removeIf([](const QLineEdit* field) { return !field->isVisible() || !field->isEnabled(); });
        if (!fields.isEmpty() && !editor_.viewport().inGesture())
            editor_.enter(pick(fields)->objectName(), pick(QStringList{"0", "-1", "2.5", "*=2", "+=7", "x"}));
    }

    void answerDialogs() {
        QDrag::cancel(); // A drag on a message's selected text waits for a release that the monkey has yet to send.
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->windowType() == Qt::Popup && window->isVisible())
                window->close();
            auto* dialog = qobject_cast<QDialog*>(window);
            if (!dialog || !dialog->isVisible() || dialog->objectName() == "progress")
                continue;
            // By the step count and not by `random_`, since how often the timer finds a dialog varies.
            if (qobject_cast<QFileDialog*>(dialog) || editor_.steps().index() % 3 == 0)
                dialog->reject();
            else
                dialog->accept();
        }
    }

    Editor& editor_;
    Random random_;
    std::vector<QAction*> commands_;
    QTimer dialogWatch_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStepUndoesAndRedoesToTheSameBytes_data() {
        QTest::addColumn<unsigned>("seed");
        const int seeds =
            qEnvironmentVariableIsSet("BATTEN_MONKEYS") ? qEnvironmentVariableIntValue("BATTEN_MONKEYS") : 5;
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("%d", seed) << unsigned(seed);
    }

    void everyStepUndoesAndRedoesToTheSameBytes() {
        QFETCH(const unsigned, seed);
        Random random(seed);
        SceneSpline circuit = track();
        circuit.width = {3, 4};
        circuit.parts = {Extrusion{.profile = {{-1, 0}, {1, 0}}, .group = "Road", .edge = {Side::Between}},
                         Placement{.box = Vec3(1), .group = "Road", .edge = {Side::Both}}};
        for (Part& part : circuit.parts)
            partCoverage(part).ranges = {{1.5, 2}, {5, 0.5}};
        circuit.channels = {{.name = "grip", .keys = {{0, 1}, {2.5, 3}}}};
        circuit.markers = {{"Gate", 3.25}};
        Editor editor({circuit, random.spline(), random.spline(true)});
        editor.workbench().resize(1000, 600);
        const std::string start = editor.bytes();
        std::map<int, std::string> bytesAtStep{{0, start}};
        {
            Monkey monkey(editor, seed);
            for (int action = 0; action < 400; ++action) {
                const int before = editor.steps().index();
                bool advanced = false;
                const QObject watch;
                connect(&editor.steps(), &UndoStack::indexChanged, &watch,
                        [&] { advanced = advanced || editor.steps().index() > before; });
                // Software rendering would take nearly all of the time.
                editor.workbench().setUpdatesEnabled(action % 25 == 0);
                monkey.act();
                const int step = editor.steps().index();
                // A new step drops those that had been undone.
                if (advanced)
                    bytesAtStep.erase(bytesAtStep.upper_bound(before), bytesAtStep.end());
                if (!editor.document().inTransaction())
                    bytesAtStep[step] = editor.bytes();
            }
        }
        editor.viewport().cancelGesture();
        QVERIFY2(editor.steps().count() > 30, qPrintable(QString::number(editor.steps().count())));
        for (auto step = bytesAtStep.rbegin(); step != bytesAtStep.rend(); ++step) {
            editor.steps().setIndex(step->first);
            QCOMPARE(editor.bytes(), step->second);
        }
        QCOMPARE(editor.bytes(), start);
        for (const auto& [step, bytes] : bytesAtStep) {
            editor.steps().setIndex(step);
            QCOMPARE(editor.bytes(), bytes);
        }
    }
};

BATTEN_TEST(MonkeyTest)

} // namespace batten::test

#include "monkey_test.moc"
