// The journal of a game that is saved as it is played.
#pragma once

#include "lair/store/state_folder.hpp"

namespace lair::store {

std::string unsaved_notice(std::string_view cause);

/// Appends each action to a record, keeps other copies away from it, and files it away at the end.
class Recorder : public Journal {
public:
    /// The file is locked, open for appending, and holds `text`.
    Recorder(StateFolder folder, File file, std::string text, Notify notify);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Leaves an unfinished game safely on the disk.
    ~Recorder() override;

    void record(const Action& action, const Run& run) override;
    std::optional<std::string> location() const override { return location_; }

private:
    std::string id() const { return file_.path().stem().string(); }
    void save(const std::function<void()>& step);
    void sync();
    void finish(const Run& run);

    StateFolder folder_;
    File file_;
    std::string text_; ///< the whole record, in case the file is deleted
    Notify notify_;
    std::optional<std::string> location_;
    bool saving_ = true; ///< until the run is over, or a failure leaves a gap in the record
};

} // namespace lair::store
