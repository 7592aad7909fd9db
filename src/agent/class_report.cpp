#include "lair/agent/class_report.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/wrapping.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace lair::agent {
namespace {

/// A row of the table, or its heading, before the rows are lined up.
struct ClassRow {
    std::string player;
    std::string figures;
    std::string fault{};
};

/// The five columns of figures, or their headings.
template <typename Cell>
std::string in_columns(Cell won, Cell bad_luck, Cell mistakes, Cell gave_up, Cell not_finished) {
    return fmt::format("{:>8}{:>10}{:>10}{:>9}{:>14}", won, bad_luck, mistakes, gave_up,
                       not_finished);
}

std::string figures_of(const Results& results) {
    return in_columns(results.won, results.bad_luck, results.mistakes, results.gave_up,
                      results.not_finished);
}

ClassRow row_of(const Contestant& agent, std::size_t number) {
    ClassRow row{.player = fmt::format("{:>2} {}", number, printable(agent.command())),
                 .figures = figures_of(agent.comparison().agents_results())};
    if (agent.failure()) {
        row.fault = agent.failure()->text;
    }
    return row;
}

/// Pads each player's name to the longest, so that the figures stand under their headings.
std::string line_up(const std::vector<ClassRow>& rows) {
    int widest = 0;
    for (const ClassRow& row : rows) {
        widest = std::max(widest, text::width_of(row.player));
    }
    std::string table;
    for (const ClassRow& row : rows) {
        const auto padding = static_cast<std::size_t>(widest - text::width_of(row.player));
        table += row.player + std::string(padding, ' ') + row.figures;
        if (!row.fault.empty()) {
            table += "  " + row.fault;
        }
        table += '\n';
    }
    return table;
}

} // namespace

std::string class_report(const std::deque<Contestant>& agents) {
    std::vector<ClassRow> rows;
    rows.push_back({.player = "   agent",
                    .figures = in_columns("won", "bad luck", "mistakes", "gave up", "not finished"),
                    .fault = "fault"});
    for (std::size_t i = 0; i < agents.size(); ++i) {
        rows.push_back(row_of(agents[i], i + 1));
    }
    // Every agent was compared with the same games of the advisor.
    const Results& advisors_results = agents.front().comparison().advisors_results();
    rows.push_back({.player = "   advisor", .figures = figures_of(advisors_results)});
    return '\n' + line_up(rows);
}

} // namespace lair::agent
