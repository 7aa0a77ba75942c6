#include <malloc.h>
#include <sched.h>
#include <sys/inotify.h>
#include <sys/resource.h>
#include <unistd.h>

#include "platform/native/system.hpp"

namespace pegboard::system {
namespace {

class Inotify final : public Watcher {
public:
    Inotify() = default;
    Inotify(const Inotify&) = delete;
    Inotify& operator=(const Inotify&) = delete;
    ~Inotify() override { close(fd_); }

    bool has_news(const std::vector<Path>& folders) override {
        // Each time, since a folder may have been made or replaced. Most players have neither, and so need no watch.
        for (const Path& folder : folders) {
            if (access(folder.c_str(), F_OK) != 0) continue;
            if (fd_ < 0) fd_ = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
            inotify_add_watch(fd_, folder.c_str(), IN_MODIFY | IN_ATTRIB);
        }
        bool any = false;
        for (std::array<char, 4096> events{}; fd_ >= 0 && read(fd_, events.data(), events.size()) > 0;) any = true;
        return any;
    }

private:
    int fd_ = -1;
};

}  // namespace

std::unique_ptr<Watcher> make_watcher() { return std::make_unique<Inotify>(); }

void tune_heap() {
#ifdef M_TOP_PAD
    if (rlimit space{}; getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);        // or each thread's heap takes 64 MiB of what little there is
    else mallopt(M_TOP_PAD, 16 << 20);  // or a front end's heap grows a page at a time, which holds up its start
#endif
}

std::size_t count_cores() {
    cpu_set_t allowed{};
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? static_cast<std::size_t>(CPU_COUNT(&allowed)) : 1;
}

}  // namespace pegboard::system
