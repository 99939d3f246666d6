#include "io/json/json_attitude.h"

#include "io/csv/bank_columns.h"
#include "model/curve/size_limits.h"

#include <set>

namespace batten::io {

std::size_t addAttitude(PointRun& run, const Json& point) {
    std::vector<std::string> headings;
    std::vector<std::pair<double, const Json*>> cells; // With the member that holds each.
    const auto add = [&](std::string heading, const Json& value, const Json& member) {
        if (value.is_number() && limits::inRange(value.get<double>())) {
            headings.push_back(std::move(heading));
            cells.emplace_back(value.get<double>(), &member);
        }
    };
    for (const auto& [key, member] : point.items()) {
        if (member.is_object()) {
            for (const auto& [part, value] : member.items())
                add(key + part, value, member);
        } else if (member.is_array() && member.size() <= 4) {
            for (std::size_t part = 0; part < member.size(); ++part)
                add(key + "xyzw"[part], member[part], member);
        } else {
            add(key, member, member);
        }
    }
    const BankColumns bank = findBankColumns(headings);
    Attitudes& attitudes = run.attitudes;
    if (bank.parts.empty() || (!attitudes.values.empty() && attitudes.quaternions != bank.quaternions()))
        return 0;
    attitudes.quaternions = bank.quaternions();
    attitudes.values.resize(run.positions.size(), Vec4(0));
    std::set<const Json*> members;
    for (int part = 0; const std::size_t column : bank.parts) {
        attitudes.values.back()[part++] = cells[column].first;
        members.insert(cells[column].second);
    }
    return members.size();
}

} // namespace batten::io
