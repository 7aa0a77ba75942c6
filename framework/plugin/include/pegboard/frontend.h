/* Pegboard's plugin interface.
 *
 * A front end is a shared library that exports one constant, `pegboard_frontend`. The host checks its version, then
 * calls `run` once, on a thread that belongs to the front end. The front end sends commands and receives events, each
 * a JSON object in UTF-8, until it receives {"event":"quit"}.
 *
 * Members are only ever added, at the end of a struct and with a higher version. A host loads every older version. */
#ifndef PEGBOARD_FRONTEND_H
#define PEGBOARD_FRONTEND_H

#ifdef __cplusplus
extern "C" {
#endif

enum { PEGBOARD_INTERFACE_VERSION = 2 };

enum pegboard_log_level { PEGBOARD_DEBUG, PEGBOARD_INFO, PEGBOARD_WARNING, PEGBOARD_ERROR };

/* The host owns this, and it is valid until `run` returns. Pass it as the first argument of each function. */
struct pegboard_host {
    /* The settings, as a JSON object of strings under keys such as "web.port". */
    const char* settings;

    /* Polls as readable while `receive` has an event. Do not read it or close it. On Windows it is -1: use `on_event`.
     */
    int event_fd;

    /* [any thread] The host copies `command`. It may wait a little if commands come faster than they are obeyed. */
    void (*send)(const struct pegboard_host* host, const char* command);

    /* [one thread at a time] The next event, or NULL after `timeout_ms`; below zero, it waits for as long as it takes.
     * The host owns the text, which is valid until the next call. */
    const char* (*receive)(const struct pegboard_host* host, int timeout_ms);

    /* [any thread] The host copies `text`. */
    void (*log)(const struct pegboard_host* host, enum pegboard_log_level level, const char* text);

    /* [any thread; since version 2] From now on the host calls `wake(context)` on a thread of its own as each event
     * comes, and at once if any is waiting. `wake` must be quick, and must not call the host. NULL ends the calls. */
    void (*on_event)(const struct pegboard_host* host, void (*wake)(void* context), void* context);
};

enum pegboard_trait {
    /* A person plays here, so their progress is resumed and kept. */
    PEGBOARD_INTERACTIVE = 1,
    /* Wants the `look`, `menus` and `panel` events. */
    PEGBOARD_VIEW = 2,
    /* Cannot run, for want of a display. */
    PEGBOARD_NO_DISPLAY = 4,
    /* Takes commands only from someone at this machine, who may therefore open its files. */
    PEGBOARD_LOCAL = 8,
    /* [since version 2] Runs on the program's main thread, as a window must on macOS. The first that asks gets it. */
    PEGBOARD_MAIN_THREAD = 16
};

struct pegboard_frontend_v1 {
    /* PEGBOARD_INTERFACE_VERSION. */
    unsigned version;

    /* [the host's main thread, never during `run`] A sum of `pegboard_trait`s. May be NULL, for none. */
    unsigned (*traits)(void); /* NOLINT(modernize-redundant-void-arg): this is C */

    /* [the front end's thread] Returns 0, or to end the program with a failure: 1 if it could not run, 2 for bad
     * settings. The program also ends once every front end has returned. No exception may leave it. */
    int (*run)(const struct pegboard_host* host);
};

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
    extern const struct pegboard_frontend_v1 pegboard_frontend;

#ifdef __cplusplus
}
#endif

#endif
