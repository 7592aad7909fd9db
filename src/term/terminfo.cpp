#include "term/terminfo.hpp"

#include "lair/core/system.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <unistd.h>
#include <vector>

// term.h makes a macro of every capability's long name, such as `lines`. So it comes last, and this
// file is never compiled together with another.
#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace lair::term {
namespace {

/// Turns one of ncurses' lists of the standard capabilities, which end in null, into a vector. A
/// compiled entry has its values in the same order.
std::vector<const char*> names_in(const char* const* list) {
    std::vector<const char*> names;
    for (; *list != nullptr; ++list) {
        names.push_back(*list);
    }
    return names;
}

/// Copies the entry that ncurses has loaded.
TerminfoEntry loaded_entry(const std::string& type) {
    TerminfoEntry entry{.type = type};
    std::vector<const char*> flag_names = names_in(boolnames);
    flag_names.insert(flag_names.end(), {"RGB", "Tc"});
    for (const char* name : flag_names) {
        if (tigetflag(name) > 0) {
            entry.flags.insert(name);
        }
    }
    for (const char* name : names_in(numnames)) {
        if (const int number = tigetnum(name); number >= 0) {
            entry.numbers[name] = number;
        }
    }
    for (const char* name : names_in(strnames)) {
        if (const char* const text = tigetstr(name)) {
            entry.strings[name] = text;
        }
    }
    return entry;
}

/// The bytes of a compiled entry, or of one of its sections.
class Bytes {
public:
    const std::string& all() const { return bytes_; }
    int size() const { return static_cast<int>(bytes_.size()); }

    void add_flag(bool is_set) { bytes_ += is_set ? '\1' : '\0'; }
    void add_short(int number) { add_lowest_first(number, sizeof(std::int16_t)); }
    void add_long(int number) { add_lowest_first(number, sizeof(std::int32_t)); }
    void add_section(const Bytes& section) { bytes_ += section.bytes_; }
    void add_string(std::string_view text) {
        bytes_ += text;
        bytes_ += '\0';
    }
    /// Numbers must start at an even offset.
    void align() { bytes_.resize(bytes_.size() + bytes_.size() % 2); }

private:
    void add_lowest_first(int number, std::size_t byte_count) {
        constexpr std::size_t bits_in_byte = 8;
        for (std::size_t byte = 0; byte < byte_count; ++byte) {
            bytes_ += static_cast<char>(number >> (byte * bits_in_byte));
        }
    }

    std::string bytes_;
};

/// Compiles the entry's standard capabilities.
Bytes standard_part(const TerminfoEntry& entry) {
    constexpr int format_with_long_numbers = 01036;
    constexpr int absent = -1;

    Bytes type;
    type.add_string(entry.type);
    Bytes flags;
    for (const char* name : names_in(boolnames)) {
        flags.add_flag(entry.flags.contains(name));
    }
    Bytes numbers;
    for (const char* name : names_in(numnames)) {
        numbers.add_long(entry.numbers.contains(name) ? entry.numbers.at(name) : absent);
    }
    Bytes offsets;
    Bytes strings;
    for (const char* name : names_in(strnames)) {
        if (entry.strings.contains(name)) {
            offsets.add_short(strings.size());
            strings.add_string(entry.strings.at(name));
        } else {
            offsets.add_short(absent);
        }
    }

    Bytes part;
    part.add_short(format_with_long_numbers);
    part.add_short(type.size());
    part.add_short(flags.size());
    part.add_short(static_cast<int>(names_in(numnames).size()));
    part.add_short(static_cast<int>(names_in(strnames).size()));
    part.add_short(strings.size());
    part.add_section(type);
    part.add_section(flags);
    part.align();
    part.add_section(numbers);
    part.add_section(offsets);
    part.add_section(strings);
    return part;
}

/// Compiles the one capability outside the standard that curses needs. Without the flag RGB, it
/// would take 24-bit colour for a palette, and fill a table with sixteen million colours.
Bytes extended_part(const TerminfoEntry& entry) {
    constexpr int flag_count = 1;
    constexpr int number_count = 0;
    constexpr int string_count = 0;
    constexpr int name_count = 1;
    constexpr int offset_of_name = 0;

    Bytes names;
    names.add_string("RGB");

    Bytes part;
    for (const int count : {flag_count, number_count, string_count, name_count, names.size()}) {
        part.add_short(count);
    }
    part.add_flag(entry.flags.contains("RGB"));
    part.align();
    part.add_short(offset_of_name);
    part.add_section(names);
    return part;
}

/// The entry as a value for the variable TERMINFO.
std::string in_hex(const TerminfoEntry& entry) {
    Bytes compiled = standard_part(entry);
    compiled.align();
    compiled.add_section(extended_part(entry));

    std::string text = "hex:";
    for (const char byte : compiled.all()) {
        text += fmt::format("{:02X}", static_cast<unsigned char>(byte));
    }
    return text;
}

} // namespace

std::optional<TerminfoEntry> look_up(const std::string& type) {
    int cause_of_failure = 0; // With no place for this, ncurses would end the program.
    if (setupterm(type.c_str(), STDOUT_FILENO, &cause_of_failure) != OK) {
        return std::nullopt;
    }
    TerminfoEntry entry = loaded_entry(type);
    del_curterm(cur_term);
    return entry;
}

SCREEN* start_curses_with(const TerminfoEntry& entry) {
    const std::string users_value{environment_variable("TERMINFO")};
    ::setenv("TERMINFO", in_hex(entry).c_str(), /*replace=*/1);
    SCREEN* const started = newterm(entry.type.c_str(), stdout, stdin);
    if (users_value.empty()) {
        ::unsetenv("TERMINFO");
    } else {
        ::setenv("TERMINFO", users_value.c_str(), /*replace=*/1);
    }
    return started;
}

} // namespace lair::term
