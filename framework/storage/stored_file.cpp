#include "storage/stored_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/words.hpp"

namespace pegboard {
namespace {

void check(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

class Descriptor {
public:
    Descriptor(const Path& file, int flags) : fd_(open(file.c_str(), flags | O_CLOEXEC, 0666)) { check(fd_ >= 0); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(fd_); }

    [[nodiscard]] int fd() const { return fd_; }

private:
    int fd_;
};

void write_like(const Path& original, const Path& file, std::string_view text) {
    const Descriptor out(file, O_WRONLY | O_CREAT | O_EXCL);
    if (struct stat old{}; stat(original.c_str(), &old) == 0) fchmod(out.fd(), old.st_mode);
    while (!text.empty()) {
        const ssize_t written = write(out.fd(), text.data(), text.size());
        check(written >= 0);
        text.remove_prefix(static_cast<std::size_t>(written));
    }
    check(fsync(out.fd()) == 0);
}

/// Where the links from `file` end, even if nothing is there yet.
Path target_of(Path file) {
    for (int links = 0; is_symlink(file); ++links) {
        if (links == 40) throw std::system_error(ELOOP, std::generic_category());
        file = file.parent_path() / read_symlink(file);
    }
    return file;
}

/// For the user alone, as the XDG specification asks.
void make_folders(const Path& folder) {
    if (exists(folder)) return;
    make_folders(folder.parent_path());
    check(mkdir(folder.c_str(), 0700) == 0 || errno == EEXIST);
}

Problem cannot_write(const Path& file, const std::error_code& cause) {
    return Problem({"store.cannot_write", {{"file", file.string()}, {"cause", cause.message()}}});
}

}  // namespace

void check_format(const Yaml& root) {
    const Yaml& format = root.at("format");
    const auto number = to_number<unsigned long long>(format.text());
    if (!number || *number == 0) format.refuse({"yaml.expected_number"});
    if (*number > stored_format) format.refuse({"store.newer_format", {{"format", *number}}});
}

void read_or_set_aside(const Path& file, const Reader& read, const Report& report) {
    try {
        if (is_present(file)) read(read_yaml(file));
    } catch (const Problem& problem) {
        if (problem.phrase.key == "store.newer_format" || problem.phrase.key == "file.unreadable") throw;
        Path aside = file.string() + ".damaged";
        for (int copy = 2; is_present(aside); ++copy) aside = file.string() + ".damaged-" + std::to_string(copy);
        std::error_code error;
        std::filesystem::rename(file, aside, error);
        if (error) throw cannot_write(aside, error);
        report(Problem({"store.set_aside", {{"file", aside.string()}}}));
    }
}

void replace_file(const Path& file, const std::function<std::string()>& contents) {
    Path draft;
    try {
        const Path target = target_of(absolute(file));
        make_folders(target.parent_path());
        const Descriptor folder(target.parent_path(), O_RDONLY | O_DIRECTORY);
        flock(folder.fd(), LOCK_EX);  // where the file system has no locks, saving without one beats not saving
        const std::string text = contents();
        // One name under the lock, so that drafts left by kills do not pile up.
        draft = target.parent_path() / ('.' + target.filename().string() + ".pegboard-draft");
        std::filesystem::remove(draft);
        write_like(target, draft, text);
        std::filesystem::rename(draft, target);
        check(fsync(folder.fd()) == 0 || errno == EINVAL);  // some file systems cannot sync a folder
    } catch (const std::system_error& error) {
        unlink(draft.c_str());
        throw cannot_write(file, error.code());
    }
}

}  // namespace pegboard
