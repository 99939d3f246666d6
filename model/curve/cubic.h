#pragma once

#include "model/curve/geometry.h"

#include <array>

namespace batten {

/// One segment, in Hermite form over t in [0, 1]. All but `start` is relative, so that its shape keeps full
/// precision far from the origin and a zero handle is exactly zero.
struct Cubic {
    Vec3 start{0};
    Vec3 chord{0};
    Vec3 leave{0};
    Vec3 arrive{0};

    static Cubic fromBezier(const Vec3& p0, const Vec3& p1, const Vec3& p2, const Vec3& p3) {
        return {p0, p3 - p0, (p1 - p0) * 3.0, (p3 - p2) * 3.0};
    }

    Vec3 end() const { return start + chord; }
    Vec3 offset(double t) const {
        const double s = 1 - t;
        return chord * (t * t * (3 - 2 * t)) + (leave * s - arrive * t) * (s * t);
    }
    Vec3 position(double t) const { return start + offset(t); }
    Vec3 derivative(double t) const {
        const double s = 1 - t;
        return leave * (s * s) + middleVelocity() * (2 * s * t) + arrive * (t * t);
    }
    Vec3 secondDerivative(double t) const {
        const Vec3 middle = middleVelocity();
        return ((middle - leave) * (1 - t) + (arrive - middle) * t) * 2.0;
    }
    /// The middle control vector of the derivative, a quadratic from `leave` to `arrive`.
    Vec3 middleVelocity() const { return chord * 3.0 - leave - arrive; }

    /// The unit tangent. Where the derivative is zero it is the limit: outgoing, or incoming at t = 1.
    Vec3 tangent(double t) const;
    /// In 1/metres; infinite where the derivative is zero on a bend.
    double curvature(double t) const;

    std::array<Vec3, 4> bezier() const { return {start, start + leave / 3.0, end() - arrive / 3.0, end()}; }
    /// The same shape between two parameters, reparametrised over [0, 1].
    Cubic part(double from, double to) const;
    /// Holds the control points, and so the curve.
    Box bounds() const;
    /// The control polygon's length, which the curve's never exceeds.
    double polygonLength() const;
    /// True if it runs along its chord without turning back.
    bool isStraight() const;
    /// True if it is no bigger than the rounding error of its position.
    bool isPoint() const;

    bool operator==(const Cubic&) const = default;
};

/// A quadratic a + b t + c t² along a cubic's tangent: its derivative, less the factors that zero handles add.
struct Heading {
    explicit Heading(const Cubic& cubic);

    Vec3 at(double t) const { return a + (b + c * t) * t; }
    Vec3 slope(double t) const { return b + c * (2 * t); }
    /// As `Cubic::tangent`.
    Vec3 unit(double t) const;
    /// Half the derivative of the squared speed, as a polynomial with its constant first.
    std::array<double, 4> quickening() const {
        return {glm::dot(a, b), glm::dot(b, b) + 2 * glm::dot(a, c), 3 * glm::dot(b, c), 2 * glm::dot(c, c)};
    }

    Vec3 a{0};
    Vec3 b{0};
    Vec3 c{0};
};

} // namespace batten
