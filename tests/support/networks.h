#pragma once

#include "model/routes/network.h"
#include "tests/support/splines.h"

#include <functional>

namespace batten::test {

/// Makes a junction wherever points are at one position, named J1, J2 and so on.
void tieWherePointsMeet(Scene& scene, const std::function<JunctionKind(const Vec3&)>& kindAt);

/// Open and closed splines over a small grid, with junctions of every kind where they share a point, and one spline
/// that meets no other. Its switches are settled, as on loading.
Scene randomNetwork(Random& random);

/// Paved on a hillside: a banked crossroads, and a side road to the seam of a ring. Beside them is a railway switch,
/// whose branch is drawn towards it. The splines are High, Cross, Ring, Main and Branch.
Scene smallTown();

/// Off every point, where two ways could be as short as each other.
NetworkPlace randomPlace(const Scene& scene, Random& random);

/// By trying every chain of segments until none is shorter. Infinite if there is no way.
double shortestByBruteForce(const Scene& scene, NetworkPlace from, NetworkPlace to);

} // namespace batten::test
