#include "platform/posix/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <thread>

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

std::int64_t nanoseconds(timespec time) { return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec; }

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

/// False if another copy still has the lock after half a second. Where there are no locks, saving beats not saving.
bool lock(const Descriptor& folder) {
    for (int tries = 0; tries < 100; ++tries) {
        if (flock(folder.fd(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return false;
}

void write_like(const Path& original, const Path& file, std::string_view text) {
    const Descriptor out(file, O_WRONLY | O_CREAT | O_EXCL);
    if (struct stat old{}; stat(original.c_str(), &old) == 0) fchmod(out.fd(), old.st_mode);
    while (!text.empty()) {
        const ssize_t written = write(out.fd(), text.data(), text.size());
        check(written >= 0);
        text.remove_prefix(static_cast<std::size_t>(written));
    }
    // The kernel's own time is too coarse to tell which of two files is the later.
    std::array<timespec, 2> times{{{0, UTIME_OMIT}, {}}};
    clock_gettime(CLOCK_REALTIME, &times[1]);
    futimens(out.fd(), times.data());
    check(fsync(out.fd()) == 0);
}

std::string read_from(int fd, std::size_t enough) {
    std::string bytes;
    std::array<char, 8192> chunk{};
    for (ssize_t size = 1; size > 0 && bytes.size() <= enough;) {
        size = read(fd, chunk.data(), chunk.size());
        check(size >= 0);
        bytes.append(chunk.data(), static_cast<std::size_t>(size));
    }
    return bytes;
}

}  // namespace

std::string Disk::read_standard_input(std::size_t enough) { return read_from(STDIN_FILENO, enough); }

std::string Disk::read(const Path& file, std::size_t enough) const {
    return read_from(Descriptor(file, O_RDONLY).fd(), enough);
}

std::vector<Path> Disk::list(const Path& folder) const {
    std::vector<Path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error))
        if (entry.is_regular_file(error)) files.push_back(entry.path());
    return files;
}

Stamp Disk::stamp(const Path& path) const {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0) return {};
    return {S_ISREG(facts.st_mode) ? Stamp::Kind::file : Stamp::Kind::other, static_cast<std::uint64_t>(facts.st_size),
            nanoseconds(facts.st_mtim), facts.st_ino ^ static_cast<std::uint64_t>(nanoseconds(facts.st_ctim))};
}

void Disk::replace(const Path& file, const Contents& contents, IfBusy if_busy) {
    const Path target = target_of(absolute(file));
    make_folders(target.parent_path());
    const Descriptor folder(target.parent_path(), O_RDONLY | O_DIRECTORY);
    if (!lock(folder) && if_busy == IfBusy::fail) throw std::system_error(make_error_code(busy));
    const auto text = contents();
    if (!text) return;
    // One name, so that those left by kills do not pile up, and a copy that wakes to find its own gone starts again.
    const Path temporary = target.parent_path() / ('.' + target.filename().string() + ".pegboard-draft");
    try {
        std::filesystem::remove(temporary);
        write_like(target, temporary, *text);
        rename(temporary, target);
    } catch (const std::system_error&) {
        unlink(temporary.c_str());
        throw;
    }
    check(fsync(folder.fd()) == 0 || errno == EINVAL);  // some file systems cannot sync a folder
}

void Disk::remove(const Path& file) { std::filesystem::remove(file); }

void Disk::rename(const Path& file, const Path& to) { std::filesystem::rename(file, to); }

Inotify::~Inotify() { close(fd_); }

bool Inotify::has_news(const std::vector<Path>& folders) {
    // Each time, since a folder may have been made or replaced. Most players have neither, and so need no watch.
    for (const Path& folder : folders) {
        if (access(folder.c_str(), F_OK) != 0) continue;
        if (fd_ < 0) fd_ = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
        inotify_add_watch(fd_, folder.c_str(), IN_MODIFY | IN_ATTRIB);
    }
    bool any = false;
    for (std::array<char, 4096> events{}; fd_ >= 0 && ::read(fd_, events.data(), events.size()) > 0;) any = true;
    return any;
}

}  // namespace pegboard
