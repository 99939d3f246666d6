#pragma once

#include "app/shaping/outcome.h"
#include "app/widgets/bound_form.h"
#include "app/widgets/texts.h"
#include "app/workbench/workbench.h"

#include <functional>

namespace batten::app {

/// Safe on any thread. It throws an Error that says why, if it cannot apply.
using OperationWork = std::function<Outcome(const OperationInput&)>;

/// A command that reshapes splines or adds one.
struct Operation {
    Q_DECLARE_TR_FUNCTIONS(Operation)

public:
    Command command;
    /// Fits the settings to the input and adds their rows. Empty if there are none.
    std::function<void(BoundForm&, const OperationInput&)> ask;
    /// The work for the settings as they are now.
    std::function<OperationWork()> plan;
    bool leavesThePlane = false;                  ///< It has no use in a 2D document.
    bool needsScene = false;                      ///< Its input has a copy of the whole scene.
    std::function<bool(const Document&)> applies; ///< If it needs more than a curve in hand.

    /// The command's text, without what only a menu needs.
    QString title() const { return plainText(command.text).remove(u'…'); }

    static Operation atOnce(const Command& command, const OperationWork& work) {
        return {command, {}, [work] { return work; }};
    }

    /// `Settings` has the functions `ask` and `run`, and is remembered from one use to the next.
    template <typename Settings>
    static Operation asking(const Command& command, bool leavesThePlane = false) {
        const auto settings = std::make_shared<Settings>();
        return {command, [settings](BoundForm& form, const OperationInput& input) { settings->ask(form, input); },
                [settings] { return OperationWork(std::bind_front(&Settings::run, *settings)); }, leavesThePlane};
    }
};

std::vector<Operation> exactOperations();
std::vector<Operation> reshapingOperations();
std::vector<Operation> shapeOperations();
std::vector<Operation> trackOperations();
std::vector<Operation> landOperations();
Operation lakeOperation();
Operation connectOperation();
Operation roundaboutOperation();

/// Cuts one spline. Its first piece takes its place.
void addSplit(Outcome& outcome, const SceneSpline& spline, const std::vector<double>& keys);

/// The nearest of 1, 2 and 5 times a power of ten.
double roundNumber(double value);

struct LengthRow {
    QString label;
    double suggested = 1; ///< Metres. It takes the place of a remembered value that is over `slack` times off.
    double slack = 20;
    double least = 1e-4;
};
BoundForm::Row& askLength(BoundForm& form, double& metres, const LengthRow& row);

/// Offers to work on only the selected points, if there are any, and starts as `wanted`.
void askScope(BoundForm& form, bool& onlySelected, const OperationInput& input, bool wanted);

} // namespace batten::app
