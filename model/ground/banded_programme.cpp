#include "model/ground/banded_programme.h"

#include "model/base/thread_progress.h"

#include <algorithm>

namespace batten {
namespace {

/// A symmetric, positive definite system that is built up from sums.
class BandedSystem {
public:
    explicit BandedSystem(std::size_t size) : rows_(size), right_(size) {}

    void addSquare(const BandedProgramme::Sum& sum, double weight) {
        for (std::size_t a = 0; a < 4; ++a) {
            for (std::size_t b = 0; b < 4; ++b) {
                if (sum.indices[b] <= sum.indices[a])
                    at(sum.indices[a], sum.indices[b]) += weight * sum.factors[int(a)] * sum.factors[int(b)];
            }
        }
    }

    void addForce(const BandedProgramme::Sum& sum, double force) {
        for (std::size_t a = 0; a < 4; ++a)
            right_[sum.indices[a]] += force * sum.factors[int(a)];
    }

    /// By Cholesky's method, in place.
    const std::vector<double>& solve() {
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const double diagonal = at(row, row);
            for (std::size_t column = firstIn(row); column <= row; ++column) {
                double value = at(row, column);
                for (std::size_t k = firstIn(row); k < column; ++k)
                    value -= at(row, k) * at(column, k);
                // A pivot that rounding has eaten is made endless, which leaves its unknown alone in this step.
                at(row, column) = column < row               ? value / at(column, column)
                                  : value > 1e-15 * diagonal ? std::sqrt(value)
                                                             : infinity;
            }
            for (std::size_t k = firstIn(row); k < row; ++k)
                right_[row] -= at(row, k) * right_[k];
            right_[row] /= at(row, row);
        }
        for (std::size_t row = rows_.size(); row-- > 0;) {
            right_[row] /= at(row, row);
            for (std::size_t k = firstIn(row); k < row; ++k)
                right_[k] -= at(row, k) * right_[row];
        }
        return right_;
    }

private:
    static std::size_t firstIn(std::size_t row) { return row - std::min(row, BandedProgramme::band); }
    double& at(std::size_t row, std::size_t column) { return rows_[row][row - column]; }

    std::vector<std::array<double, BandedProgramme::band + 1>> rows_;
    std::vector<double> right_;
};

} // namespace

std::vector<double> BandedProgramme::solve(double slack, const Progress& progress) const {
    constexpr int mostSteps = 200;
    struct State {
        double room = 0;  ///< What is left below the limit, once the steps have made up `unmet`.
        double force = 0; ///< Its Lagrange multiplier.
        double unmet = 0;
        Vec2 change{0}; ///< Of the first two.
    };
    BandedSystem squares(unknowns);
    double cost = slack;
    for (const Wish& wish : wishes) {
        squares.addSquare(wish.sum, wish.weight);
        cost += wish.weight * wish.value * wish.value;
    }
    const auto count = double(limits.size());
    std::vector<State> states;
    for (const Limit& limit : limits) {
        chanceToCancel();
        const double room = std::max(limit.most, 0.5);
        states.push_back({room, cost / count / room});
    }

    std::vector<double> values(unknowns);
    double gap = cost;
    double undone = 1; // The share of the starting error that is left.
    double stride = 0.5;
    for (int step = 0; step < mostSteps && (gap > slack || undone > 1e-9); ++step) {
        report(progress, 0);
        const double aim = std::max(std::clamp(1 - stride, 0.1, 0.7) * gap, 0.1 * slack) / count;
        BandedSystem system = squares;
        for (const Wish& wish : wishes)
            system.addForce(wish.sum, wish.weight * (wish.value - wish.sum.of(values)));
        for (std::size_t i = 0; i < limits.size(); ++i) {
            if (i % 4096 == 0)
                report(progress, 0);
            State& state = states[i];
            state.unmet = limits[i].most - limits[i].sum.of(values) - state.room;
            system.addSquare(limits[i].sum, state.force / state.room);
            system.addForce(limits[i].sum, (state.force * state.unmet - aim) / state.room);
        }
        const std::vector<double>& change = system.solve();
        stride = 1;
        for (std::size_t i = 0; i < limits.size(); ++i) {
            State& state = states[i];
            state.change.x = state.unmet - limits[i].sum.of(change);
            state.change.y = (aim - state.force * state.change.x) / state.room - state.force;
            if (const double shrink = std::max(-state.change.x / state.room, -state.change.y / state.force); shrink > 0)
                stride = std::min(stride, 0.99 / shrink);
        }
        for (std::size_t i = 0; i < unknowns; ++i)
            values[i] += stride * change[i];
        gap = 0;
        for (State& state : states) {
            state.room += stride * state.change.x;
            state.force += stride * state.change.y;
            gap += state.room * state.force;
        }
        undone *= 1 - stride;
    }
    return values;
}

} // namespace batten
